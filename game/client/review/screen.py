"""The review of one finished hand."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from itertools import groupby

from game.client.layout.metrics import TOUCH, Rect
from game.client.layout.review import lay_out_review
from game.client.layout.table import MARGIN, Side, side_of
from game.client.platform.audio import Effect
from game.client.review import notes
from game.client.review.cards import OpenCards, on_the_table
from game.client.review.practice import PracticeTable
from game.client.review.timeline import Pin, StepRange, timeline
from game.client.shell.context import Context
from game.client.shell.screen import Screen
from game.client.table import hud
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.ui import Ui
from game.coach.hands import hand_steps, try_again
from game.coach.par import hand_par
from game.coach.review import PLAYOUTS, Mistake, review
from game.engine import SEATS, Card, PassCards, PlayCard, Record, Reveal, Seat, view_for
from game.engine.record import Moment
from game.jobs import PolledJob
from game.profile.setup import Setup
from game.tables.table import Player
from game.text.numbers import signed

MOST_PINS = 8
STEP_SECONDS = 0.26


class ReviewScreen(Screen):
    """Steps through a finished hand with every card face up, and marks the costly decisions.

    Raises `SpadesError` for a hand that is not finished.
    """

    covers = uses_stage = True

    def __init__(
        self, ctx: Context, record: Record, hand: int, players: Mapping[Seat, Player], playouts: int = PLAYOUTS
    ) -> None:
        super().__init__(ctx)
        self._record, self._hand, self._players = record, hand, players
        self._seat = Setup.of(record).seat
        self._names = {seat: player.name for seat, player in players.items()} | {self._seat: "You"}
        self.steps = [step for step in hand_steps(record, hand) if self._worth_a_step(step)]
        self.at = 0
        self._moved = False
        self._layout = lay_out_review(ctx.metrics)
        self.cards: OpenCards | None = None
        self.analysis = PolledJob(lambda progress: review(record, hand, playouts=playouts, progress=progress))
        self.par = PolledJob(lambda progress: hand_par(record, hand, progress=progress))

    def _worth_a_step(self, step: Moment) -> bool:
        return not isinstance(step.action, Reveal) or step.action.seat is self._seat

    @property
    def mistakes(self) -> list[Mistake]:
        return self.analysis.result.mistakes if self.analysis.result else []

    @property
    def mistake(self) -> Mistake | None:
        """The one at this step."""
        return next((each for each in self.mistakes if each.action == self.steps[self.at].number), None)

    def _step_of(self, mistake: Mistake) -> int:
        return [step.number for step in self.steps].index(mistake.action)

    def go(self, at: int) -> None:
        at, self._moved = max(0, min(len(self.steps) - 1, at)), True
        if at != self.at:
            self.at = at
            self.ctx.audio.play(Effect.SELECT)
            self._lay(self.ctx.clock.motion(STEP_SECONDS))

    def _next_mistake(self) -> None:
        """Costliest first, and round again."""
        mistakes, here = self.mistakes, self.mistake
        self.go(self._step_of(mistakes[(mistakes.index(here) + 1) % len(mistakes) if here else 0]))

    def _lay(self, seconds: float) -> None:
        better = self.mistake.better if self.mistake else None
        raised: tuple[Card, ...] = better.cards if isinstance(better, PassCards) else ()
        if self.cards and self.has_stage:
            raised = (better.card,) if isinstance(better, PlayCard) else raised
            self.cards.show(self._layout, self.steps[self.at].after, raised, seconds)
        self.refresh()

    def stage_granted(self) -> None:
        self.cards = OpenCards(self.ctx, self.steps[0].after, self._seat)
        self._lay(0)

    def update(self) -> None:
        if self.cards and self.has_stage:
            self.cards.update()
        if self.par.changed():
            self.refresh()
        if self.analysis.changed():
            if self.mistakes and not self._moved:
                self._next_mistake()
            self._lay(self.ctx.clock.motion(STEP_SECONDS))

    def _try_again(self) -> None:
        """The player's own action is taken back. After anyone else's, play goes on from what is shown."""
        step = self.steps[self.at]
        own = getattr(step.action, "seat", None) is self._seat
        record = try_again(self._record, self._hand, step.number + (not own))
        self.ctx.stack.push(PracticeTable(self.ctx, record, self.steps[-1].after.history[-1]))

    def draw(self, ui: Ui) -> None:
        layout = self._layout
        controls.button(
            ui,
            Rect(ui.safe.x + MARGIN, ui.safe.y + 6, TOUCH, TOUCH),
            "back",
            "Back",
            self.close,
            icon="back",
            icon_only=True,
        )
        title = Rect(ui.safe.x + MARGIN + TOUCH + 6, ui.safe.y + 6, 170, TOUCH)
        ui.box(title, p.GLASS, controls.RADIUS)
        ui.outline(title, p.HAIRLINE, controls.RADIUS)
        ui.text(f"Review: hand {self._hand}", title.cx, title.cy, 19, p.GOLD, Face.SERIF, "centre")
        self._draw_note(ui)
        notes.draw_par(ui, layout.par, layout.zoom, self.par.result, self.par.fraction, solo=self._record.rules.solo)
        self._draw_bar(ui, layout.bar)
        self._draw_seats(ui)

    def _draw_seats(self, ui: Ui) -> None:
        state = self.steps[self.at].after
        # Sealed bids are shown too: nothing is hidden any more.
        view = replace(view_for(state, None), bids=state.bids, turn=getattr(self.steps[self.at].action, "seat", None))
        spots = {side: place.trick for side, place in self._layout.places.items()}
        table = self.ctx.layout
        places = {side: place._replace(trick=spots[side]) for side, place in table.places.items()}
        table = table._replace(places=places, trick_card=self._layout.trick_card)
        hud.trick_marks(ui, table, replace(view, seat=self._seat, plays=on_the_table(state)))
        faces = {}
        for seat in SEATS:
            side = side_of(seat, self._seat)
            rect = self._layout.places[side].plate
            if side is not Side.BOTTOM:
                faces[seat], rect = (rect.x + 15, rect.cy), rect._replace(x=rect.x + 36, w=rect.w - 36)
                ui.disc(*faces[seat], 34, p.GOLD_DEEP)
            hud.plate(ui, rect, view, seat, self._names[seat])
        for seat, (x, y) in faces.items():
            ui.portrait(self._players[seat].portrait, x, y, 31)

    def _draw_note(self, ui: Ui) -> None:
        rect, zoom = self._layout.note, self._layout.zoom
        if mistake := self.mistake:
            notes.draw_mistake(ui, rect, zoom, mistake, self.mistakes, self._names)
            return
        note = notes.draw_step(ui, rect, zoom, self.steps[self.at], self._names)
        if self.analysis.result:
            note.footer(notes.summary(self.analysis.result), p.WARNING if self.mistakes else p.GOOD)
        else:
            note.progress("Weighing your decisions…", self.analysis.fraction)

    def _draw_bar(self, ui: Ui, bar: Rect) -> None:
        at, last = self.at, len(self.steps) - 1
        earlier, later = bar._replace(w=TOUCH), bar._replace(x=bar.x + TOUCH + 4, w=TOUCH)
        controls.button(
            ui,
            earlier,
            "step-back",
            "Step back",
            (lambda: self.go(at - 1)) if at else None,
            icon="back",
            icon_only=True,
        )
        controls.button(
            ui,
            later,
            "step-on",
            "Step on",
            (lambda: self.go(at + 1)) if at < last else None,
            icon="forward",
            icon_only=True,
        )
        again = bar._replace(x=bar.right - 104, w=104)
        worst = again._replace(x=again.x - 88, w=84)
        track = bar._replace(x=later.right + 6, w=worst.x - later.right - 12)
        pins = [Pin(self._step_of(mistake), signed(-mistake.cost)) for mistake in self.mistakes[:MOST_PINS]]
        timeline(ui, track, self._stretches(), pins, at, self.go)
        label, jump = "Next" if self.mistake else "Costliest", self._next_mistake if self.mistakes else None
        controls.button(ui, worst, "next-mistake", label, jump, note="mistake", size=15)
        retry = self._try_again if at < last else None
        controls.button(ui, again, "try-again-from-here", "Try again", retry, "primary", note="from here", size=15)

    def _stretches(self) -> list[StepRange]:
        opening = "Bids" if self._record.rules.has_bids(self._hand) else ""

        def label(index: int) -> str:
            step = self.steps[index]
            return str(len(step.before.tricks) + 1) if isinstance(step.action, PlayCard) else opening

        runs = [(name, list(run)) for name, run in groupby(range(len(self.steps)), label)]
        return [StepRange(name, run[0], run[-1]) for name, run in runs]

    def resized(self) -> None:
        self._layout = lay_out_review(self.ctx.metrics)
        self._lay(0)

    def settings_changed(self) -> None:
        self._lay(0)

    def closed(self) -> None:
        self.analysis.cancel()
        self.par.cancel()
