"""A drawing in the 2D scene, redrawn only when it changes."""

from __future__ import annotations

from direct.interval.LerpInterval import LerpColorScaleInterval
from panda3d.core import NodePath

from game.client.widgets.ui import Ui


class Layer:
    """Holds one screen's drawing in the 2D scene, and fades its new parts in."""

    def __init__(self, parent: NodePath, name: str) -> None:
        self.node = parent.attach_new_node(name)
        self._parts: dict[str, NodePath] = {}
        self._fades: dict[str, LerpColorScaleInterval] = {}

    def show(self, ui: Ui, fade: float = 0.0) -> None:
        """Replace the drawing. Parts that it did not have before fade in."""
        ui.part("")
        for name in self._parts.keys() - ui.parts.keys():
            self._drop(name)
        for order, (name, geometry) in enumerate(ui.parts.items()):
            if name not in self._parts:
                self._parts[name] = self.node.attach_new_node(name)
                if fade:
                    self._fade_in(name, fade)
            part = self._parts[name]
            part.reparent_to(self.node, order)
            part.get_children().detach()
            part.attach_new_node(geometry)

    def _fade_in(self, name: str, seconds: float) -> None:
        part = self._parts[name]
        part.set_alpha_scale(0)
        self._fades[name] = LerpColorScaleInterval(part, seconds, (1, 1, 1, 1), (1, 1, 1, 0), blendType="easeOut")
        self._fades[name].start()

    def _drop(self, name: str) -> None:
        if fade := self._fades.pop(name, None):
            fade.pause()
        self._parts.pop(name).remove_node()

    def destroy(self) -> None:
        for name in list(self._parts):
            self._drop(name)
        self.node.remove_node()
