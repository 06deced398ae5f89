"""A command: something that the player can ask for, by a button or a key."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple


class Command(NamedTuple):
    """A labelled action, which whoever shows it draws as a button. It is off if `action` is None."""

    id: str
    label: str
    icon: str
    action: Callable[[], object] | None
    key: str | None = None
    order: int = 0  # its place among commands that come from several sources, lowest first
