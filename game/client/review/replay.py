"""A reviewed game on the table, a step at a time, which asks for each better move before it shows it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.client.input.command import Command
from game.client.layout.metrics import Rect
from game.client.platform.audio import Effect
from game.client.review import words
from game.client.review.better_line import BetterLineScreen
from game.client.review.graph import Graph
from game.client.review.note import Line, Note
from game.client.review.position import PositionScreen, cards_of
from game.client.review.practice import PracticeTable
from game.client.review.replay_notes import draw_bids_compared, draw_foot, write_question, write_step
from game.client.review.session import ReviewSession
from game.client.review.step_bar import step_bar, step_of_key
from game.client.shell.context import Context
from game.client.widgets import controls
from game.client.widgets.ui import Ui
from game.coach.findings import Grade, Judgement
from game.coach.hands import hand_steps, try_again
from game.engine import Action, PassCards, apply
from game.engine.record import Moment
from game.text.numbers import percent


class ReplayScreen(PositionScreen):
    """Steps through a review's hands from step `at`, and tells `left_at` where the player stopped.

    On a `tour` its main button leads through the moments that mattered, and otherwise through every finding.
    """

    def __init__(
        self, ctx: Context, session: ReviewSession, at: int, left_at: Callable[[int], object], *, tour: bool
    ) -> None:
        super().__init__(ctx, session.seat, session.players)
        self.session, self.at, self._left_at, self._tour = session, at, left_at, tour
        self._steps, self._revision = session.timeline.steps, session.revision
        self._guess: Action | None = None  # the player's last answer at this step
        self._visit(at)

    @property
    def step(self) -> Moment:
        return self._steps[self.at]

    @property
    def finding(self) -> Judgement | None:
        """The mistake or good play at this step."""
        return self.session.marked.get(self.at)

    def go(self, at: int) -> None:
        """Move to a step, with every hand face up."""
        at = max(0, min(len(self._steps) - 1, at))
        if at != self.at or self.playing_out:
            onward, self.at, self._guess = at == self.at + 1, at, None
            if not onward:
                self.ctx.audio.play(Effect.SELECT)
            self._show_step(thrown=onward)

    def _visit(self, at: int) -> None:
        """Move to a step, and ask for its better move if that is still a secret."""
        self.at, self._guess = at, None
        if self.session.unanswered(at):
            self.ask(self.session.before(at))
        else:
            self._show_step()

    def _show_step(self, *, thrown: bool = False) -> None:
        step, finding = self.step, self.finding
        better = finding.better if finding and finding.cost and not self.session.unanswered(self.at) else None
        # A pass is shown before it is made, while the better cards are all still in the hand.
        state = step.before if isinstance(better, PassCards) else step.after
        move = step.action if thrown and isinstance(step.action, Action) else None
        self.show(state, raised=cards_of(better), thrown=move, badge=words.look(finding) if finding else None)

    def chosen(self, action: Action) -> None:
        assert self.finding is not None
        before, self._guess = self.session.before(self.at), action
        if not any(_same(action, answer) for answer in (self.finding.better, *self.finding.answers)):
            self.ctx.audio.play(Effect.THUD)
            self.ctx.speech.say("Try again")  # the note may say so already
            self.ask(before)
            return
        self.session.answered.add(self.at)
        self.ctx.audio.play(Effect.TRICK)
        if isinstance(action, PassCards):
            self.show(before, raised=action.cards)
        else:
            self.show(apply(before, action)[0], thrown=action, badge=words.RIGHT)
        self.ctx.stack.set_focus(None)

    def _reveal(self) -> None:
        self.session.answered.add(self.at)
        self._guess = None
        self._show_step(thrown=self.chooser is not None)
        self.ctx.stack.set_focus(None)

    def _play_on(self) -> None:
        """Play the hand on as it went, up to its next finding."""
        step, ahead = self.step, (self._steps[at] for at in self.session.marked if at > self.at)
        last = min((each.number for each in ahead if each.hand == step.hand), default=None)
        rest = hand_steps(self.session.record, step.hand)[step.number + 1 : last and last + 1]
        self._guess = None
        self.play_out(step.after, [each.action for each in rest if isinstance(each.action, Action)])

    def played(self, action: Action) -> None:
        self.at += action == self._steps[self.at + 1].action
        if not self.playing_out:
            self._show_step()

    def _try_again(self) -> None:
        """The player's own action is taken back. After anyone else's, play goes on from what is shown."""
        step, record = self.step, self.session.record
        own = getattr(step.action, "seat", None) is self.seat
        real = hand_steps(record, step.hand)[-1].after.history[-1]
        self.ctx.stack.push(PracticeTable(self.ctx, try_again(record, step.hand, step.number + (not own)), real))

    def _show_better_line(self) -> None:
        if self.finding:
            self.ctx.stack.push(BetterLineScreen(self.ctx, self.session, self.at, self.shown))

    def update(self) -> None:
        super().update()
        if self._revision != self.session.revision:
            self._revision = self.session.revision
            if not (self.chooser or self.playing_out or self._guess):
                self._show_step()
            self.refresh()

    def closed(self) -> None:
        self._left_at(self.at)

    def key(self, name: str) -> bool:
        if self.chooser:
            return super().key(name)
        timeline = self.session.timeline
        if name in ("page_up", "page_down"):
            self.go(timeline.next_trick(self.at, 1 if name == "page_down" else -1))
        elif step := step_of_key(self.ctx, name):
            self.go(self.at + step)
        else:
            return False
        return True

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if self.chooser:
            return
        if self.finding and not self.playing_out:
            found, secret = self._guess, bool(self.session.unanswered(self.at))
            with ui.spoken_as(""):  # the note has both
                draw_bids_compared(ui, self.layout, self.finding, found, secret=secret)
        well = step_bar(ui, self.layout.bar, self.at, len(self._steps), self.go)
        pad = min(well.h * 0.16, 12)
        plot = Rect(well.x + 10, well.y + pad, well.w - 20, well.h - 14 - pad * 1.5)
        graph = Graph(self.session, plot, self.step.hand)
        graph.draw(ui, self.at, min(13 + (well.h - 44) * 0.2, 21))
        controls.target(ui, graph.target(well, self.at, self.go, lambda step: self.go(self.at + step), None))

    def draw_note(self, ui: Ui, note: Note) -> None:
        session, finding = self.session, self.finding
        note.heading(words.place(self.step), self._subheading())
        answer = Command("show-answer", "Show the answer", "eye", self._reveal)
        if self.chooser and finding:
            note.buttons(None, answer)
            write_question(note, finding, self._guess)
        elif self.playing_out:
            note.buttons(Command("play-on", "Pause", "pause", partial(self.go, self.at)))
            note.write(Line(words.happened(self.step.action, self.step.after, self.names)))
        else:
            if finding and session.unanswered(self.at):
                note.buttons(
                    Command("find", words.task(finding.played), "search", partial(self._visit, self.at)), answer
                )
            else:
                note.buttons(self._onward(), *self._explorations())
            write_step(note, session, self.at, self._guess)
            draw_foot(ui, note, self.ctx.stage.deck.faces, session, self.at, self._guess)

    def _subheading(self) -> str:
        moments, chance = list(self.session.moments), self.session.chance(self.at)
        if self._tour and self.at in moments:
            return f"Moment {moments.index(self.at) + 1} of {len(moments)}"
        return "" if chance is None else f"Chance of winning: {percent(chance)}"

    def _onward(self) -> Command:
        session = self.session
        stop = min((at for at in (session.moments if self._tour else session.marked) if at > self.at), default=None)
        if stop is None:
            return Command("summary", "Back to the summary", "chart", self.close)
        kind = "moment" if self._tour else "mistake" if session.marked[stop].grade is Grade.MISTAKE else "good move"
        return Command("next", f"Next {kind}", "forward", partial(self._visit, stop))

    def _explorations(self) -> list[Command]:
        step = self.step
        if len(step.after.history) == step.hand:
            more = step is not self._steps[-1]
            return [Command("next-hand", "Next hand", "last", partial(self.go, self.at + 1))] if more else []
        watch = Command("play-on", "Play on", "play", self._play_on)
        if self.finding and self.finding.cost:
            watch = Command("better-line", "Better line", "play", self._show_better_line)
        return [watch, Command("try-again-from-here", "Try from here", "refresh", self._try_again)]


def _same(one: Action, other: Action) -> bool:
    """Whether two moves are the same, in whatever order they name their cards."""
    return one == other or (isinstance(one, PassCards) and set(one.cards) == set(cards_of(other)))
