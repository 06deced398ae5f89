"""Having a bot play for someone who holds the game up, and taking one's own seat back."""

from __future__ import annotations

from functools import partial
from time import monotonic

from game.client.layout.metrics import TOUCH, Rect
from game.client.layout.table import CARD_ASPECT, Side, side_of
from game.client.shell.context import Context
from game.client.shell.screen import Screen
from game.client.table.feature import TableFeature
from game.client.table.mode import Mode
from game.client.table.session import TableSession
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.portraits import badge, framed
from game.client.widgets.ui import Target, Ui
from game.engine import Seat
from game.tables.remote.room import TurnTiming
from game.tables.remote.table import RemoteTable
from game.tables.table import Message, Update

# A private table's host may do it at once, but a button on every turn would hurry people who are only thinking.
PATIENCE_SECONDS = 20
_BUTTON_WIDTH = 146


class PlayForThem(TableFeature):
    """Offers a button in the empty place of a seat that has held the game up."""

    def __init__(self, ctx: Context, session: TableSession, table: RemoteTable) -> None:
        super().__init__(ctx, session)
        self._table = table
        self._timing: TurnTiming | None = None
        self._allowed_from: float | None = None  # by the screen's clock
        self._moved_at = ctx.clock.now
        self._offered: Seat | None = None

    def receive(self, message: Message) -> None:
        if isinstance(message, Update):
            self._moved_at = self.ctx.clock.now

    def update(self) -> None:
        timing, now = self._table.timing, self.ctx.clock.now
        if timing is not self._timing:
            self._timing = timing
            self._allowed_from = None if timing.play_for is None else now + timing.play_for - monotonic()
        due = self._allowed_from is not None and now >= max(self._allowed_from, self._moved_at + PATIENCE_SECONDS)
        offered = timing.seat if due and self.session.mode is Mode.WAITING and self.session.caught_up else None
        if offered is not self._offered:
            self._offered = offered
            self.session.refresh()

    def draw(self, ui: Ui) -> None:
        if (seat := self._offered) is None:
            return
        layout, side = self.ctx.layout, side_of(seat, self.session.bottom)
        across = layout.trick_card * 0.62 + _BUTTON_WIDTH / 2
        down = layout.trick_card * CARD_ASPECT * 0.44 + TOUCH / 2
        dx, dy = {Side.LEFT: (-across, 0), Side.RIGHT: (across, 0), Side.TOP: (0, -down), Side.BOTTOM: (0, down)}[side]
        rect = Rect.around(*layout.centre, _BUTTON_WIDTH, TOUCH).moved(dx, dy)
        ui.glow(rect.moved(0, 3), controls.RADIUS, 14)
        ask, name = partial(self._table.ask, "play-for", seat=seat), self._table.room.seats[seat].name
        controls.button(ui, rect, "play-for-them", "Play for them", ask, "primary", icon="bot", size=15, value=name)


class ComeBack(TableFeature):
    """Keeps a `StandInScreen` open for as long as a bot stands in for the player."""

    def __init__(self, ctx: Context, session: TableSession, table: RemoteTable) -> None:
        super().__init__(ctx, session)
        self._table = table
        self._screen: StandInScreen | None = None

    def update(self) -> None:
        room = self._table.room
        if room.first_release or not room.stood_in_for or self._table.view().winner:
            self.close()
            return
        if self._screen is None:
            self._screen = StandInScreen(self.ctx, self._table)
            self.ctx.messages.line.hide()
            self.ctx.stack.push(self._screen)
        if self.session.mode is Mode.SCORE_SHEET:  # they come back to the game as it is now
            self.session.leave_sheet()

    def close(self) -> None:
        if self._screen:
            self._screen.close()
            self._screen = None


class StandInScreen(Screen):
    """Says that a bot is playing for the player, over one large button that takes the seat back."""

    def __init__(self, ctx: Context, table: RemoteTable) -> None:
        super().__init__(ctx)
        self._table = table

    def back(self) -> None:
        self._table.ask("resume")

    def draw(self, ui: Ui) -> None:
        room, rect = self._table.room, Rect.around(*self.ctx.layout.centre, 420, 176)
        controls.scrim(ui)
        controls.panel(ui, rect)
        if room.seat:
            framed(ui, room.seats[room.seat].portrait, rect.x + 46, rect.y + 42, 56, dim=True)
            badge(ui, "bot", rect.x + 66, rect.y + 60)
        ui.text("A bot is playing for you", rect.x + 92, rect.y + 32, 22, p.GOLD, Face.SERIF)
        ui.text("The game goes on, and your seat is kept.", rect.x + 92, rect.y + 58, 15, p.MUTED, Face.REGULAR)
        button = Rect(rect.x + 16, rect.bottom - 92, rect.w - 32, 76)
        face, ink = controls.button_face(ui, button, "im-back", "primary")
        ui.text("I’m back", *face.centre, 34, ink, Face.SERIF, "centre")
        controls.target(ui, Target("im-back", "I’m back", button, self.back, default=True))
