"""The 52 sprites: drawing them back to front, and finding the one under a finger."""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter

from panda3d.core import (
    CollideMask,
    CollisionHandlerQueue,
    CollisionNode,
    CollisionRay,
    CollisionTraverser,
    LPoint3f,
    LVector3f,
    NodePath,
    TransparencyAttrib,
)

from game.client.layout import atlas
from game.client.platform import assets
from game.client.platform.window import Renderer
from game.client.scene.instanced import InstancedCards
from game.client.scene.models import load_model
from game.client.scene.plain import PlainCards
from game.client.scene.shaders import DECK_SIZE
from game.client.scene.sprite import Sprite


def _load_mesh() -> NodePath:
    model = load_model("card")
    model.flatten_light()
    return NodePath(model.find("**/+GeomNode").node().make_copy())


class Deck:
    """Owns the 52 card sprites: it has them drawn back to front, and finds the one under a finger."""

    def __init__(self, parent: NodePath, renderer: Renderer) -> None:
        drawn = parent.attach_new_node("cards")
        # Cards are painted in order, so their edges blend, and two never cut through each other.
        drawn.set_transparency(TransparencyAttrib.M_alpha)
        self.table = NodePath("handles") if renderer.instancing else drawn
        self.viewer = self.table.attach_new_node("viewer")  # for the cards that go where the camera goes
        self._changed: set[Sprite] = set()
        self.sprites = [Sprite(self.table, self._changed) for _ in range(DECK_SIZE)]
        self._painter: InstancedCards | PlainCards = (
            InstancedCards(drawn, _load_mesh(), renderer.gles)
            if renderer.instancing
            else PlainCards(drawn, _load_mesh(), self.sprites)
        )
        self._ray = CollisionRay()
        finger = CollisionNode("finger")
        finger.add_solid(self._ray)
        finger.set_into_collide_mask(CollideMask.all_off())
        self._hits = CollisionHandlerQueue()
        self._picker = CollisionTraverser()
        self._picker.add_collider(self.viewer.attach_new_node(finger), self._hits)

    def dress(self, back: str, faces: str) -> None:
        self.faces = assets.texture(faces)
        self.back = atlas.BACKS[back]
        self._painter.dress(self.faces, self.back)
        self._changed.update(self.sprites)

    def pick(self, origin: LPoint3f, direction: LVector3f, among: Sequence[Sprite]) -> Sprite | None:
        """The topmost of these cards along a ray from the seat."""
        self._ray.set_origin(origin)
        self._ray.set_direction(direction)
        self._picker.traverse(self.table)
        hit = [entry.get_into_node() for entry in self._hits.entries]
        return max((sprite for sprite in among if sprite.collider in hit), key=attrgetter("order"), default=None)

    def land(self) -> None:
        for sprite in self.sprites:
            sprite.land()

    def update(self) -> bool:
        """Hand this frame's poses to the painter, and say whether any has changed."""
        if not self._changed:
            return False
        resting = [sprite for sprite in self._changed if not sprite.moving]
        for sprite in resting:
            sprite.flying = False
        in_order = sorted((sprite for sprite in self.sprites if sprite.visible), key=attrgetter("order"))
        self._painter.draw(in_order, self._changed)
        self._changed.difference_update(resting)
        return True
