"""Translate the search's integer functions to C, so that training and long matches run the shipped code, faster.

The subset: whole numbers, flat lists of up to 16 of them, module-level tables, `if`, `while` and `for` over a range.
`//` and `%` are for operands that are not negative, and `and` is for conditions.
"""

from __future__ import annotations

import ast
import inspect
import subprocess
import sysconfig
from collections.abc import Iterator, Sequence
from pathlib import Path
from types import ModuleType

OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "/", ast.Mod: "%", ast.USub: "-", ast.Not: "!",
    ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^", ast.LShift: "<<", ast.RShift: ">>", ast.Invert: "~",
    ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=",
    ast.And: "&&", ast.Or: "?:",
}  # fmt: skip
PRELUDE = """
#include <string.h>
typedef long long num;
#define bit_count(x) ((num)__builtin_popcountll(x))
static inline num bit_length(num x) { return x ? 64 - __builtin_clzll(x) : 0; }
static inline num min(num a, num b) { return a < b ? a : b; }
static inline num max(num a, num b) { return a > b ? a : b; }
#define list(x) ((num *)memcpy((num[16]){0}, x, 16 * sizeof(num)))
#ifndef BYTE_AT
#define BYTE_AT(table, index) ((num)table[index])
#endif
"""


class Translation:
    """The C for some of a module's functions. Its `bytes` tables become pointers, for the caller to set."""

    def __init__(self, module: ModuleType, names: Sequence[str]) -> None:
        self.module = module
        self.tables: dict[str, str] = {}
        tree = ast.parse(inspect.getsource(module))
        self.functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
        bodies = [line for name in names for line in self._function(self.functions[name])]
        self.code = "\n".join([*bodies, ""])
        self.source = "\n".join([*self.tables.values(), self.code])

    def _function(self, node: ast.FunctionDef) -> Iterator[str]:
        parameters = {arg.arg: "num " if is_number(arg) else "num *" for arg in node.args.args}
        stored = {each.id for each in ast.walk(node) if isinstance(each, ast.Name) and type(each.ctx) is ast.Store}
        lists = {
            ast.unparse(each.targets[0])
            for each in ast.walk(node)
            if isinstance(each, ast.Assign) and isinstance(each.value, ast.List)
        }
        self.locals = stored | set(parameters)
        yield f"static inline num {node.name}({', '.join(kind + name for name, kind in parameters.items())}) {{"
        yield from (f"num {name}{'[16]' if name in lists else ' = 0'};" for name in sorted(stored - set(parameters)))
        yield self._block(node.body) + "}"

    def _block(self, body: Sequence[ast.stmt]) -> str:
        return "{\n" + "\n".join(map(self._statement, body)) + "\n}"

    def _statement(self, node: ast.stmt) -> str:
        match node:
            case ast.Expr(ast.Constant()):
                return ""
            case ast.Expr(call):
                return f"{self._value(call)};"
            case ast.Assign([ast.Tuple() as target], value) | ast.Assign([target], ast.Tuple() | ast.List() as value):
                size = max(len(getattr(side, "elts", ())) for side in (target, value))
                reads = "".join(f"num t{n} = {part};" for n, part in enumerate(self._parts(value, size)))
                return (
                    "{" + reads + "".join(f"{part} = t{n};" for n, part in enumerate(self._parts(target, size))) + "}"
                )
            case ast.Assign([target], value):
                return f"{self._value(target)} = {self._value(value)};"
            case ast.AugAssign(target, operator, value):
                return f"{self._value(target)} {OPERATORS[type(operator)]}= {self._value(value)};"
            case ast.If(test, body, otherwise):
                return f"if ({self._value(test)}) {self._block(body)} else {self._block(otherwise)}"
            case ast.While(test, body, []):
                return f"while ({self._value(test)}) {self._block(body)}"
            case ast.For(ast.Name(name), ast.Call(ast.Name("range"), [*start, stop]), body, []) if len(start) < 2:
                first = self._value(start[0]) if start else "0"
                return f"for ({name} = {first}; {name} < {self._value(stop)}; {name}++) {self._block(body)}"
            case ast.Return(value) if value:
                return f"return {self._value(value)};"
            case ast.Continue():
                return "continue;"
        raise SyntaxError(f"line {node.lineno} is outside the subset: {ast.unparse(node)}")

    def _parts(self, node: ast.expr, size: int) -> list[str]:
        match node:
            case ast.Tuple(parts) | ast.List(parts):
                return [self._value(part) for part in parts]
            case ast.Subscript(table, ast.Slice(start)):
                return [f"{self._value(table)}[{self._value(start) if start else 0} + {n}]" for n in range(size)]
        return [f"{self._value(node)}[{n}]" for n in range(size)]

    def _value(self, node: ast.expr) -> str:
        match node:
            case ast.Constant(int(number)):
                return f"{number:d}LL"
            case ast.Name(name):
                return name if name in self.locals else self._global(name)
            case ast.BinOp(left, operator, right):
                return f"({self._value(left)} {OPERATORS[type(operator)]} {self._value(right)})"
            case ast.Compare(left, [comparison], [right]):
                return f"({self._value(left)} {OPERATORS[type(comparison)]} {self._value(right)})"
            case ast.UnaryOp(sign, operand):
                return f"({OPERATORS[type(sign)]}{self._value(operand)})"
            case ast.BoolOp(joint, parts):
                return "(" + f" {OPERATORS[type(joint)]} ".join(map(self._value, parts)) + ")"
            case ast.IfExp(test, yes, no):
                return f"({self._value(test)} ? {self._value(yes)} : {self._value(no)})"
            case ast.Subscript(ast.Name(name) as table, index):
                packed = isinstance(getattr(self.module, name, None), bytes)
                return ("BYTE_AT({}, {})" if packed else "{}[{}]").format(self._value(table), self._value(index))
            case ast.Call(ast.Attribute(owner, method), []):
                return f"{method}({self._value(owner)})"
            case ast.Call(ast.Name(name), arguments):
                return f"{name}({', '.join(map(self._value, arguments))})"
        raise SyntaxError(f"line {node.lineno} is outside the subset: {ast.unparse(node)}")

    def _global(self, name: str) -> str:
        value = getattr(self.module, name)
        if isinstance(value, int):
            return f"{value}LL"
        if isinstance(value, bytes):
            self.tables[name] = f"unsigned char *{name};"
        else:
            self.tables[name] = f"static const num {name}[] = {{{', '.join(f'{each:d}' for each in value)}}};"
        return name


def is_number(parameter: ast.arg) -> bool:
    """Whether a parameter is a whole number, and not a list."""
    return parameter.annotation is not None and ast.unparse(parameter.annotation) == "int"


def build(source: str, library: Path) -> None:
    """Compile C source to a shared library."""
    include = sysconfig.get_path("include")
    flags = ["-O3", "-ffast-math", "-march=native", "-shared", "-fPIC", f"-I{include}"]
    subprocess.run(["gcc", *flags, "-o", str(library), "-x", "c", "-", "-lm"], input=source.encode(), check=True)
