"""Chooses the bots' rare remarks, from what everyone has seen. Nothing here reads a hand."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from game.engine import SEATS, Event, HandDealt, Record, Seat, View, view_for
from game.engine.record import moments as replayed_steps
from game.text.moments import Moment, MomentKind, moments
from game.text.names import SEAT_NAMES
from game.text.personalities import PERSONALITIES, Lines

# How often each field of `Personality` is taken up when its occasion comes.
_CHANCES = {
    "hello": 1.0,
    "set_them": 0.7,
    "was_set": 0.5,
    "set_together": 0.6,
    "own_nil_made": 0.6,
    "own_nil_broken": 0.6,
    "your_nil_made": 1.0,
    "your_nil_broken": 0.6,
    "ace_lost": 0.25,
    "just_made": 0.25,
    "bags": 0.7,
    "boston": 1.0,
    "won": 1.0,
    "lost": 1.0,
}
_ALWAYS = ("hello", "boston", "won", "lost")  # these neither wait for a hand's one remark nor use it up

Bots = Mapping[Seat, str]  # each bot's seat, with the name of its portrait


class Remark(NamedTuple):
    """Something that a bot says."""

    seat: Seat
    text: str


class Remarks:
    """One game's remarks: a greeting, a farewell and at most one in a hand, and none twice. Only bots speak."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._said: set[str] = set()
        self._last_hand = 0

    def on_event(self, event: Event, view: View, bots: Bots) -> Remark | None:
        """The greeting, at the first deal. It comes from across the table if it can."""
        if not isinstance(event, HandDealt) or event.number != 1 or self._said:
            return None
        across = view.seat.partner if view.seat else None
        return self._choose([(seat, "hello") for seat in bots if across not in bots or seat is across], view, bots)

    def on_moment(self, moment: Moment, view: View, bots: Bots) -> Remark | None:
        """What a bot says of a moment, if anything."""
        return self._choose(_occasions(moment, view, bots), view, bots)

    def recall(self, record: Record, seat: Seat | None, bots: Bots) -> None:
        """Take note of what was said in a game's earlier play, so that resuming it repeats nothing."""
        earlier = Remarks(self._seed)
        for step in replayed_steps(record):
            view = view_for(step.after, seat)
            for event in step.events:
                earlier.on_event(event, view, bots)
                for moment in moments(event, view, SEAT_NAMES):
                    earlier.on_moment(moment, view, bots)
        self._said |= earlier._said
        self._last_hand = max(self._last_hand, earlier._last_hand)

    def _choose(self, occasions: list[tuple[Seat, str]], view: View, bots: Bots) -> Remark | None:
        if not occasions:
            return None
        random = Random(f"{self._seed} {view.hand_number} {occasions}")
        seat, occasion = random.choice(occasions)
        lines: Lines = getattr(PERSONALITIES[bots[seat]], occasion)
        fresh = [line for line in lines if line not in self._said]
        spoken = view.hand_number == self._last_hand and occasion not in _ALWAYS
        if spoken or not fresh or random.random() >= _CHANCES[occasion]:
            return None
        self._said.add(text := random.choice(fresh))
        if occasion not in _ALWAYS:
            self._last_hand = view.hand_number
        return Remark(seat, text)


def _occasions(moment: Moment, view: View, bots: Bots) -> list[tuple[Seat, str]]:
    """Each bot that might speak of a moment, with the field of its `Personality`. None crows over a real person."""
    rules, seats = view.rules, [seat for seat in SEATS if seat in bots]
    side = [seat for seat in rules.seats_of(moment.side) if seat in bots]
    only_bots = len(side) == len(rules.seats_of(moment.side))
    match moment.kind:
        case MomentKind.ACE_RUFFED:
            return [(seat, "ace_lost") for seat in seats if seat is moment.victim]
        case MomentKind.SET if only_bots:
            setters = [seat for seat in seats if seat not in side and not rules.solo]
            return [(seat, "was_set") for seat in side] + [(seat, "set_them") for seat in setters]
        case MomentKind.SET:
            return [(seat, "set_together") for seat in side]
        case MomentKind.NIL_MADE | MomentKind.NIL_BROKEN:
            ending = "nil_made" if moment.kind is MomentKind.NIL_MADE else "nil_broken"
            if moment.seats[0] in bots:
                return [(moment.seats[0], f"own_{ending}")]
            # Sympathy from those who have just broken a nil would sound like a taunt.
            return [(seat, f"your_{ending}") for seat in (side if moment.setback else seats)]
        case MomentKind.MADE_ON_LAST_TRICK:
            return [(seat, "just_made") for seat in side]
        case MomentKind.BAG_PENALTY if only_bots:
            return [(seat, "bags") for seat in side]
        case MomentKind.BOSTON:
            return [(seat, "boston") for seat in seats if not only_bots or seat not in side]
        case MomentKind.WIN if not view.conceded:
            return [(seat, "won" if seat in side else "lost") for seat in seats]
    return []
