"""A hand played out on the table from the better move, to be compared with what happened."""

from __future__ import annotations

from functools import partial

from game.client.input.command import Command
from game.client.layout.metrics import Point, Rect
from game.client.review import words
from game.client.review.hands import Arrangement
from game.client.review.note import Line, Note
from game.client.review.position import PositionScreen
from game.client.review.session import ReviewSession
from game.client.review.step_bar import step_bar, step_of_key
from game.client.shell.context import Context
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.ui import Role, Target, Ui
from game.coach.better_line import PLAYOUTS, better_line
from game.coach.hands import hand_steps
from game.engine import Action
from game.jobs import PolledJob
from game.text.events import better_choice


class BetterLineScreen(PositionScreen):
    """Plays out the line from the better move at step `at` of a review, taking the cards over as they are `shown`."""

    def __init__(self, ctx: Context, session: ReviewSession, at: int, shown: Arrangement) -> None:
        super().__init__(ctx, session.seat, session.players)
        self._mistake = mistake = session.marked[at]
        self._real = hand_steps(session.record, mistake.hand)[-1].after
        playouts = min(PLAYOUTS, ctx.reviews.playouts or PLAYOUTS)
        self.job = PolledJob(lambda progress: better_line(session.record, mistake, progress, playouts))
        self.made = 0  # how many of the line's moves are on the table
        self.show(shown.state, raised=shown.raised)

    def _play(self, made: int) -> None:
        if line := self.job.result:
            self.made = made
            self.play_out(line.steps[made].before, line.actions[made:])

    def go(self, made: int) -> None:
        """Stop with so many of the line's moves made."""
        if line := self.job.result:
            made = max(0, min(len(line.steps), made))
            thrown, self.made = line.actions[made - 1] if made == self.made + 1 else None, made
            self.show(line.steps[made - 1].after if made else line.steps[0].before, thrown=thrown)

    def played(self, action: Action) -> None:
        self.made += 1

    def update(self) -> None:
        super().update()
        if self.job.changed():
            self._play(0)
            self.refresh()

    def closed(self) -> None:
        self.job.cancel()

    def key(self, name: str) -> bool:
        if step := step_of_key(self.ctx, name):
            self.go(self.made + step)
        return bool(step)

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if not (line := self.job.result):
            return
        count, bar = len(line.steps), self.layout.bar
        well = step_bar(
            ui, bar._replace(y=bar.bottom - min(bar.h, 56), h=min(bar.h, 56)), self.made, count + 1, self.go
        )
        track = Rect(well.x + 18, well.cy - 3, well.w - 36, 6)
        controls.progress(ui, track, self.made / count)
        ui.disc(track.x + track.w * self.made / count, track.cy, 16, p.IVORY)

        def drag(point: Point) -> None:
            self.go(round((point.x - track.x) / track.w * count))

        value = f"move {self.made} of {count}"
        slider = Target("line", "The better line", well, None, Role.SLIDER, value, drag)
        controls.target(ui, slider._replace(nudge=lambda step: self.go(self.made + step)))

    def draw_note(self, ui: Ui, note: Note) -> None:
        line, back = self.job.result, Command("real-game", "Back to the real game", "undo", self.close)
        better = Line(better_choice(self._mistake.better), p.GOLD, Face.BOLD)
        if line is None:
            note.heading("The better line")
            note.buttons(back)
            if not self.job.failed:
                note.progress("Playing the hand out…", self.job.fraction)
            note.write(better, *[Line(words.NO_LINE, p.MUTED)] * self.job.failed)
            return
        step = line.steps[max(0, self.made - 1)]
        note.heading("The better line", words.place(step))
        if self.made == len(line.steps):
            note.buttons(back, Command("watch-again", "Watch again", "refresh", partial(self._play, 0)))
            for label, state in (("This line", step.after), ("As played", self._real)):
                row, size = note.take(22 * note.zoom), 14 * note.zoom
                ui.text(label, row.x, row.cy, size, p.MUTED, Face.REGULAR)
                colour = p.IVORY if state is self._real else p.GOLD
                ui.text(words.result(state, self.seat, one_hand=True), row.right, row.cy, size, colour, align="right")
            note.take(8)
            note.write(Line(line.summary))
            return
        pause = Command("play-on", "Pause", "pause", self.stop_playing_out)
        play = Command("play-on", "Play", "play", partial(self._play, self.made))
        end = Command("to-the-end", "To the end", "last", partial(self.go, len(line.steps)))
        note.buttons(back, pause if self.playing_out else play, end)
        moves = [Line(words.happened(step.action, step.after, self.names))] if self.made else []
        note.write(better, Line("The expert plays on in your seat.", p.MUTED), *moves)
