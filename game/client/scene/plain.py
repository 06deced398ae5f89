"""Draws the same cards one by one, for renderers with no shaders or no instancing."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import cast

from panda3d.core import (
    GeomNode,
    GeomVertexReader,
    GeomVertexWriter,
    LMatrix4f,
    NodePath,
    Texture,
    TextureStage,
)

from game.client.layout import atlas
from game.client.scene.sprite import Sprite

_GOLD, _EDGE, _DIM = (0.96, 0.72, 0.2, 1), (0.42, 0.4, 0.34, 1), (0.72, 0.72, 0.73, 1)
_PAPER = (0.98, 0.97, 0.92, 1)


class _Copy:
    """One card's nodes: a slab for its edge, the card a little smaller on top of it, and a shadow."""

    def __init__(self, root: NodePath, mesh: NodePath, sprite: Sprite) -> None:
        self.body = sprite.handle.attach_new_node("body")
        self.edge, self.paper = mesh.copy_to(self.body), mesh.copy_to(self.body)
        self.shadow = mesh.copy_to(root)
        self.shadow.set_color(0, 0, 0, 0.3)
        self.shadow.set_bin("fixed", 0)
        self.cells: tuple[int, int] | None = None

    def show_cells(self, face: int, back: int) -> None:
        if self.cells == (face, back):
            return
        self.cells = (face, back)
        data = cast(GeomNode, self.paper.node()).modify_geom(0).modify_vertex_data()
        uvs = GeomVertexWriter(data, "texcoord.0")
        points, normals = GeomVertexReader(data, "vertex"), GeomVertexReader(data, "normal")
        while not points.is_at_end():
            point, up = points.get_data3(), normals.get_data3().z > 0.5
            u, v = atlas.corner(face if up else back)
            across, along = 0.5 + (point.x if up else -point.x), 0.5 + point.y / 1.4
            uvs.set_data2(u + across * atlas.FACE_SIZE[0], v + along * atlas.FACE_SIZE[1])


class PlainCards:
    """Draws each card as nodes of its own, for a renderer with no shaders or no instancing."""

    def __init__(self, root: NodePath, mesh: NodePath, sprites: Iterable[Sprite]) -> None:
        self._root = root
        self._copies = {sprite: _Copy(root, mesh, sprite) for sprite in sprites}
        self._back = 0
        self._stage = TextureStage("faces")
        self._stage.set_texcoord_name("0")
        self._flatten = LMatrix4f.scale_mat(1, 1, 0.001) * LMatrix4f.translate_mat(0.04, -0.1, 0)

    def dress(self, faces: Texture, back: int) -> None:
        self._back = back
        for copy in self._copies.values():
            copy.paper.set_texture(self._stage, faces)

    def draw(self, in_order: Sequence[Sprite], changed: Iterable[Sprite]) -> None:
        for place, sprite in enumerate(in_order):
            self._copies[sprite].edge.set_bin("fixed", 2 * place + 1)
            self._copies[sprite].paper.set_bin("fixed", 2 * place + 2)
        for sprite in changed:
            copy = self._copies[sprite]
            for node, shown in ((copy.body, sprite.visible), (copy.shadow, sprite.visible and sprite.casts_shadow)):
                (node.show if shown else node.hide)()
            copy.show_cells(self._back if sprite.cell is None else sprite.cell, self._back)
            border = 0.2 if sprite.is_book else 0.08 if sprite.highlighted else 0.02
            copy.paper.set_scale(1 - border, 1 - border / 1.4, 1)
            copy.paper.set_color(_DIM if sprite.dimmed else (1, 1, 1, 1))
            copy.edge.set_color(_GOLD if sprite.highlighted else _PAPER if sprite.is_book else _EDGE)
            copy.shadow.set_mat(sprite.handle.get_mat(self._root) * self._flatten)
