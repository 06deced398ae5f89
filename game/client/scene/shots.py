"""The camera's three positions, and its moves between them."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum

from direct.interval.LerpInterval import LerpFunc
from panda3d.core import LPoint3f, LVector3f, TransformState

from game.client.layout.metrics import Point
from game.client.layout.table import TableLayout
from game.client.scene.camera import DISTANCE, PITCH, Camera

# What each shot adds to the camera's heading and pitch, in degrees, and to its distance, as a share.
_LEAN, _WIDE = LVector3f(0, -5, -0.11), LVector3f(-8, -14, 0.62)
_NEARLY_SEATED = 0.03


class Shot(Enum):
    """Where the camera is, as how far it leans in and how far it has drawn back."""

    SEAT = (0.0, 0.0)
    LEAN = (1.0, 0.0)
    WIDE = (0.0, 1.0)


class Shots:
    """Moves the camera from shot to shot. Layout and picking always work from the seat."""

    def __init__(self, camera: Camera, moved: Callable[[], None]) -> None:
        self._camera, self._moved = camera, moved
        self.shot = Shot.SEAT  # where the camera is, or is going
        self.lean, self.wide = self.shot.value
        self.seat = TransformState.make_pos_hpr(camera.eye, (0, -PITCH, 0))  # the camera's pose at the seat
        self._pivot = LPoint3f(0, 0, 0)
        self._motion: LerpFunc | None = None

    @property
    def moving(self) -> bool:
        return self._motion is not None and bool(self._motion.isPlaying())

    @property
    def seated(self) -> bool:
        return not (self.lean or self.wide)

    @property
    def drawn_back(self) -> bool:
        """Whether the faces are too far from their places on the screen for a plate to stand by each."""
        return self.shot is Shot.WIDE or self.wide > _NEARLY_SEATED

    def fit(self, layout: TableLayout) -> None:
        """Turn about the middle of the trick."""
        self.land()
        self._pivot = self._camera.on_table(layout.centre)
        self._moved()

    def go(self, shot: Shot, seconds: float) -> None:
        """Ease to a shot, from wherever the camera is now."""
        if shot is self.shot and (seconds or not self.moving):
            return
        if self._motion is not None:
            self._motion.pause()
        self.shot, self._motion = shot, None
        if seconds:
            self._motion = LerpFunc(self._place, seconds, blendType="easeInOut", extraArgs=[self.lean, self.wide])
            self._motion.start()
        else:
            self._place(1, *shot.value)

    def land(self) -> None:
        """Finish any move at once."""
        self.go(self.shot, 0)

    def offset(self, lean: float, wide: float) -> TransformState:
        """The move that takes the camera from the seat to a position."""
        if not (lean or wide):
            return TransformState.make_identity()
        heading, pitch, further = _LEAN * lean + _WIDE * wide
        turn = TransformState.make_pos_hpr(self._pivot, (heading, -pitch, 0))
        back = TransformState.make_pos(-self._camera.forward * DISTANCE * further - self._pivot)
        return turn.compose(back)

    def seen(self, layout: TableLayout) -> TableLayout:
        """A layout with the trick where it appears in the present shot, for the tags that are drawn beside it."""
        if self.shot is not Shot.LEAN:
            return layout
        to_seat = self.offset(*self.shot.value).get_inverse().get_mat()

        def moved(point: Point) -> Point:
            return self._camera.on_screen(LPoint3f(to_seat.xform_point(self._camera.on_table(point))))

        places = {side: place._replace(trick=moved(place.trick)) for side, place in layout.places.items()}
        return layout._replace(places=places, trick_card=layout.trick_card / (1 + _LEAN.z))

    def _place(self, share: float, lean: float, wide: float) -> None:
        to_lean, to_wide = self.shot.value
        self.lean, self.wide = lean * (1 - share) + to_lean * share, wide * (1 - share) + to_wide * share
        self._moved()
