"""The coach's two notes: what happened at this step, and how the hand compares with par."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from game.client.layout.metrics import Rect
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.canvas import LINE_SPACING
from game.client.widgets.palette import Face
from game.client.widgets.ui import Ui
from game.coach.par import Par
from game.coach.review import Mistake, Review
from game.engine import Action, PassCards, PlayCard, Seat
from game.engine.record import Moment
from game.text.events import better_choice, told
from game.text.numbers import counted, signed

_SIZES = (15, 14, 13, 12, 11)
_FOOT = 30


class Line(NamedTuple):
    """A paragraph of a note, with its colour and type face."""

    words: str
    colour: p.Colour = p.IVORY
    face: Face = Face.REGULAR


def summary(review: Review) -> str:
    """A review in one line: how many decisions were mistakes, and what they cost."""
    if not review.mistakes:
        return f"No clear mistake in {counted(review.decisions, 'decision')}"
    cost = sum(mistake.cost for mistake in review.mistakes)
    return f"{len(review.mistakes)} of {counted(review.decisions, 'decision')} cost about {cost} points"


class Note:
    """A panel that is written from the top down, in type that grows with the screen."""

    def __init__(self, ui: Ui, rect: Rect, zoom: float, title: str, colour: p.Colour = p.GOLD) -> None:
        self._ui, self._zoom = ui, zoom
        ui.glow(rect.moved(0, 3), 14, 14)
        ui.box(rect, p.PANEL, 12, to=p.PANEL_DEEP)
        ui.outline(rect, p.BRASS if colour == p.GOLD else colour, 12)
        self._room = rect.inset(11 * zoom, 8 * zoom)
        self._y = self._room.y + 21 * zoom
        ui.text(title, self._room.x, self._room.y + 9 * zoom, 16 * zoom, colour, Face.SERIF, fit=self._room.w)

    def corner(self, words: str) -> None:
        room = self._room
        self._ui.text(words, room.right, room.y + 9 * self._zoom, 12 * self._zoom, p.MUTED, align="right")

    def write(self, *lines: Line, keep_free: float = 0) -> None:
        """The rest of the note, in the largest type that fits."""
        ui, room = self._ui, self._room
        height = room.bottom + 3 - keep_free * self._zoom - self._y
        for size in (each * self._zoom for each in _SIZES):
            if sum(len(ui.wrap(words, room.w, size, face)) for words, _, face in lines) * size * LINE_SPACING <= height:
                break
        for words, colour, face in lines:
            self._y += ui.paragraph(words, room._replace(y=self._y), size, colour, face)

    def row(self, label: str, cells: tuple[str, str, str], colour: p.Colour, size: float) -> None:
        room, zoom = self._room, self._zoom
        y = self._y + size * zoom * 0.6
        self._ui.text(label, room.x, y, size * zoom, colour)
        for n, cell in enumerate(reversed(cells)):
            self._ui.text(cell, room.right - n * room.w * 0.24, y, size * zoom, colour, align="right")
        self._y += size * zoom * 1.3

    def footer(self, words: str, colour: p.Colour) -> None:
        room = self._room
        controls.rule(self._ui, room.x, room.bottom - 21 * self._zoom, room.w)
        self._ui.text(words, room.x, room.bottom - 8 * self._zoom, 12 * self._zoom, colour, fit=room.w)

    def progress(self, words: str, fraction: float) -> None:
        room = self._room
        self._ui.text(words, room.x, room.bottom - 24, 13 * self._zoom, p.MUTED, Face.REGULAR)
        controls.progress(self._ui, Rect(room.x, room.bottom - 10, room.w, 6), fraction)


def draw_mistake(
    ui: Ui, rect: Rect, zoom: float, mistake: Mistake, among: list[Mistake], names: Mapping[Seat, str]
) -> None:
    """Draw the note for a costly decision: what was played, what was better, and why."""
    note = Note(ui, rect, zoom, f"Cost about {mistake.cost} points", p.BAD)
    note.corner(f"{among.index(mistake) + 1} of {len(among)}")
    better = Line(better_choice(mistake.better), p.GOLD, Face.BOLD)
    note.write(Line(f"{told(mistake.played, names)}.", p.MUTED), better, Line(f"{mistake.reason}."))


def draw_step(ui: Ui, rect: Rect, zoom: float, step: Moment, names: Mapping[Seat, str]) -> Note:
    """Draw the note for an ordinary step, and return it so that a footer can be added."""
    action, state = step.action, step.after
    if isinstance(action, PlayCard):
        title = f"Trick {len(step.before.tricks) + 1}"
    else:
        title = "The exchange" if isinstance(action, PassCards) else "The bids" if step.number else "The deal"
    note = Note(ui, rect, zoom, title)
    words = told(action, names) if isinstance(action, Action) else f"{names[state.dealer][:12]} dealt"
    if isinstance(action, PlayCard) and not state.plays:
        words += f".\n{names[state.tricks[-1].winner][:12]} won the trick"
    elif not step.number:
        words += ". Use the arrows, or drag the timeline"
    note.write(Line(f"{words}."), keep_free=_FOOT)
    return note


def draw_par(ui: Ui, rect: Rect, zoom: float, par: Par | None, fraction: float, *, solo: bool) -> None:
    """Draw the note that compares the hand with par, or the progress toward it."""
    note = Note(ui, rect, zoom, "Was it the cards, or you?")
    if par is None:
        note.write(Line("Par is what the expert scores in your seat, with the same cards."), keep_free=_FOOT)
        note.progress("The expert is playing your hand…", fraction)
        return
    note.row("", ("Own", "Best rival", "Margin") if solo else ("Us", "Them", "Margin"), p.MUTED, 11)
    for label, points, colour in (("You", par.yours, p.IVORY), ("Par", par.expert, p.GOLD)):
        note.row(label, (signed(points.ours), signed(points.theirs), signed(points.margin)), colour, 15)
    note.write(Line(par.verdict))
