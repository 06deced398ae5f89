"""The camera, and turning places on the screen into poses in the room."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

from panda3d.core import Lens, LPoint3f, LQuaternionf, LVector3f

from game.client.layout.metrics import Metrics, Point

PITCH, FIELD_OF_VIEW, DISTANCE = 55.0, 30.0, 24.0
HAND_DEPTH = DISTANCE * 0.7


class Pose(NamedTuple):
    """A card's position, rotation and size in the room."""

    pos: LPoint3f
    quat: LQuaternionf
    scale: float


def turn(degrees: float, axis: tuple[float, float, float]) -> LQuaternionf:
    """A rotation about an axis."""
    quat = LQuaternionf()
    quat.set_from_axis_angle(degrees, LVector3f(*axis))
    return quat


_OVER = turn(180, (0, 1, 0))


def _attitude(lean: float, face_up: bool) -> LQuaternionf:
    """A flat card's rotation, leaning clockwise as it is seen from above."""
    spin = turn(-lean, (0, 0, 1))
    return spin if face_up else _OVER * spin


class Camera:
    """The view from the seat, which turns places on the screen into poses in the room."""

    def __init__(self, lens: Lens) -> None:
        sin, cos = math.sin(math.radians(PITCH)), math.cos(math.radians(PITCH))
        self.forward, self.up = LVector3f(0, cos, -sin), LVector3f(0, sin, cos)
        self.eye = LPoint3f(0, 0, 0) - self.forward * DISTANCE
        self._upright = turn(90 - PITCH, (1, 0, 0))
        self._lens = lens
        self._centre, self._focal = Point(0, 0), 1.0
        # Every card is given its pose again whenever one moves, and most of them have not.
        self.lying, self.held = lru_cache(256)(self._lying), lru_cache(64)(self._held)

    def fit(self, metrics: Metrics) -> None:
        self.lying.cache_clear()
        self.held.cache_clear()
        self._centre = metrics.screen.centre
        self._focal = self._centre.y / math.tan(math.radians(FIELD_OF_VIEW / 2))
        self._lens.set_film_size(metrics.width, metrics.height)
        self._lens.set_focal_length(self._focal)
        self._lens.set_near_far(DISTANCE * 0.3, DISTANCE * 5)

    def ray(self, x: float, y: float) -> LVector3f:
        """The step from the eye through a point on the screen, for each unit of depth."""
        across, rise = (x - self._centre.x) / self._focal, (self._centre.y - y) / self._focal
        return self.forward + LVector3f(across, 0, 0) + self.up * rise

    def at(self, x: float, y: float, depth: float) -> LPoint3f:
        return self.eye + self.ray(x, y) * depth

    def table_depth(self, y: float, height: float = 0.0) -> float:
        return (height - self.eye.z) / self.ray(0, y).z

    def on_table(self, point: Point) -> LPoint3f:
        """The point of the felt under a point of the screen."""
        return self.at(*point, self.table_depth(point.y))

    def on_screen(self, point: LPoint3f) -> Point:
        """Where a point of the room appears."""
        ray = point - self.eye
        scale = self._focal / ray.dot(self.forward)
        return Point(self._centre.x + ray.x * scale, self._centre.y - ray.dot(self.up) * scale)

    def units(self, dp: float, depth: float) -> float:
        """The length that looks `dp` long at a depth."""
        return dp * depth / self._focal

    def _lying(self, x: float, y: float, width: float, lean: float = 0, *, face_up: bool, height: float = 0.02) -> Pose:
        """A card flat on the table, that looks `width` dp wide."""
        depth = self.table_depth(y, height)
        return Pose(self.at(x, y, depth), _attitude(lean, face_up), self.units(width, depth))

    def _held(
        self,
        x: float,
        y: float,
        width: float,
        lean: float = 0,
        *,
        face_up: bool = True,
        depth: float = HAND_DEPTH,
        tilt: float = 0,
    ) -> Pose:
        """A card square to the camera, or tipped back from that by `tilt` degrees."""
        upright = turn(90 - PITCH - tilt, (1, 0, 0)) if tilt else self._upright
        return Pose(self.at(x, y, depth), _attitude(lean, face_up) * upright, self.units(width, depth))
