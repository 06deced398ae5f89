"""The card's mesh: a thin slab with rounded corners, lying face up."""

import math

from tools.assets.glb import Mesh

WIDTH, HEIGHT, THICKNESS, CORNER_RADIUS = 1.0, 1.4, 0.008, 0.07
_POINTS_PER_CORNER = 4


def _outline() -> list[tuple[float, float, float]]:
    """Anticlockwise points round the edge, each with the direction in which it faces."""
    points = []
    for corner, (right, up) in enumerate([(1, 1), (-1, 1), (-1, -1), (1, -1)]):
        for step in range(_POINTS_PER_CORNER):
            angle = (corner + step / (_POINTS_PER_CORNER - 1)) * math.pi / 2
            x = right * (WIDTH / 2 - CORNER_RADIUS) + CORNER_RADIUS * math.cos(angle)
            y = up * (HEIGHT / 2 - CORNER_RADIUS) + CORNER_RADIUS * math.sin(angle)
            points.append((x, y, angle))
    return points


def slab() -> Mesh:
    """The card's mesh, as four rings of vertices: the face, the back, and the rim's top and bottom."""
    outline = _outline()
    count = len(outline)
    positions = [(x, y, side * THICKNESS / 2) for side in (1, -1, 1, -1) for x, y, _ in outline]
    rim_normals = [(math.cos(angle), math.sin(angle), 0.0) for _, _, angle in outline]
    normals = [(0.0, 0.0, 1.0)] * count + [(0.0, 0.0, -1.0)] * count + rim_normals * 2
    # The back is mirrored, so that it reads the right way round when the card is turned over sideways.
    uvs = [(0.5 + mirror * x / WIDTH, 0.5 + y / HEIGHT) for mirror in (1, -1, 1, 1) for x, y, _ in outline]
    triangles = []
    for i in range(1, count - 1):
        triangles += [(0, i, i + 1), (count, count + i + 1, count + i)]
    top, bottom = 2 * count, 3 * count
    for i in range(count):
        after = (i + 1) % count
        triangles += [(top + i, bottom + i, bottom + after), (top + i, bottom + after, top + after)]
    return Mesh("card", positions, normals, uvs, triangles)
