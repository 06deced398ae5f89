"""The partner as a teacher: it talks between tricks, and points at what to do."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.client.layout.fan import RAISE, touch_point
from game.client.layout.metrics import TOUCH, Rect
from game.client.layout.table import MARGIN, Side
from game.client.learning.lesson import Classmate, Prompt, Talk, lesson_record, prompt_for, talk_for
from game.client.menus.title import show_title
from game.client.offline.game import continue_or_start
from game.client.table.feature import Companion, Tool
from game.client.table.panels.bid import BidPanel
from game.client.table.screen import TableScreen
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.canvas import LINE_SPACING
from game.client.widgets.palette import Face
from game.client.widgets.ui import Ui
from game.engine import Action, Card, PlaceBid, PlayCard, Seat
from game.tables.local import LocalTable

if TYPE_CHECKING:
    from game.client.app import App


def start_guided_hand(app: App) -> None:
    app.change_settings(tutorial_done=True)
    app.stack.clear()
    app.show(TableScreen(app, LocalTable(lesson_record(), bot=Classmate), [Tutor]))


class Tutor(Companion):
    def __init__(self, screen: TableScreen) -> None:
        super().__init__(screen)
        self.talk: Talk | None = None
        self.prompt: Prompt | None = None
        self._heard: set[str] = set()

    def tools(self) -> list[Tool]:
        return [Tool("Skip", "fast-forward", partial(show_title, self.app), "escape")]

    def end_buttons(self) -> list[Tool]:
        play = Tool("Play a real game", "play", partial(continue_or_start, self.app))
        return [play, Tool("Home", "home", partial(show_title, self.app))]

    def holds(self) -> bool:
        talk = talk_for(self.screen.view)
        if self.talk is None and talk and talk.heading not in self._heard:
            self.talk = talk
            self.screen.reset_focus()
        return self.talk is not None

    def update(self) -> None:
        asked = self.screen.mode in ("Bidding", "Playing")
        if asked != (self.prompt is not None):
            self.prompt = prompt_for(self.screen.view) if asked else None
            self.screen.refresh()

    def refuses(self, action: Action) -> str | None:
        prompt = prompt_for(self.screen.view)
        if not prompt.firm or action == prompt.action:
            return None
        match prompt.action:
            case PlayCard(card=card):
                return f"For this lesson, play the {card.name}"
            case PlaceBid(bid=bid):
                return f"For this lesson, bid {bid}"
        return None

    def draw(self, ui: Ui) -> None:
        if self.talk:
            self._draw_talk(ui, self.talk)
        elif self.prompt and self.screen.mode in ("Bidding", "Playing"):
            self._draw_prompt(ui, self.prompt)

    def _draw_talk(self, ui: Ui, talk: Talk) -> None:
        middle = self.app.layout.middle
        width, size = (510, 17) if middle.h > 230 else (430, 14)
        text_width = width - 134
        text_height = len(ui.wrap(talk.words, text_width, size)) * size * LINE_SPACING
        rect = Rect.around(middle.cx, middle.cy - 4, width, max(140, text_height + 56))
        controls.panel(ui, rect)
        ui.text(talk.heading, rect.x + 18, rect.y + 26, size + 5, p.GOLD, Face.SERIF)
        ui.paragraph(talk.words, Rect(rect.x + 18, rect.y + 43, text_width, text_height), size)
        button = Rect(rect.right - 104, rect.bottom - TOUCH - 12, 92, TOUCH)
        controls.button(ui, button, "Got it", self._go_on, "primary", default=True)
        for card in talk.cards:
            self._point_at(ui, card)
        face = button.cx, (rect.y + button.y) / 2 + 1
        ui.disc(*face, 64, p.GOLD)
        ui.portrait(self.screen.table.players()[Seat.NORTH].portrait, *face, 60)

    def _go_on(self) -> None:
        if self.talk:
            self._heard.add(self.talk.heading)
        self.talk = None

    def _draw_prompt(self, ui: Ui, prompt: Prompt) -> None:
        """Speech from the partner's plate, in the one corner that the table leaves free."""
        layout = self.app.layout
        plate, size = layout.places[Side.TOP].plate, 15 if layout.middle.h > 230 else 13
        left, right = plate.right + 12, ui.safe.right - MARGIN - TOUCH - 10
        height = len(ui.wrap(prompt.words, right - left - 18, size, Face.SEMIBOLD)) * size * LINE_SPACING + 12
        rect = Rect(left, max(ui.safe.y + 6, plate.cy - height / 2), right - left, height)
        ui.glow(rect.moved(0, 2), 12, 10)
        for reach in (-5, -2.5, 0, 2.5, 5):
            ui.line([(left - 8, plate.cy), (left + 2, plate.cy + reach)], p.IVORY, 2.2)
        ui.box(rect, p.IVORY, 12)
        ui.paragraph(prompt.words, rect.inset(9, 6), size, p.INK, Face.SEMIBOLD)
        panel = self.screen.modes.panel
        if isinstance(prompt.action, PlayCard):
            self._point_at(ui, prompt.action.card)
        elif isinstance(prompt.action, PlaceBid) and isinstance(panel, BidPanel):
            name = "Bid" if panel.chosen == prompt.action.bid else str(prompt.action.bid)
            key = next(target.rect for target in ui.targets if target.name == name)
            ui.outline(key.inset(-3), p.GOLD_LIGHT, controls.RADIUS + 3, 3)

    def _point_at(self, ui: Ui, card: Card) -> None:
        cards, piles = self.screen.hand.cards, self.app.piles
        if card in cards and not piles.dragged:
            x, y = touch_point(self.app.layout, len(cards), cards.index(card))
            y -= 52 + (RAISE if card in piles.raised else 0) + (20 if ui.focused else 0)
            ui.glow(Rect.around(x, y, 28, 28), 14, 14, p.faded(p.GOLD, 0.5))
            ui.box(Rect.around(x, y, 24, 24), p.GOLD_LIGHT, 12, to=p.GOLD_DEEP)
            ui.icon("down", x, y + 1, 18, p.INK)
