"""The one pointer layer, for cards and widgets alike. A finger and a mouse both arrive as `mouse1`."""

from __future__ import annotations

from typing import Any, Protocol

from direct.showbase.DirectObject import DirectObject
from panda3d.core import GraphicsWindow

from game.client.layout.metrics import Point


class Listener(Protocol):
    """Whatever receives a pointer's presses, moves and releases."""

    def press(self, point: Point) -> None: ...

    def move(self, point: Point) -> None: ...

    def release(self, point: Point) -> None: ...

    def cancel(self) -> None: ...


class Pointer(DirectObject):
    """Turns Panda3D's mouse events into presses, moves and releases in dp, once a frame."""

    def __init__(self, window: GraphicsWindow, listener: Listener) -> None:
        super().__init__()
        self.device: Any = window.get_input_device(0)
        self._listener = listener
        self._changes: list[bool] = []
        self._held: Point | None = None
        self.accept("mouse1", self._changes.append, [True])
        self.accept("mouse1-up", self._changes.append, [False])

    @property
    def down(self) -> bool:
        return self._held is not None

    def poll(self, scale: float) -> bool:
        """Deliver this frame's input, and say whether there was any."""
        if not self._changes and self._held is None:
            return False
        # The window's own get_pointer asks for the live cursor, which may be far from where the press was.
        data = self.device.get_pointer()
        point = Point(data.x / scale, data.y / scale)
        changes = self._changes.copy()
        self._changes.clear()
        if True in changes:
            # A frame knows only its last position, so all before its last press happened at an unknown place.
            if self._held is not None and not changes[0]:
                self._release(self._held)
            self.cancel()
            self._held = point
            self._listener.press(point)
        elif self._held is not None and point != self._held and not changes:
            self._held = point
            self._listener.move(point)
        if changes and not changes[-1] and self._held is not None:
            self._release(point)
        return True

    def _release(self, point: Point) -> None:
        self._held = None
        self._listener.release(point)

    def cancel(self) -> None:
        """Drop the gesture in progress. Its release will be ignored."""
        if self._held is not None:
            self._held = None
            self._listener.cancel()
