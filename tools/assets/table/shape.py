"""The table's two meshes, with the lamp's light in their vertex colours."""

import numpy as np
from numpy.typing import NDArray

from tools.assets.glb import Mesh
from tools.assets.table import surfaces
from tools.assets.table.surfaces import Field, bell, smoothstep

HALF_WIDTH, HALF_DEPTH, EXPONENT = 10.0, 6.0, 2.6
_SEGMENTS = 112
_FELT_TILE = 4.6
_INLAY, _INLAY_FEATHER = 0.66, 0.042
_GOLD = np.array([0.78, 0.68, 0.34])
# The felt on screen, from no light to the middle of the pool: cool in shadow, warm under the lamp.
_GREENS = np.array([[0.008, 0.045, 0.035], [0.02, 0.19, 0.125], [0.055, 0.35, 0.205], [0.15, 0.51, 0.285]])


def _edge() -> tuple[Field, Field, Field]:
    """The felt's outline as a closed loop: points, outward normals and the distance along it."""
    angle = np.linspace(0, 2 * np.pi, 4001) - np.pi / 2
    ray = np.stack([np.cos(angle), np.sin(angle)], axis=1)
    half = np.array([HALF_WIDTH, HALF_DEPTH])
    unit = ray / (np.abs(ray) ** EXPONENT).sum(axis=1, keepdims=True) ** (1 / EXPONENT)
    normals = np.sign(unit) * np.abs(unit) ** (EXPONENT - 1) / half
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    steps = np.linalg.norm(np.diff(unit * half, axis=0), axis=1)
    turns = np.linalg.norm(np.diff(normals, axis=0), axis=1)
    # A chord strays from its arc by length times turn, so this spacing hides the facets equally well everywhere.
    effort = np.append(0, np.cumsum(np.sqrt(steps * turns) + 0.05 * steps))
    # The four ends of the oval fall exactly on a sample, where each system's rounding would pick its own side.
    chosen = np.searchsorted(effort, np.linspace(0, effort[-1], _SEGMENTS + 1) - 1e-9)
    return (unit * half)[chosen], normals[chosen], np.append(0, np.cumsum(steps))[chosen]


def _quads(rings: int) -> NDArray[np.int64]:
    """Triangles that join each loop of vertices to the next one out."""
    inner = (np.arange(rings - 1)[:, None] * (_SEGMENTS + 1) + np.arange(_SEGMENTS)).ravel()
    outer = inner + _SEGMENTS + 1
    return np.stack([inner, outer, outer + 1, inner, outer + 1, inner + 1], axis=1).reshape(-1, 3)


def _lamp(points: Field) -> Field:
    reach = np.hypot(points[..., 0] / 8.0, (points[..., 1] - 0.7) / 5.3)
    light: Field = 1 / (1 + 0.85 * reach**2) ** 1.5
    return light


def felt() -> Mesh:
    """The mesh of the playing surface."""
    edge, outward, _ = _edge()
    line = [_INLAY] * 3
    rings = np.array([0, 0.1, 0.22, 0.36, 0.51, *line, 0.78, 0.89, 0.955, 0.985, 1])
    points = rings[:, None, None] * edge
    inlay = int(np.searchsorted(rings, _INLAY)) + 1
    points[inlay - 1] -= _INLAY_FEATHER * outward
    points[inlay + 1] += _INLAY_FEATHER * outward
    occlusion = 1 - 0.2 * smoothstep(0.85, 1, rings) - 0.42 * smoothstep(0.95, 1.01, rings)
    light = _lamp(points)
    colours = np.stack([np.interp(light, [0, 0.27, 0.62, 1], channel) for channel in _GREENS.T], axis=-1)
    colours *= occlusion[:, None, None]
    colours[inlay] += 0.5 * (_GOLD * (0.3 + light[inlay][..., None]) - colours[inlay])
    flat = points.reshape(-1, 2)
    triangles = _quads(len(rings))
    return Mesh(
        "felt",
        positions=np.column_stack([flat, np.zeros(len(flat))]),
        normals=np.tile([0, 0, 1], (len(flat), 1)),
        uvs=flat / _FELT_TILE,
        # The innermost loop is a single point, so half of its triangles have no area.
        indices=triangles[triangles[:, 2] > _SEGMENTS],
        colours=colours.reshape(-1, 3) / surfaces.FELT_GREY,
    )


def rail() -> Mesh:
    """The mesh of the rail round the felt."""
    edge, outward, distance = _edge()
    pad = surfaces.LEATHER - surfaces.OUTER_BRASS
    t = np.array([0, 0.14, 0.32, 0.52, 0.7, 0.84, 1])
    out = np.append(0, surfaces.OUTER_BRASS + pad * t)
    spread = np.append(0, surfaces.OUTER_BRASS + pad * np.array([0, 0.07, 0.23, 0.45, 0.67, 0.84, 1]))
    height = np.array([0, 0.03, 0.2, 0.34, 0.4, 0.39, 0.36, 0.34])
    points = edge + spread[:, None, None] * outward
    slope = np.gradient(height, spread)[:, None, None]
    normals = np.concatenate([-slope * outward, np.ones((len(out), len(edge), 1))], axis=-1)
    normals /= np.linalg.norm(normals, axis=-1, keepdims=True)

    bearing = np.abs(np.arctan2(edge[:, 0] / HALF_WIDTH, edge[:, 1] / HALF_DEPTH))
    light = 0.46 + 0.53 * bell(bearing, 0, 0.5) + 0.36 * bell(bearing, 1.05, 0.27)
    colours = np.tile(light[:, None] ** np.array([0.95, 1.03, 1.08]), (len(out), 1, 1))
    colours[-1] = surfaces.MARGIN_LIGHT

    # An even number of tiles keeps the leather's joins symmetric, and none of them in the middle of the far side.
    along = distance / distance[-1] * 2 * round(distance[-1] / surfaces.RAIL_TILE / 2)
    # Stopping short of the texture's edges keeps the two sides of the rail from bleeding into each other.
    u, v = np.meshgrid(along, np.clip(out / surfaces.LEATHER, 0.004, 0.97))
    return Mesh(
        "rail",
        positions=np.column_stack([points.reshape(-1, 2), np.repeat(height, len(edge))]),
        normals=normals.reshape(-1, 3),
        uvs=np.column_stack([u.ravel(), v.ravel()]),
        indices=_quads(len(out)),
        colours=colours.reshape(-1, 3),
    )
