"""Joining intervals. Panda3D's type stubs do not know these two constructors."""

from __future__ import annotations

from direct.interval.MetaInterval import MetaInterval, Parallel, Sequence


def together(*intervals: object) -> MetaInterval:
    """An interval that plays others at the same time."""
    return Parallel(*intervals)  # type: ignore[call-overload, no-any-return]


def in_turn(*intervals: object) -> MetaInterval:
    """An interval that plays others one after another."""
    return Sequence(*intervals)  # type: ignore[call-overload, no-any-return]
