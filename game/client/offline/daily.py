"""The daily deal: playing it, its result against par, the streak and the line to share."""

from __future__ import annotations

from datetime import date, timedelta
from functools import partial

from game.client.input.command import Command
from game.client.layout import atlas
from game.client.layout.metrics import TOUCH, Rect
from game.client.offline.game import resume_game
from game.client.platform import clipboard
from game.client.shell.context import Context
from game.client.shell.screen import Screen
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.controls import button_row
from game.client.widgets.palette import Face
from game.client.widgets.placeholders import draw_reading
from game.client.widgets.ui import Ui
from game.coach.daily import (
    DAILY_HANDS,
    DAILY_RULES,
    DailyResult,
    daily_record,
    daily_results,
    share_text,
    streak,
    with_par,
)
from game.engine import InvalidRecord, Record, parse_cards
from game.jobs import PolledJob, Progress
from game.profile.setup import Setup
from game.profile.summary import Summary
from game.text.dates import day_name
from game.text.numbers import counted, signed
from game.text.standing import NO_PAR, against_par

WEEK = 7
PITCH = (
    "Four hands, the same for everyone today. The expert plays them in your seat too, and its margin over the "
    "opponents is par. You have one try to beat it."
)


class DailyScreen(Screen):
    """Offers today's deal, or shows its result against par, beside the player's streak."""

    covers = True

    def __init__(self, ctx: Context, today: date, day: date | None = None) -> None:
        super().__init__(ctx)
        self._today, self._day = today, day or today
        self._clock_day = date.today()
        self._saved = ctx.profile.load_game(daily=True)
        self._games: PolledJob[list[Summary]] = PolledJob(self._daily_games)
        self._par: PolledJob[Record | None] | None = None
        self._results: dict[date, DailyResult] = {}
        self._copied: bool | None = None

    @property
    def result(self) -> DailyResult | None:
        return self._results.get(self._day)

    @property
    def _finding_par(self) -> bool:
        return self._par is not None and self._par.fraction < 1

    @property
    def _streak(self) -> int:
        return streak(self._results, self._today)

    def _daily_games(self, progress: Progress) -> list[Summary]:
        return [game for game in self.ctx.profile.history.games(progress.report) if game.daily]

    def _find_par(self, key: str, progress: Progress) -> Record | None:
        try:
            return with_par(self.ctx.profile.history.record(key), progress)
        except InvalidRecord:
            return None

    def update(self) -> None:
        if (today := date.today()) != self._clock_day:
            self._clock_day = self._today = self._day = today
            self._copied = None
            self.refresh()
        if self._games.changed():
            if self._games.result is not None:
                self._take_results(self._games.result)
            self.refresh()
        if self._par and self._par.changed():
            if record := self._par.result:
                self._keep_par(record)
            elif self._par.failed:
                self.ctx.messages.say(NO_PAR)
            self.refresh()

    def _take_results(self, games: list[Summary]) -> None:
        self._results = daily_results(games)
        if not self.result:
            self._day = self._today
        if self.result and not self.result.par:
            self._par = PolledJob(partial(self._find_par, self.result.key))

    def _keep_par(self, record: Record) -> None:
        """Midnight may have passed since the work began, so the record says whose par it is."""
        self.ctx.profile.finish_game(record)
        setup = Setup.of(record)
        day = date.fromisoformat(setup.daily or self._day.isoformat())
        self._results[day] = self._results[day]._replace(par=setup.par)

    def draw(self, ui: Ui) -> None:
        room = controls.sheet(ui, "Daily deal", 720, 348, self.close)
        day = self._day
        ui.text(f"{day:%A} {day.day} {day:%B %Y}", room.right - TOUCH - 8, room.y - 28, 14, p.MUTED, align="right")
        if self._games.result is None:
            draw_reading(ui, room, self._games)
            return
        body = room._replace(h=room.h - TOUCH - 10)
        row = Rect(room.x, room.bottom - TOUCH, room.w, TOUCH)
        self._draw_streak(ui, body._replace(x=body.right - 226, w=226))
        body = body._replace(w=body.w - 234)
        if self.result:
            self._draw_result(ui, body, row, self.result)
        else:
            self._draw_invitation(ui, body, row)

    def _draw_streak(self, ui: Ui, rect: Rect) -> None:
        days = self._streak
        ui.box(rect, p.WELL, 10)
        if days:
            ui.glow(Rect.around(rect.cx, rect.y + 44, 44, 44), 22, 40, p.faded(p.WARNING, 0.3))
        ui.icon("flame", rect.cx, rect.y + 44, 52, p.WARNING if days else p.FAINT)
        title = f"{counted(days, 'day')} in a row" if days else "No streak yet"
        ui.text(title, rect.cx, rect.y + 94, 22, p.GOLD if days else p.IVORY, Face.SERIF, "centre")
        urge = "Play today to keep it going" if days else "Play today to start one"
        urge = "A new deal comes tomorrow" if self._today in self._results else urge
        ui.text(urge, rect.cx, rect.y + 120, 13, p.MUTED, Face.REGULAR, "centre")
        for n, cell in enumerate(Rect(rect.x + 10, rect.bottom - 70, rect.w - 20, 60).columns(WEEK, 0)):
            day = self._today - timedelta(WEEK - 1 - n)
            played, today = day in self._results, day == self._today
            with ui.spoken_as(""):
                ui.text(f"{day:%a}"[:2], cell.cx, cell.y + 10, 12, p.GOLD if today else p.MUTED, align="centre")
            ui.disc(cell.cx, cell.y + 36, 25, p.GOLD if played else p.KEY_DEEP)
            if played:
                ui.icon("flag" if self._results[day].conceded else "check", cell.cx, cell.y + 36, 16, p.INK)
            elif today:
                ui.outline(Rect.around(cell.cx, cell.y + 36, 25, 25), p.GOLD, 13, 1.5)

    def _draw_invitation(self, ui: Ui, body: Rect, row: Rect) -> None:
        saved, others, pitch = self._saved, [], PITCH
        saved_day = date.fromisoformat(Setup.of(saved).daily or self._day.isoformat()) if saved else None
        main, begun = Command("play-todays-deal", "Play today’s deal", "play", self._play), 0
        if saved and saved_day == self._day:
            main, begun = Command("resume", "Resume", "play", partial(resume_game, self.ctx, saved)), len(saved.hands)
        elif saved and saved_day and saved_day not in self._results:
            resume = partial(resume_game, self.ctx, saved)
            others = [Command("finish-earlier-deal", f"Finish the deal of {day_name(saved_day)}", "calendar", resume)]
            pitch = f"Your deal of {day_name(saved_day)} is unfinished. It becomes a loss if you start today’s."
        ui.box(body, p.WELL, 10)
        ui.paragraph(pitch, Rect(body.x + 20, body.bottom - 68, body.w - 40, 60), 15, align="centre", middle=True)
        button_row(ui, row, main, others)
        cards = [Rect.around(cell.cx, body.y + 70, 76, 106) for cell in body.inset(30, 0).columns(DAILY_HANDS)]
        for hand, rect in enumerate(cards, 1):
            ui.glow(rect.moved(0, 4), 8, 12)
            words = "Played" if hand < begun else "In play" if hand == begun else f"Hand {hand}"
            with ui.spoken_as(f"Hand {hand} is in play" if hand == begun else ""):
                ui.text(words, rect.cx, rect.bottom + 15, 13, p.GOLD if hand == begun else p.MUTED, align="centre")
        deck = self.ctx.stage.deck
        for hand, (rect, ace) in enumerate(zip(cards, parse_cards("AS AH AC AD"), strict=True), 1):
            ui.card(deck.faces, atlas.cell(ace, DAILY_RULES) if hand < begun else deck.back, rect)

    def _play(self) -> None:
        self.ctx.profile.shelve_game(daily=True)
        resume_game(self.ctx, daily_record(self._today))

    def _draw_result(self, ui: Ui, body: Rect, row: Rect, result: DailyResult) -> None:
        scores = body._replace(h=body.h - 62)
        ui.box(scores, p.WELL, 10)
        lead = result.against_par
        if result.conceded:
            title, colour = "Conceded: it counts as a loss", p.IVORY
        elif lead is None:
            title, colour = f"Your margin: {signed(sum(result.margins))}", p.IVORY
        else:
            title, colour = against_par(lead).capitalize(), p.GOLD if lead >= 0 else p.IVORY
        ui.text(title, scores.cx, scores.y + 28, 27, colour, Face.SERIF, "centre")
        self._draw_margins(ui, Rect(scores.x + 14, scores.y + 54, scores.w - 28, scores.h - 62), result)
        line = Rect(body.x, scores.bottom + 8, body.w, 54)
        ui.box(line, p.PANEL_DEEP, 10)
        ui.outline(line, p.HAIRLINE, 10)
        finding = self._finding_par
        if self._par and finding:
            ui.text("The expert is playing for par…", line.cx, line.y + 18, 14, p.MUTED, Face.REGULAR, "centre")
            controls.progress(ui, Rect(line.x + 16, line.y + 35, line.w - 32, 6), self._par.fraction)
        else:
            ui.paragraph(share_text(result, self._streak), line.inset(8, 2), 13, align="centre", middle=True)
        label = {None: "Copy to share", True: "Copied", False: "No clipboard: copy it by hand"}[self._copied]
        copy = Command("copy", label, "copy", None if finding else partial(self._copy, result))
        review = partial(self._review, result) if result.margins else None
        button_row(ui, row, copy, [Command("review-the-hands", "Review the hands", "search", review)])

    def _draw_margins(self, ui: Ui, rect: Rect, result: DailyResult) -> None:
        gaps = [margin - par for margin, par in zip(result.margins, result.par, strict=False)]
        head, *rows = rect.rows(4, 0)
        columns = [cell.right for cell in rect._replace(x=rect.x + 74, w=rect.w - 74).columns(DAILY_HANDS + 1)]
        for x, label in zip(columns, [*(f"Hand {n + 1}" for n in range(DAILY_HANDS)), "Total"], strict=True):
            with ui.spoken_as(""):
                ui.text(label, x, head.cy, 12, p.MUTED, align="right")
        controls.rule(ui, rect.x, rows[-1].y, rect.w)
        lines = {"Your margin": result.margins, "Par": result.par, "Against par": gaps}
        for row, (label, values) in zip(rows, lines.items(), strict=True):
            cells = [*values, sum(values)] if len(values) == DAILY_HANDS else values
            total = f". In all, {signed(sum(values))}" if len(values) == DAILY_HANDS else ""
            with ui.spoken_as(f"{label}, hand by hand: {', '.join(map(signed, values))}{total}" if values else ""):
                ui.text(label, row.x, row.cy, 14, face=Face.REGULAR)
                blank = "…" if self._finding_par and (label == "Par" or not result.conceded) else "–"
                for x in columns[len(cells) :]:
                    ui.text(blank, x, row.cy, 16, p.FAINT, align="right")
                for x, value in zip(columns, cells, strict=False):
                    colour = p.IVORY if values is not gaps or not value else p.GOOD if value > 0 else p.BAD
                    ui.text(signed(value), x, row.cy, 16, colour, align="right")

    def _copy(self, result: DailyResult) -> None:
        self._copied = clipboard.copy(share_text(result, self._streak))

    def _review(self, result: DailyResult) -> None:
        game = next(game for game in self._games.result or () if game.key == result.key)
        self.ctx.navigator.open_finished_game(game)

    def closed(self) -> None:
        self._games.cancel()
        if self._par:
            self._par.cancel()
