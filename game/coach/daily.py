"""The daily deal: the same four hands and the same bots for everyone, from the date alone."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta
from hashlib import sha256
from itertools import pairwise
from random import Random
from typing import NamedTuple

from game.coach.par import Points, play_out
from game.engine import Record, Rules, apply, new_game
from game.engine.options import MOST_POINTS
from game.jobs import Progress
from game.profile.setup import Setup, now
from game.profile.summary import Summary
from game.text.standing import against_par
from game.wire.people import PEOPLE

DAILY_HANDS = 4  # each seat deals once
DAILY_PLAYOUTS = 1000
# No score ends it early or turns a hand face down, so that everyone meets every hand on the same terms.
DAILY_RULES = Rules(target=MOST_POINTS, lose_at=None, hand_limit=DAILY_HANDS, blind_nil_behind=None)


class DailyResult(NamedTuple):
    """The player's first try at one day's deal, beside par."""

    day: date
    key: str  # for `History.record`
    margins: tuple[int, ...]  # the player's side less the other, hand by hand
    par: tuple[int, ...]  # the expert's; empty until `with_par` has been through the record
    assisted: bool

    @property
    def conceded(self) -> bool:
        """Whether the try was given up before its last hand was scored, which is a loss whatever its margins."""
        return len(self.margins) < DAILY_HANDS

    @property
    def against_par(self) -> int | None:
        """The player's total margin less the expert's, or None if there is none to compare."""
        return sum(self.margins) - sum(self.par) if self.par and not self.conceded else None


def daily_record(day: date) -> Record:
    """The day's game, not yet dealt."""
    seed = int.from_bytes(sha256(f"spades daily {day.isoformat()}".encode()).digest()[:6], "big")
    people = tuple(Random(seed).sample(range(len(PEOPLE)), 3))
    setup = Setup(people=people, seed=seed, playouts=DAILY_PLAYOUTS, date=now(), daily=day.isoformat())
    return setup.onto(Record(DAILY_RULES))


def with_par(record: Record, progress: Progress | None = None) -> Record:
    """A daily deal's record with its par, which is slow to find. Hand it to `Profile.finish_game` to keep that."""
    setup, state = Setup.of(record), new_game(record.rules, record.start)
    if setup.par:
        return record
    for part in range(DAILY_HANDS):
        state, _ = apply(state, setup.deal(record.rules, part + 1))
        state = play_out(state, setup, (progress or Progress()).part(part, DAILY_HANDS))
    par = tuple(Points.of(result, record.rules.team(setup.seat)).margin for result in state.history)
    return replace(setup, par=par).onto(record)


def daily_results(games: Iterable[Summary]) -> dict[date, DailyResult]:
    """Each day's first try, finished or conceded. A hand played to break a tie is not scored."""
    results: dict[date, DailyResult] = {}
    for game in sorted((game for game in games if game.daily), key=lambda game: game.date):
        day = date.fromisoformat(game.daily)
        leads = [ours - theirs for ours, theirs in zip(game.ours, game.theirs, strict=True)]
        margins = tuple(after - before for before, after in pairwise(leads[: DAILY_HANDS + 1]))
        results.setdefault(day, DailyResult(day, game.key, margins, tuple(game.par), game.assisted))
    return results


def streak(days: Iterable[date], today: date) -> int:
    """Days in a row up to today, or up to yesterday while today's deal is still to play."""
    played = set(days)
    day = last = today if today in played else today - timedelta(1)
    while day in played:
        day -= timedelta(1)
    return (last - day).days


def share_text(result: DailyResult, days_in_a_row: int) -> str:
    """One line that gives away no card: each hand is + above par, - below it, or = within a trick of it."""
    score = f"a loss, conceded in hand {len(result.margins) + 1}" if result.conceded else f"{sum(result.margins):+}"
    words = [f"Spades daily {result.day.isoformat()}: {score}"]
    if (lead := result.against_par) is not None:
        gaps = [margin - par for margin, par in zip(result.margins, result.par, strict=False)]
        marks = " ".join("=" if abs(gap) < 10 else "+" if gap > 0 else "-" for gap in gaps)
        words.append(f"{against_par(lead)} [{marks}]")
    if days_in_a_row > 1:
        words.append(f"{days_in_a_row} days in a row")
    if result.assisted:
        words.append("with help")
    return ", ".join(words)
