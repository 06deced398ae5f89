"""The partner as a teacher: it talks between tricks, and points at what to do."""

from __future__ import annotations

from functools import partial

from game.client.input.command import Command
from game.client.layout.fan import RAISE, touch_point
from game.client.layout.metrics import TOUCH, Rect
from game.client.layout.table import MARGIN, Side
from game.client.learning.lesson import PARTNER, Lesson, Prompt, Talk
from game.client.learning.lessons import FIRST_LESSON, NIL_LESSON
from game.client.shell.context import Context
from game.client.table.feature import TableFeature
from game.client.table.mode import Mode
from game.client.table.screen import TableScreen
from game.client.table.session import TableSession
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.canvas import LINE_SPACING
from game.client.widgets.palette import Face
from game.client.widgets.ui import Ui
from game.engine import Action, Card, PlaceBid, PlayCard
from game.profile.people import with_chosen_people
from game.tables.local import LocalTable
from game.text.names import card_name
from game.text.standing import suit_to_follow


def start_lesson(ctx: Context, lesson: Lesson) -> None:
    """Close every screen, and sit down to a lesson."""
    ctx.change_settings(tutorial_done=True)
    table = LocalTable(with_chosen_people(lesson.record(), ctx.settings), bot=lambda: lesson, deal=lesson.deal)
    ctx.show(TableScreen(ctx, table, [partial(Tutor, lesson=lesson)]))


class Tutor(TableFeature):
    """Teaches a lesson: it explains between tricks, points at each move, and refuses others in a hand's opening."""

    def __init__(self, ctx: Context, session: TableSession, lesson: Lesson) -> None:
        super().__init__(ctx, session)
        self.lesson = lesson
        self.talk: Talk | None = None
        self.prompt: Prompt | None = None
        self._heard: set[tuple[int, str]] = set()  # by hand and heading

    def toolbar(self) -> list[Command]:
        return [Command("skip", "Skip", "fast-forward", self.ctx.navigator.go_home, "escape")]

    def end_buttons(self) -> list[Command]:
        go = self.ctx.navigator
        more = Command("lesson-2", "Lesson 2: nil", "hint", partial(start_lesson, self.ctx, NIL_LESSON), order=1)
        if self.lesson is not FIRST_LESSON:
            more = Command("practice", "Practice", "star", self._practise, order=1)
        play = Command("play-a-real-game", "Play a real game", "play", go.play)
        return [play, more, Command("home", "Home", "home", go.go_home, order=2)]

    def _practise(self) -> None:
        self.ctx.navigator.go_home()
        self.ctx.navigator.open_practice()

    def holds(self) -> bool:
        view = self.session.view
        if self.talk is None:
            due = (talk for talk in self.lesson.talks_for(view) if (view.hand_number, talk.heading) not in self._heard)
            if talk := next(due, None):
                self.talk = talk
                self._heard.add((view.hand_number, talk.heading))
                self.session.reset_focus()
        return self.talk is not None

    def update(self) -> None:
        asked = self.session.mode in (Mode.BIDDING, Mode.PLAYING)
        if asked != (self.prompt is not None):
            self.prompt = self.lesson.prompt_for(self.session.view) if asked else None
            self.session.refresh()

    def refuses(self, action: Action) -> str | None:
        prompt = self.lesson.prompt_for(self.session.view)
        if not prompt.firm or action == prompt.action:
            return None
        match prompt.action:
            case PlayCard(card=card):
                return f"For this lesson, play the {card_name(card)}"
            case PlaceBid(bid=bid):
                return f"For this lesson, bid {bid}"
        return None

    def captions(self) -> bool:
        """Keeps "Play any card" off the felt while only one card is let through."""
        view = self.session.view
        return bool(self.prompt and self.prompt.firm and view.plays and not suit_to_follow(view))

    def draw(self, ui: Ui) -> None:
        if self.talk:
            self._draw_talk(ui, self.talk)
        elif self.prompt and self.session.mode in (Mode.BIDDING, Mode.PLAYING):
            self._draw_prompt(ui, self.prompt)

    def _draw_talk(self, ui: Ui, talk: Talk) -> None:
        middle = self.ctx.layout.middle
        width, size = (510, 17) if middle.h > 230 else (430, 14)
        text_width = width - 134
        size = ui.larger_within(size, talk.words, text_width, middle.h - 56)
        text_height = len(ui.wrap(talk.words, text_width, size)) * size * LINE_SPACING
        rect = Rect.around(middle.cx, middle.cy - 4, width, max(140, text_height + 56))
        controls.panel(ui, rect)
        ui.text(talk.heading, rect.x + 18, rect.y + 26, size + 5, p.GOLD, Face.SERIF)
        ui.paragraph(talk.words, Rect(rect.x + 18, rect.y + 43, text_width, text_height), size)
        button = Rect(rect.right - 104, rect.bottom - TOUCH - 12, 92, TOUCH)
        controls.button(ui, button, "got-it", "Got it", self._go_on, "primary", default=True)
        for card in talk.cards:
            self._point_at(ui, card)
        face = button.cx, (rect.y + button.y) / 2 + 1
        ui.disc(*face, 64, p.GOLD)
        ui.portrait(self.session.table.players()[PARTNER].portrait, *face, 60)

    def _go_on(self) -> None:
        self.talk = None

    def _draw_prompt(self, ui: Ui, prompt: Prompt) -> None:
        """Speech from the partner's plate, in the one corner that the table leaves free."""
        layout = self.ctx.layout
        plate, size = layout.places[Side.TOP].plate, 15 if layout.middle.h > 230 else 13
        left, right = plate.right + 12, ui.safe.right - MARGIN - TOUCH - 10
        size = ui.larger_within(size, prompt.words, right - left - 18, 80, Face.SEMIBOLD)
        height = len(ui.wrap(prompt.words, right - left - 18, size, Face.SEMIBOLD)) * size * LINE_SPACING + 12
        rect = Rect(left, max(ui.safe.y + 6, plate.cy - height / 2), right - left, height)
        ui.glow(rect.moved(0, 2), 12, 10)
        for reach in (-5, -2.5, 0, 2.5, 5):
            ui.line([(left - 8, plate.cy), (left + 2, plate.cy + reach)], p.IVORY, 2.2)
        ui.box(rect, p.IVORY, 12)
        ui.paragraph(prompt.words, rect.inset(9, 6), size, p.INK, Face.SEMIBOLD)
        if isinstance(prompt.action, PlayCard):
            self._point_at(ui, prompt.action.card)
        elif isinstance(prompt.action, PlaceBid):
            id = "bid" if self.session.selection.bid == prompt.action.bid else f"bid.{prompt.action.bid}"
            key = next(target.rect for target in ui.targets if target.id == id)
            ui.outline(key.inset(-3), p.GOLD_LIGHT, controls.RADIUS + 3, 3)

    def _point_at(self, ui: Ui, card: Card) -> None:
        cards, piles = self.ctx.stage.piles.own_cards, self.ctx.stage.piles
        if card in cards and not piles.dragged:
            x, y = touch_point(self.ctx.layout, len(cards), cards.index(card))
            y -= 52 + (RAISE if card in piles.raised else 0) + (20 if ui.focused else 0)
            ui.glow(Rect.around(x, y, 28, 28), 14, 14, p.faded(p.GOLD, 0.5))
            ui.box(Rect.around(x, y, 24, 24), p.GOLD_LIGHT, 12, to=p.GOLD_DEEP)
            ui.icon("down", x, y + 1, 18, p.INK)
