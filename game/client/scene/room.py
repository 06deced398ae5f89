"""The carpet and the chairs, which come into the light as the camera draws back."""

from __future__ import annotations

from panda3d.core import ColorAttrib, LPoint3f, NodePath

from game.client.layout.table import Side
from game.client.scene.models import load_model

_CHAIR_FROM_THE_FELT, _HEAD_HEIGHT = 3.3, 1.2


class Room:
    """What stands round the table. It is loaded when it is first seen, so the title does not wait for it."""

    def __init__(self, parent: NodePath, table: NodePath, felt: tuple[float, float]) -> None:
        """`felt` is half of the width and depth of the table's model."""
        self._root, self._table, self._felt = parent.attach_new_node("room"), table, felt
        self._root.set_attrib(ColorAttrib.make_vertex())
        self._root.hide()
        self._carpet: NodePath | None = None
        self._chairs: list[NodePath] = []
        self.heads: dict[Side, LPoint3f] = {}  # where a face is, over each chair

    def light(self, level: float) -> None:
        """Show the room, from unseen at 0 to fully lit at 1."""
        if not level:
            self._root.hide()
            return
        if self._carpet is None:
            self._load()
        self._root.show()
        self._root.set_color_scale(level, level, level, 1)

    def fit(self) -> None:
        """Follow the table, which has been stretched to the window."""
        if self._carpet is None:
            return
        self._carpet.set_transform(self._table.get_transform())
        across, along = (self._felt[n] * self._table.get_scale()[n] + _CHAIR_FROM_THE_FELT for n in range(2))
        for side, (x, y) in zip(Side, ((0, -along), (-across, 0), (0, along), (across, 0)), strict=True):
            self._chairs[side].set_pos_hpr((x, y + self._table.get_y(), 0), (-90 * side, 0, 0))
            self.heads[side] = LPoint3f(x, y + self._table.get_y(), _HEAD_HEIGHT)

    def _load(self) -> None:
        model = load_model("room")
        self._carpet, chair = self._root.attach_new_node("carpet"), model.find("**/chair")
        self._carpet.set_bin("background", -2)
        model.find("**/carpet").wrt_reparent_to(self._carpet)
        for _ in Side:
            self._chairs.append(self._root.attach_new_node("place"))
            self._chairs[-1].set_bin("background", -1)
            chair.copy_to(self._chairs[-1]).set_transform(chair.get_net_transform())
        self.fit()
