"""Draws all the cards in one call, and their shadows in another."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from panda3d.core import (
    CardMaker,
    LVecBase4f,
    NodePath,
    OmniBoundingVolume,
    PTA_LVecBase4f,
    Texture,
    UnalignedLVecBase4f,
)

from game.client.layout import atlas
from game.client.scene import shaders
from game.client.scene.sprite import Sprite


class _Batch:
    """One instanced mesh, with the array of poses that its shader reads."""

    def __init__(self, node: NodePath, program: str, gles: bool) -> None:
        self.node = node
        self.data = PTA_LVecBase4f.empty_array(3 * shaders.DECK_SIZE)
        self._written: list[object] = [None] * shaders.DECK_SIZE
        node.set_shader(shaders.make(program, gles=gles))
        node.set_shader_input("cards", self.data)
        node.node().set_bounds(OmniBoundingVolume())
        node.node().set_final(True)
        node.hide()

    def fill(self, sprites: Sequence[Sprite], rows: dict[Sprite, tuple[UnalignedLVecBase4f, ...]]) -> None:
        data, written = self.data, self._written
        for slot, sprite in enumerate(sprites):
            if (row := rows[sprite]) is not written[slot]:
                data[3 * slot], data[3 * slot + 1], data[3 * slot + 2] = written[slot] = row
        if len(sprites) != self.node.get_instance_count() and sprites:
            self.node.set_instance_count(len(sprites))
        if sprites:
            self.node.show()
        else:
            self.node.hide()


class InstancedCards:
    """Draws every card in one instanced call, and their shadows in another."""

    def __init__(self, root: NodePath, mesh: NodePath, gles: bool) -> None:
        square = CardMaker("shadows")
        square.set_frame((-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0))
        self._shadows = _Batch(root.attach_new_node(square.generate()), "shadow", gles)
        self._shadows.node.set_two_sided(True)
        self._shadows.node.set_bin("fixed", 0)
        self._cards = _Batch(mesh.copy_to(root), "card", gles)
        self._cards.node.set_bin("fixed", 1)
        self._rows: dict[Sprite, tuple[UnalignedLVecBase4f, ...]] = {}
        self._back = 0

    def dress(self, faces: Texture, back: int) -> None:
        self._back = back
        self._cards.node.set_texture(faces, 1)
        self._cards.node.set_shader_input("back", LVecBase4f(*atlas.corner(back), 0, 0))

    def draw(self, in_order: Sequence[Sprite], changed: Iterable[Sprite]) -> None:
        for sprite in changed:
            pose = sprite.handle.get_net_transform()
            u, v = atlas.corner(self._back if sprite.cell is None else sprite.cell)
            self._rows[sprite] = (
                UnalignedLVecBase4f(LVecBase4f(pose.get_pos(), pose.get_scale().x)),
                UnalignedLVecBase4f(pose.get_norm_quat()),
                UnalignedLVecBase4f(u, v, -1 if sprite.is_book else sprite.dimmed, sprite.highlighted),
            )
        self._cards.fill(in_order, self._rows)
        self._shadows.fill([sprite for sprite in in_order if sprite.casts_shadow], self._rows)
