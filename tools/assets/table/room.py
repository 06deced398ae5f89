"""The room round the table: a carpet and a chair, with the lamp's light in their vertex colours."""

import numpy as np

from tools.assets.glb import Mesh
from tools.assets.table.shape import EXPONENT, HALF_DEPTH, HALF_WIDTH
from tools.assets.table.surfaces import ROOM, Field, smoothstep

FLOOR = -4.6
_DIAMOND, _LIT_TO = 2.3, 3.1  # in units, and in table's widths
_WOOL = np.array([[0.235, 0.125, 0.075], [0.17, 0.085, 0.058]])
_LEATHER, _BRASS = np.array([0.46, 0.115, 0.1]), np.array([0.72, 0.54, 0.24])
_LAMP = np.array([0, 0.55, 0.835])  # from a chair, which faces +y


def _mesh(name: str, *parts: tuple[Field, Field]) -> Mesh:
    """Each part's triangles from the lowest up: the room has no depth buffer, and the camera is always above it."""
    ordered = (np.concatenate(part, axis=-1)[np.argsort(part[0][..., 2].mean(axis=1), kind="stable")] for part in parts)
    rows = np.concatenate(list(ordered)).reshape(-1, 6).round(4)
    shared, indices = np.unique(rows, axis=0, return_inverse=True)
    flat = np.tile([0, 0, 1], (len(shared), 1))
    return Mesh(name, shared[:, :3], flat, np.zeros((len(shared), 2)), indices.reshape(-1, 3), shared[:, 3:])


def _reach(points: Field) -> Field:
    """How far out points lie, where the felt's edge is 1."""
    shares = np.abs(points[..., :2]) / (HALF_WIDTH, HALF_DEPTH + 1.5)
    return np.asarray((shares**EXPONENT).sum(axis=-1) ** (1 / EXPONENT))


def carpet() -> Mesh:
    """Diamonds of two tones, in the table's shadow near it and fading to the dark of the room."""
    steps = np.arange(-16, 17)
    a, b = (each.ravel() for each in np.meshgrid(steps, steps))
    middles = np.column_stack([a + b, a - b]) * _DIAMOND
    square = np.array([[-1, 0], [0, -1], [1, 0], [-1, 0], [1, 0], [0, 1]]) * _DIAMOND
    flat = (middles[:, None] + square).reshape(-1, 3, 2)
    reach = _reach(flat)
    light = (0.12 + 0.88 * smoothstep(0.85, 1.55, reach)) * (1 - smoothstep(1.45, _LIT_TO, reach))
    colours = ROOM + light[..., None] * (np.repeat(_WOOL[(a + b) % 2], 2, axis=0)[:, None] - ROOM)
    corners = np.concatenate([flat, np.full((len(flat), 3, 1), FLOOR)], axis=-1)
    seen = (reach.min(axis=1) < _LIT_TO) & (reach.max(axis=1) > 0.75)
    return _mesh("carpet", (corners[seen], colours[seen]))


def _swept(profile: list[tuple[float, float]], degrees: Field, sizes: Field, paint: Field) -> tuple[Field, Field]:
    """A profile of (radius, height), turned about the chair's middle: its triangles, and their lit colours."""
    radius, height = np.array(profile).T
    angle, top = np.radians(degrees)[:, None], height.min()
    # The back is tallest behind, and falls to the arms.
    points = np.stack([radius * np.sin(angle), -radius * np.cos(angle), top + (height - top) * sizes[:, None]], axis=-1)
    normals = np.cross(np.gradient(points, axis=1), np.gradient(points, axis=0))
    normals /= np.linalg.norm(normals, axis=-1, keepdims=True) + 1e-9
    facing = np.clip(normals @ _LAMP, 0, 1)[..., None]
    light = (0.26 + 0.74 * facing) * (0.25 + 0.75 * smoothstep(FLOOR, 0, points[..., 2:]))
    colours = paint * light + 0.13 * facing**8 * np.array([1, 0.75, 0.6])
    first = (np.arange(len(degrees) - 1)[:, None] * len(profile) + np.arange(len(profile) - 1)).ravel()
    next_to = first + len(profile)
    triangles = np.stack([first, first + 1, next_to + 1, first, next_to + 1, next_to], axis=1).reshape(-1, 3)
    return points.reshape(-1, 3)[triangles], colours.reshape(-1, 3)[triangles]


def chair() -> Mesh:
    """A leather tub chair with a pleated back and a brass trim. Its middle is over the origin, and it faces +y."""
    all_round, behind = np.linspace(-180, 180, 17), np.linspace(-112, 112, 21)
    cushion = [(0.01, -2.1), (1.6, -2.15), (2.25, -2.4), (2.35, -3.0), (2.3, FLOOR)]
    back = [(2.2, -2.4), (2.25, -1.3), (2.35, -0.3), (2.55, 0.2), (2.9, 0.3), (3.2, 0), (3.22, -0.2), (3.1, -0.5)]
    back += [(3.0, -1.8), (2.85, -3.2), (2.7, FLOOR)]
    paint = np.tile(_LEATHER, (len(behind), len(back), 1))
    paint[1::2, :3] *= 0.68
    paint[:, 6] = _BRASS * 1.3
    fall = 1 - 0.2 * (behind / 112) ** 2 - 0.35 * (np.abs(behind) > 111)
    parts = _swept(cushion, all_round, np.ones(len(all_round)), _LEATHER * 0.85), _swept(back, behind, fall, paint)
    return _mesh("chair", *parts)
