"""The decisions that cost a seat points, judged on what it could know at the time."""

from __future__ import annotations

from collections.abc import Iterable
from math import hypot
from typing import NamedTuple

from game.bots.appraisal import Appraisal, appraise
from game.coach.comparison import LEAST_COST, SURE, better_rival
from game.coach.hands import finished_hands, hand_steps
from game.coach.reasons import reason_for
from game.engine import (
    BLIND_NIL,
    Action,
    CallBlind,
    Deal,
    PassCards,
    PlaceBid,
    Record,
    Reveal,
    Seat,
    View,
    apply,
    view_for,
)
from game.engine.record import Moment
from game.jobs import Progress
from game.profile.setup import Setup

PLAYOUTS = 1200  # for a first look at a decision; one that may be costly gets several times as many


class Decision(NamedTuple):
    """A turn at which a seat had more than one legal choice, with what it knew and what it did."""

    hand: int
    action: int  # its place among the hand's actions, from 1
    view: View
    played: Action


class Mistake(NamedTuple):
    """A decision that clearly cost points, with the better choice and the reason for it."""

    hand: int
    action: int
    played: Action
    better: Action
    cost: int  # in points, on average over the cards that the seat could not see
    reason: str  # for the better choice


class Review(NamedTuple):
    """The mistakes found among one seat's decisions."""

    mistakes: list[Mistake]  # costliest first
    decisions: int  # how many had more than one legal choice


def review(
    record: Record,
    hand: int | None = None,
    seat: Seat | None = None,
    *,
    playouts: int = PLAYOUTS,
    seed: int = 0,
    progress: Progress | None = None,
) -> Review:
    """Find a seat's mistakes in one finished hand, or in all. The seat is the player's by default. It is repeatable."""
    seat, progress = seat or Setup.of(record).seat, progress or Progress()
    hands: Iterable[int] = finished_hands(record) if hand is None else [hand]
    steps = (step for number in hands for step in hand_steps(record, number))
    decisions = [decision for step in steps if (decision := _decision(step, seat))]
    mistakes = []
    for done, decision in enumerate(decisions, 1):
        if mistake := _judge(decision, seed, playouts, progress):
            mistakes.append(mistake)
        progress.report(done / len(decisions))
    return Review(sorted(mistakes, key=lambda mistake: -mistake.cost), len(decisions))


def _decision(step: Moment, seat: Seat) -> Decision | None:
    played, state = step.action, step.before
    if isinstance(played, Deal) or played.seat is not seat or state.turn is not seat:
        return None
    if isinstance(played, PlaceBid) and played.bid != BLIND_NIL and seat in state.face_down:
        state, _ = apply(state, Reveal(seat))  # A typed record may leave the look at the cards unsaid.
    if isinstance(played, PassCards):
        played = PassCards(seat, state.rules.sort(played.cards))
    view = view_for(state, seat)
    if isinstance(played, Reveal | CallBlind):
        free = BLIND_NIL in view.legal_bids or view.can_call_blind
    else:
        free = isinstance(played, PassCards) or len(view.legal_bids + view.legal_cards) > 1
    return Decision(step.hand, step.number, view, played) if free else None


def _judge(decision: Decision, seed: int, playouts: int, progress: Progress) -> Mistake | None:
    view, played = decision.view, decision.played
    appraisal = appraise(view, seed, playouts, progress.cancelled, including=played)
    found = better_rival(view, played, _rivals(appraisal, played), seed + 1, playouts, progress.cancelled)
    if not found:
        return None
    better, gap = found
    return Mistake(decision.hand, decision.action, played, better, round(gap.points), reason_for(view, better))


def _rivals(appraisal: Appraisal, played: Action) -> list[Action]:
    """The choices that the search has not ruled out, since it stops once it has a favourite."""
    errors, cost = {each.action: each.error for each in appraisal.candidates}, appraisal.cost(played)
    return [
        action
        for action, error in errors.items()
        if cost - appraisal.cost(action) + SURE * hypot(error, errors[played]) >= LEAST_COST
    ]
