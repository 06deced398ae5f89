"""Joining intervals. Panda3D's type stubs do not know these two constructors."""

from __future__ import annotations

from direct.interval.MetaInterval import MetaInterval, Parallel, Sequence


def together(*intervals: object) -> MetaInterval:
    return Parallel(*intervals)  # type: ignore[call-overload, no-any-return]


def in_turn(*intervals: object) -> MetaInterval:
    return Sequence(*intervals)  # type: ignore[call-overload, no-any-return]
