"""Just enough of the Java Native Interface, through ctypes, to call a method and read a field."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import CFUNCTYPE, POINTER, Union, c_int32, c_int64, c_uint8, c_void_p, cast
from typing import Any

# Places in JNI's table of functions, which its specification fixes.
_FIND_CLASS, _EXCEPTION_CLEAR, _PUSH_FRAME, _POP_FRAME, _CLASS_OF = 6, 17, 19, 20, 31
_METHOD, _STATIC_METHOD, _CALL_STATIC, _STATIC_FIELD, _GET_STATIC = 33, 113, 116, 144, 145
_NEW_STRING, _EXCEPTION_CHECK = 167, 228
_CALLS: dict[str, tuple[int, Any]] = {"L": (36, c_void_p), "I": (51, c_int32), "V": (63, None)}
_SLOTS: dict[type, str] = {c_int32: "int", c_int64: "long", c_void_p: "object"}
_REFERENCES = 32

Reference = c_void_p


class JavaError(Exception):
    """Java threw, or lacks a class or a member."""


class _Value(Union):
    """JNI's `jvalue`: one argument of a Java call."""

    _fields_ = (("int", c_int32), ("long", c_int64), ("object", c_void_p))


class Java:
    """One thread's JNIEnv. References last until the `frame` around them ends; a null one is false."""

    def __init__(self, environment: int) -> None:
        self._environment = c_void_p(environment)
        self._table = cast(self._environment, POINTER(POINTER(c_void_p)))[0]

    @contextmanager
    def frame(self) -> Iterator[None]:
        """The game's thread never returns to Java, so nothing else would free its references."""
        self._checked("a frame", _PUSH_FRAME, c_int32, c_int32(_REFERENCES))
        try:
            yield
        finally:
            self._function(_POP_FRAME, c_void_p, c_void_p())

    def static_field(self, owner: str, name: str, signature: str) -> Reference:
        kind = self._checked(owner, _FIND_CLASS, c_void_p, owner)
        field = self._checked(name, _STATIC_FIELD, c_void_p, kind, name, signature)
        return c_void_p(self._function(_GET_STATIC, c_void_p, kind, field))

    def call_static(self, owner: str, name: str, signature: str, *values: object) -> Any:
        """For a method that returns an object."""
        kind = self._checked(owner, _FIND_CLASS, c_void_p, owner)
        method = self._checked(name, _STATIC_METHOD, c_void_p, kind, name, signature)
        return self._checked(name, _CALL_STATIC, c_void_p, kind, method, self._pack(values))

    def call(self, target: Reference, name: str, signature: str, *values: object) -> Any:
        """Values may be references, strings, `c_int32` and `c_int64`."""
        # JNI ends the whole process for a null target.
        if not target:
            raise JavaError(f"{name} was called on null")
        kind = self._checked(name, _CLASS_OF, c_void_p, target)
        method = self._checked(name, _METHOD, c_void_p, kind, name, signature)
        place, result = _CALLS[signature.partition(")")[2][0]]
        return self._checked(name, place, result, target, method, self._pack(values))

    def _pack(self, values: tuple[object, ...]) -> Any:
        packed = (_Value * len(values))()
        for slot, value in zip(packed, values, strict=True):
            if isinstance(value, str):
                value = self._checked("a string", _NEW_STRING, c_void_p, value)
            setattr(slot, _SLOTS[type(value)], value)
        return packed

    def _checked(self, what: str, place: int, result: Any, *arguments: Any) -> Any:
        answer = self._function(place, result, *arguments)
        if self._function(_EXCEPTION_CHECK, c_uint8):
            self._function(_EXCEPTION_CLEAR, None)
            raise JavaError(f"Java failed at {what}")
        return c_void_p(answer) if result is c_void_p else answer

    def _function(self, place: int, result: Any, *arguments: Any) -> Any:
        kinds = [c_int32 if isinstance(argument, c_int32) else c_void_p for argument in arguments]
        function = CFUNCTYPE(result, c_void_p, *kinds)(self._table[place])
        return function(self._environment, *(each.encode() if isinstance(each, str) else each for each in arguments))
