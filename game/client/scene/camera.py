"""The camera, and turning places on the screen into poses in the room."""

from __future__ import annotations

import math
from typing import NamedTuple

from panda3d.core import Lens, LPoint3f, LQuaternionf, LVector3f, NodePath

from game.client.layout.metrics import Metrics, Point

PITCH, FIELD_OF_VIEW, DISTANCE = 55.0, 30.0, 24.0
HAND_DEPTH = DISTANCE * 0.7


class Pose(NamedTuple):
    """A card's position, rotation and size in the room."""

    pos: LPoint3f
    quat: LQuaternionf
    scale: float


def _turn(degrees: float, axis: tuple[float, float, float]) -> LQuaternionf:
    quat = LQuaternionf()
    quat.set_from_axis_angle(degrees, LVector3f(*axis))
    return quat


_OVER = _turn(180, (0, 1, 0))


def _attitude(lean: float, face_up: bool) -> LQuaternionf:
    """A flat card's rotation, leaning clockwise as it is seen from above."""
    spin = _turn(-lean, (0, 0, 1))
    return spin if face_up else _OVER * spin


class Camera:
    """Points the 3D camera at the table, and turns places on the screen into poses in the room."""

    def __init__(self, node: NodePath, lens: Lens) -> None:
        sin, cos = math.sin(math.radians(PITCH)), math.cos(math.radians(PITCH))
        self.forward, self.up = LVector3f(0, cos, -sin), LVector3f(0, sin, cos)
        self.eye = LPoint3f(0, 0, 0) - self.forward * DISTANCE
        self._upright = _turn(90 - PITCH, (1, 0, 0))
        self._lens = lens
        self._centre, self._focal = Point(0, 0), 1.0
        node.set_pos_hpr(self.eye, (0, -PITCH, 0))

    def fit(self, metrics: Metrics) -> None:
        self._centre = metrics.screen.centre
        self._focal = self._centre.y / math.tan(math.radians(FIELD_OF_VIEW / 2))
        self._lens.set_film_size(metrics.width, metrics.height)
        self._lens.set_focal_length(self._focal)
        self._lens.set_near_far(DISTANCE * 0.3, DISTANCE * 3)

    def ray(self, x: float, y: float) -> LVector3f:
        """The step from the eye through a point on the screen, for each unit of depth."""
        across, rise = (x - self._centre.x) / self._focal, (self._centre.y - y) / self._focal
        return self.forward + LVector3f(across, 0, 0) + self.up * rise

    def at(self, x: float, y: float, depth: float) -> LPoint3f:
        return self.eye + self.ray(x, y) * depth

    def table_depth(self, y: float, height: float = 0.0) -> float:
        return (height - self.eye.z) / self.ray(0, y).z

    def units(self, dp: float, depth: float) -> float:
        """The length that looks `dp` long at a depth."""
        return dp * depth / self._focal

    def lying(self, x: float, y: float, width: float, lean: float = 0, *, face_up: bool, height: float = 0.02) -> Pose:
        """A card flat on the table, that looks `width` dp wide."""
        depth = self.table_depth(y, height)
        return Pose(self.at(x, y, depth), _attitude(lean, face_up), self.units(width, depth))

    def held(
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
        upright = _turn(90 - PITCH - tilt, (1, 0, 0)) if tilt else self._upright
        return Pose(self.at(x, y, depth), _attitude(lean, face_up) * upright, self.units(width, depth))
