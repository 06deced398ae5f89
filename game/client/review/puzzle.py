"""A run of one-move puzzles: the position, the player's answer, and why it was right or wrong."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import partial

from game.client.input.command import Command
from game.client.platform.audio import Effect
from game.client.review.cards_out import cards_out_height, draw_cards_out
from game.client.review.note import Line, Note
from game.client.review.position import PositionScreen, cards_of
from game.client.review.words import NO_LINE
from game.client.shell.context import Context
from game.client.widgets import palette as p
from game.client.widgets.canvas import LINE_SPACING
from game.client.widgets.palette import Face
from game.client.widgets.ui import Ui
from game.coach import better_line
from game.coach.hands import names_in
from game.coach.practice import Practice
from game.coach.puzzles import Entry, GradedPuzzle, OwnPuzzle, Puzzle
from game.engine import Action, Phase, PlaceBid, Record, Seat, apply, view_for
from game.jobs import PolledJob
from game.profile.people import with_chosen_people
from game.profile.setup import Setup
from game.tables.local import seated
from game.tables.table import Player
from game.text.dates import day_name
from game.text.events import advice, told, won_trick
from game.text.numbers import counted

_QUESTIONS = {Phase.BIDDING: "Find a better bid.", Phase.EXCHANGE: "Find better cards to pass."}


def open_puzzles(ctx: Context, practice: Practice, entries: Sequence[Entry]) -> None:
    """Put the next of some puzzles to the player, if any is unsolved."""
    if found := _next(practice, entries, None):
        ctx.stack.push(PuzzleScreen(ctx, practice, entries, *found))


def _next(practice: Practice, entries: Sequence[Entry], besides: Entry | None) -> tuple[Entry, Puzzle] | None:
    while entry := practice.next_of(entries, besides):
        if puzzle := practice.load(entry):
            return entry, puzzle
        entries = [each for each in entries if each.game != entry.game]
    return None


def _players(ctx: Context, puzzle: Puzzle) -> Mapping[Seat, Player]:
    if isinstance(puzzle, GradedPuzzle):
        return seated(Setup.of(with_chosen_people(Setup(people=(3, 0, 5)).onto(Record()), ctx.settings)))
    names = names_in(puzzle.record)
    return {seat: Player(names[seat], player.portrait) for seat, player in seated(Setup.of(puzzle.record)).items()}


class PuzzleScreen(PositionScreen):
    """One puzzle of a run. The first answer counts; then all four hands turn up, and the play can be watched."""

    def __init__(
        self, ctx: Context, practice: Practice, entries: Sequence[Entry], entry: Entry, puzzle: Puzzle
    ) -> None:
        assert puzzle.state.turn is not None
        super().__init__(ctx, puzzle.state.turn, _players(ctx, puzzle))
        self._practice, self._entries, self.entry, self.puzzle = practice, entries, entry, puzzle
        self.answer: Action | None = None
        self._line: PolledJob[better_line.Line] | None = None
        self._watched: Action | None = None  # the move whose sequel is on the table
        self.ask(puzzle.state)

    @property
    def right(self) -> bool:
        return self.answer in self.puzzle.answers

    @property
    def _best(self) -> Action:
        return self.answer if self.answer and self.right else self.puzzle.answers[0]

    def chosen(self, action: Action) -> None:
        self.answer = action
        self._practice.answered(self.entry, right=self.right)
        badge = ("check", p.GOOD) if self.right else ("close", p.BAD)
        raised = () if self.right else cards_of(self._best)
        self.show(apply(self.puzzle.state, action)[0], raised=raised, thrown=action, badge=badge)
        self.ctx.audio.play(Effect.MADE if self.right else Effect.THUD)
        self.ctx.stack.set_focus(None)

    def _go_on(self) -> None:
        found = _next(self._practice, self._entries, self.entry)
        self.close()
        if found:
            self.ctx.stack.push(PuzzleScreen(self.ctx, self._practice, self._entries, *found))

    def _watch(self, action: Action) -> None:
        puzzle, self._watched = self.puzzle, action
        if isinstance(puzzle, GradedPuzzle):
            self.play_out(puzzle.state, puzzle.line_after(action))
        elif self._line is None:
            budget = self.ctx.reviews.playouts or better_line.PLAYOUTS
            self._line = PolledJob(partial(better_line.better_line, puzzle.record, puzzle.judgement, playouts=budget))
        elif line := self._line.result:
            self.play_out(line.steps[0].before, line.actions)

    def played(self, action: Action) -> None:
        state, speech = self.shown.state, self.ctx.speech
        speech.say(told(action, self.names))
        if state.tricks and not state.plays:
            speech.say(won_trick(state.tricks[-1].winner, self.names))

    def update(self) -> None:
        super().update()
        if self._line and self._line.changed():
            self.refresh()
            if self._line.failed:
                self._line = self._watched = None
                self.ctx.messages.say(NO_LINE)
            else:
                self._watch(self._best)

    def closed(self) -> None:
        if self._line:
            self._line.cancel()

    def draw_note(self, ui: Ui, note: Note) -> None:
        note.heading(self.entry.theme.label, self._source())
        if self.answer is None:
            self._draw_question(ui, note)
            return
        more = self._practice.next_of(self._entries, self.entry)
        note.buttons(Command("next-puzzle", "Next puzzle" if more else "Done", "forward", self._go_on), *self._shows())
        if self._line and self._line.result is None:
            note.progress("Playing the hand on…", self._line.fraction)
        if self._watched and (self._line is None or self._line.result):
            self._draw_sequel(note, self._watched)
        elif self.right:
            note.title("Right", p.GOOD, "check")
            note.write(*self._explanation())
        else:
            note.title("Not quite", p.BAD, "close")
            note.write(Line(f"{_capital(advice(self._best))}.", p.GOLD, Face.BOLD), *self._explanation())
        self._draw_tip(ui, note)

    def _draw_tip(self, ui: Ui, note: Note) -> None:
        """The theme's rule of thumb, where the screen has room for it."""
        zoom, tip, room = note.zoom, self.entry.theme.tip, note.room
        height = (len(ui.wrap(tip, room.w - 20 * zoom, 13 * zoom)) * 13 * LINE_SPACING + 34) * zoom
        if height + 20 <= room.h:
            ui.box(well := room._replace(y=room.bottom - height - 6, h=height), p.WELL, 8)
            ui.text("Rule of thumb", well.x + 10 * zoom, well.y + 14 * zoom, 11 * zoom, p.GOLD)
            ui.paragraph(tip, well.inset(10 * zoom, 0).moved(0, 25 * zoom), 13 * zoom, p.MUTED)

    def _source(self) -> str:
        entry, puzzle = self.entry, self.puzzle
        again = " · again" if self.answer is None and self._practice.attempts(entry).misses else ""
        if isinstance(puzzle, GradedPuzzle):
            return f"Puzzle {entry.number} · {entry.grade}{again}"
        date = Setup.of(puzzle.record).date
        return f"Your game{f' of {day_name(datetime.fromisoformat(date))}' if date else ''}{again}"

    def _draw_question(self, ui: Ui, note: Note) -> None:
        puzzle, view = self.puzzle, view_for(self.puzzle.state, self.seat)
        room, height = note.room, cards_out_height(note.zoom) if view.phase is Phase.PLAYING else 0
        note.room = room._replace(h=room.h - height - 4)
        if isinstance(puzzle, GradedPuzzle):
            note.write(Line(puzzle.goal.task(self.seat, self.names), face=Face.SEMIBOLD))
        else:
            question = _QUESTIONS.get(view.phase, "Find a better card.")
            lost = Line(f"Here you lost about {counted(self.entry.cost, 'point')}. {question}", face=Face.SEMIBOLD)
            note.write(lost, *([] if height else [Line(self.entry.theme.tip, p.MUTED)]))
        if height:
            top = min(note.room.y + 8, room.bottom - height)
            draw_cards_out(ui, room._replace(y=top, h=height), note.zoom, view, self.names)

    def _explanation(self) -> list[Line]:
        puzzle = self.puzzle
        if isinstance(puzzle, GradedPuzzle):
            return [Line(puzzle.why(self.names))]
        judgement = puzzle.judgement
        then = f"In the game, {_uncapital(told(judgement.played, self.names))}."
        if self.right and self.answer != judgement.better:
            then = f"As good as the coach’s choice: {advice(judgement.better)}. {then}"
        return [Line(judgement.reason), Line(then, p.MUTED)]

    def _shows(self) -> list[Command]:
        """The buttons that play the hand on."""
        if isinstance(self.puzzle, OwnPuzzle):
            return [Command("watch-best", "Watch the better line", "play", partial(self._watch, self._best))]
        if self.answer is None or isinstance(self.answer, PlaceBid):
            return []
        best = partial(self._watch, self._best)
        if self.right:
            return [Command("watch-best", "Watch it played", "play", best)]
        mine = Command("watch-mine", "Watch yours", "", partial(self._watch, self.answer))
        return [mine, Command("watch-best", "Watch best", "", best)]

    def _draw_sequel(self, note: Note, watched: Action) -> None:
        puzzle, right = self.puzzle, watched in self.puzzle.answers
        note.title(
            "The better line" if right else "Your card", p.GOOD if right else p.BAD, "check" if right else "close"
        )
        if isinstance(puzzle, GradedPuzzle):
            outcome = puzzle.goal.outcome(self.seat, self.names, reached=right)
            note.write(Line(outcome, face=Face.SEMIBOLD), Line(puzzle.why(self.names), p.MUTED))
        elif self._line and (line := self._line.result):
            note.write(Line(f"{_capital(advice(line.actions[0]))}.", p.GOLD, Face.BOLD), Line(line.summary))


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def _uncapital(words: str) -> str:
    return words[:1].lower() + words[1:]
