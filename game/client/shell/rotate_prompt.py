"""Shown over everything while a phone is held upright."""

from __future__ import annotations

from game.client.shell.screen import Screen
from game.client.widgets import palette as p
from game.client.widgets.ui import Ui


class RotatePrompt(Screen):
    """Covers everything while a phone is held upright, and asks for it to be turned."""

    covers = True

    def draw(self, ui: Ui) -> None:
        x, y = ui.screen.centre
        ui.box(ui.screen, (*p.PANEL[:3], 255), to=(*p.PANEL_DEEP[:3], 255))
        ui.icon("rotate-phone", x, y - 60, 84, p.GOLD)
        ui.text("Turn your screen", x, y + 14, 26, p.GOLD, p.Face.SERIF, "centre")
        ui.text("Thirteen cards need the room.", x, y + 46, 15, p.IVORY, p.Face.REGULAR, "centre")

    def back(self) -> None:
        pass
