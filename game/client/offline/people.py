"""Choosing the player's own portrait, their partner and their opponents."""

from __future__ import annotations

from functools import partial

from game.client.layout.metrics import TOUCH, Point, Rect
from game.client.layout.table import Side
from game.client.shell.context import Context
from game.client.shell.screen import Screen
from game.client.widgets import controls, form
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.portraits import badge, framed, rim, shade
from game.client.widgets.ui import SELECTED, Role, Target, Ui
from game.jobs import PolledJob, Progress
from game.profile.people import PartnerRecord, chosen_people, own_portrait, partner_records
from game.text.expressions import Expression
from game.text.personalities import PERSONALITIES
from game.wire.people import PEOPLE

_ROLES = {Side.BOTTOM: "You", Side.LEFT: "Left opponent", Side.TOP: "Partner", Side.RIGHT: "Right opponent"}
_ASKS = {
    Side.BOTTOM: "Choose your own portrait",
    Side.LEFT: "Choose the opponent on your left",
    Side.TOP: "Choose your partner",
    Side.RIGHT: "Choose the opponent on your right",
}
_ANYONE = "Anyone"
_ACROSS = 6


class PeopleScreen(Screen):
    """A small table on which the player picks a seat, beside the twelve people who might take it."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._side = Side.TOP
        self._playing = ctx.profile.load_game() is not None
        self._records: PolledJob[list[PartnerRecord]] = PolledJob(self._read_records)

    def _read_records(self, progress: Progress) -> list[PartnerRecord]:
        history = self.ctx.profile.history
        return partner_records(history, history.games(progress.report), progress.report)

    def update(self) -> None:
        if self._records.changed() and self._records.result is not None:
            self.refresh()

    def closed(self) -> None:
        self._records.cancel()

    @property
    def _seated(self) -> dict[Side, int | None]:
        settings = self.ctx.settings
        return dict(zip(Side, (own_portrait(settings), *chosen_people(settings)), strict=True))

    def draw(self, ui: Ui) -> None:
        room = form.page(ui, "Your people", self.close)
        table = room._replace(w=room.w * 0.39)
        choices = Rect(table.right + 14, room.y, room.w - table.w - 14, room.h)
        ui.text(_ASKS[self._side], choices.x + 6, room.y - 27, 16, p.IVORY)
        card = Rect(choices.x, choices.bottom - room.h * 0.32, choices.w, room.h * 0.32)
        self._draw_table(ui, table)
        self._draw_people(ui, choices._replace(h=choices.h - card.h - 8))
        self._draw_card(ui, card)

    def _draw_table(self, ui: Ui, room: Rect) -> None:
        size = min(room.h * 0.235, 84)
        reach_x, reach_y = room.w / 2 - 46, room.h / 2 - size / 2 - 12
        centre = Point(room.cx, room.cy - 9)
        felt = Rect.around(*centre, 2 * reach_x + 10, 2 * reach_y - 24)
        ui.glow(felt.moved(0, 6).inset(-8), felt.h, 20)
        ui.box(felt.inset(-9), (104, 62, 34, 255), felt.h, to=(58, 32, 18, 255))
        ui.box(felt, p.FELT, felt.h, to=p.FELT_DEEP)
        ui.outline(felt, p.BRASS, felt.h)
        ui.icon("spade", *centre, size * 0.5, p.faded(p.GOLD, 0.22))
        offsets = ((0, reach_y), (-reach_x, 0), (0, -reach_y), (reach_x, 0))
        for (side, face), (across, down) in zip(self._seated.items(), offsets, strict=True):
            self._draw_seat(ui, side, face, Point(centre.x + across, centre.y + down), size)

    def _draw_seat(self, ui: Ui, side: Side, face: int | None, at: Point, size: float) -> None:
        id, here = f"seat.{side.name.lower()}", side is self._side
        _draw_person(ui, face, at, size, lit=here or ui.pressed == id)
        words = "Opponent" if side in (Side.LEFT, Side.RIGHT) else _ROLES[side]
        tag = Rect.around(at.x, at.y + size / 2 + 8, ui.measure(words, 13, Face.BOLD) + 20, 22)
        ui.box(tag, p.GOLD_LIGHT if here else p.PANEL_DEEP, 11, to=p.GOLD_DEEP if here else None)
        ui.outline(tag, p.BRASS, 11)
        ui.text(words, *tag.centre, 13, p.INK if here else p.IVORY, Face.BOLD, "centre")
        name = _ANYONE if face is None else PEOPLE[face]
        value = f"{name}, {SELECTED}" if here else name
        rect = Rect(at.x - 42, at.y - size / 2, 84, size + 19)
        controls.target(
            ui, Target(id, _ROLES[side], rect, partial(self._pick_seat, side), Role.TAB, value, default=here)
        )

    def _draw_people(self, ui: Ui, grid: Rect) -> None:
        seated = self._seated
        cells = [cell for row in grid.rows(len(PEOPLE) // _ACROSS, 2) for cell in row.columns(_ACROSS, 2)]
        size = min(cells[0].w - 10, cells[0].h - 26)
        places = [Point(cell.cx, cell.cy - 9) for cell in cells]
        chosen, own = seated[self._side], None if self._side is Side.BOTTOM else seated[Side.BOTTOM]
        # The rims, the faces and the words are each drawn together, since a change of texture costs a draw call.
        sizes = [rim(ui, *at, size, lit=n == chosen or ui.pressed == f"person.{n + 1}") for n, at in enumerate(places)]
        for n, at in enumerate(places):
            ui.portrait(n, *at, sizes[n], shade(dim=n == own))
        for n, (cell, at) in enumerate(zip(cells, places, strict=True)):
            side = next((side for side, face in seated.items() if face == n), None)
            name = "You" if side is Side.BOTTOM else PEOPLE[n]
            ui.text(name, at.x, at.y + size / 2 + 11, 13, p.GOLD if n == chosen else p.MUTED, align="centre")
            if side is not None:
                badge(ui, "check" if n == chosen else "spade", at.x + size * 0.36, at.y + size * 0.34, 20)
            value = SELECTED if n == chosen else "" if side is None else _ROLES[side]
            choose = None if n == own else partial(self._choose, n)
            controls.target(
                ui, Target(f"person.{n + 1}", PEOPLE[n], cell, choose, Role.OPTION, value, enabled=n != own)
            )

    def _draw_card(self, ui: Ui, card: Rect) -> None:
        face, size = self._seated[self._side], min(card.h - 14, card.w * 0.19)
        ui.box(card, p.WELL, 12)
        _draw_person(ui, face, Point(card.x + 8 + size / 2, card.cy), size, expression=Expression.DELIGHTED)
        name, about, note = self._words(face)
        x, large = card.x + size + 20, card.h > 100 and card.w > 480
        ui.text(name, x, card.cy - (32 if large else 24), 24 if large else 21, p.GOLD, Face.SERIF)
        ui.text(about, x, card.cy + 6, 15 if large else 14, face=Face.REGULAR, fit=card.right - x - 6)
        ui.text(
            note, x, card.cy + (31 if large else 26), 14 if large else 13, p.MUTED, Face.REGULAR, fit=card.right - x
        )
        if face is not None and self._side is not Side.BOTTOM:
            rect = Rect(card.right - 158, card.y, 158, TOUCH)
            pill = rect.inset(7)
            ui.box(pill, p.KEY, pill.h / 2, to=p.KEY_DEEP)
            ui.outline(pill, p.GOLD if ui.pressed == "anyone" else p.HAIRLINE, pill.h / 2)
            ui.icon("refresh", pill.x + 18, pill.cy, 16, p.GOLD)
            ui.text("Leave it to chance", pill.x + 31, pill.cy, 13)
            controls.target(ui, Target("anyone", "Leave it to chance", rect, partial(self._choose, None)))

    def _words(self, face: int | None) -> tuple[str, str, str]:
        """The name of whoever has the picked seat, a line about them, and a note."""
        later = (
            "Takes this seat from your next game" if self._playing else "Plays at the level that you set in New game"
        )
        if face is None:
            return _ANYONE, "Someone is drawn for this seat at each new game", "Tap a face to keep the seat for them"
        if self._side is Side.BOTTOM:
            return "You", "Your portrait in every game, and with friends", "No bot will ever wear it"
        record = next((each for each in self._records.result or () if each.name == PEOPLE[face]), None)
        together = f"As partners, you have {record.words.lower()}" if record else later
        return PEOPLE[face], PERSONALITIES[PEOPLE[face]].about, together

    def _pick_seat(self, side: Side) -> None:
        self._side = side

    def _choose(self, face: int | None) -> None:
        """Seat someone. If they had another seat, whoever had this one takes that; the player's old face takes none."""
        seated, displaced = self._seated, None if self._side is Side.BOTTOM else self._seated[self._side]
        moved = {side: displaced for side, each in seated.items() if face is not None and each == face}
        own, *people = (seated | moved | {self._side: face}).values()
        self.ctx.change_settings(portrait=own, people=tuple(people))


def _draw_person(
    ui: Ui, face: int | None, at: Point, size: float, *, lit: bool = False, expression: Expression = Expression.CALM
) -> None:
    """Draw a framed portrait, or a question mark for a seat that is left to chance."""
    if face is not None:
        framed(ui, face, *at, size, lit=lit, expression=expression)
        return
    inner = rim(ui, *at, size, lit=lit)
    ui.box(Rect.around(*at, inner, inner), p.KEY, inner, to=p.PANEL_DEEP)
    ui.text("?", *at, size * 0.5, p.GOLD, Face.SERIF, "centre")
