"""Scenes of the people at the table: choosing them, their faces and remarks, and the aids beside them."""

from __future__ import annotations

from collections.abc import Iterator

from tools.harness.rig import Rig


def scene_people(rig: Rig) -> Iterator[str]:
    rig.ctx.navigator.go_home()
    rig.press("your-people")
    rig.settle()
    yield "people-by-chance"
    for id in ("person.3", "seat.left", "person.12"):
        rig.press(id)
    yield "people"
