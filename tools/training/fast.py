"""Run `spades` with the search's two inner loops compiled: the same decisions, several times faster.

python -m tools.training.fast arena expert standard --playouts 1000

Needs gcc.
"""

from __future__ import annotations

import ast
import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

from game import cli
from game.bots.expert import layouts, playout
from game.bots.expert.options import bidding, cards, passing
from game.coach import game_chance
from tools.training.to_c import PRELUDE, Translation, build, is_number

PLAY_FUNCTIONS = (
    "_solo_strategy",
    "_lead",
    "_pick",
    "_follow",
    "_ruff_or_discard",
    "play_on",
    "play_out",
    "_step",
    "policy_card",
)
GLUE = """
typedef struct { PyObject *source; num values[1 << 17]; } Copy;

/* A tuple cannot change, so the one last seen need not be copied again. */
static num *copy_in(Copy *copy, PyObject *source) {
    if (source != copy->source || !PyTuple_Check(source)) {
        Py_XSETREF(copy->source, Py_NewRef(source));
        for (Py_ssize_t n = 0; n < Py_SIZE(source); n++)
            copy->values[n] = PyLong_AsLongLong(PySequence_Fast_GET_ITEM(source, n));
    }
    return copy->values;
}
static void copy_out(Copy *copy) {
    for (Py_ssize_t n = 0; n < Py_SIZE(copy->source); n++)
        PyList_SetItem(copy->source, n, PyLong_FromLongLong(copy->values[n]));
}
static PyObject *call_use_policy(PyObject *self, PyObject *const *args, Py_ssize_t count) {
    POLICY = (unsigned char *)PyBytes_AsString(Py_NewRef(args[0]));
    Py_RETURN_NONE;
}
"""
MODULE = """
#define METHOD(name) {#name, (PyCFunction)call_##name, METH_FASTCALL}
static PyMethodDef methods[] = {METHOD(use_policy), METHOD(play_out), METHOD(swap_cards), {0}};
static PyModuleDef module = {PyModuleDef_HEAD_INIT, "compiled", 0, -1, methods};
PyMODINIT_FUNC PyInit_compiled(void) { return PyModule_Create(&module); }
"""


def _wrapper(function: ast.FunctionDef) -> str:
    parameters = list(enumerate(function.args.args))
    values = (
        f"PyLong_AsLongLong(args[{n}])" if is_number(p) else f"copy_in(c + {n}, args[{n}])" for n, p in parameters
    )
    changed = (n for n, p in parameters if p.annotation and ast.unparse(p.annotation) == "list[int]")
    return f"""
static PyObject *call_{function.name}(PyObject *self, PyObject *const *args, Py_ssize_t count) {{
    static Copy c[{len(parameters)}];
    num result = {function.name}({", ".join(values)});
    {"".join(f"copy_out(c + {n});" for n in changed)}
    return PyLong_FromLongLong(result);
}}
"""


def compile_search() -> ModuleType:
    """Compile `play_out` and `swap_cards`, and return the extension module that has them."""
    parts = Translation(playout, PLAY_FUNCTIONS), Translation(layouts, ["fit", "_change", "swap_cards"])
    wrappers = _wrapper(parts[0].functions["play_out"]) + _wrapper(parts[1].functions["swap_cards"])
    source = "#include <Python.h>\n" + PRELUDE + "".join(part.source for part in parts) + GLUE + wrappers + MODULE
    with TemporaryDirectory() as folder:
        build(source, Path(folder, "compiled.so"))
        spec = spec_from_file_location("compiled", Path(folder, "compiled.so"))
        assert spec is not None
        compiled = module_from_spec(spec)
    compiled.use_policy(playout.POLICY)
    return compiled


def speed_up() -> None:
    """Make this process's search use the compiled functions."""
    compiled = compile_search()
    for module in (bidding, cards, passing):
        vars(module)["play_out"] = compiled.play_out
    vars(game_chance)["play_out"] = compiled.play_out
    vars(layouts)["swap_cards"] = compiled.swap_cards


# Each of the arena's workers imports this module afresh, under the second name.
if __name__ in ("__main__", "__mp_main__"):
    speed_up()
if __name__ == "__main__":
    sys.exit(cli.main())
