"""Which other leads a player would ask about, and what to say when one of them is as good."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil, floor

from game.coach.reasons.aims import Aim, aims
from game.coach.reasons.leads import trick_traits, usual_for_tricks
from game.coach.reasons.losing_leads import losing_traits
from game.coach.reasons.nil_leads import as_cover, attack_traits, cover_traits, height
from game.coach.reasons.reason import Cause, Contrast
from game.coach.reasons.speaker import Speaker
from game.coach.reasons.traits import Traits, are_as_high, has, run_of, shared_merit
from game.engine import Card, Seat

WANTING = (Cause.CONTRACT, Cause.SET, Cause.TRICKS)
LOSING = (Cause.NIL, Cause.BAGS, Cause.FEED_BAGS)
STEPS = 4  # into which a player sorts the cards of a suit, from low to high


def lead_aim(say: Speaker, card: Card, contrast: Contrast) -> Aim:
    """What a player on lead has in mind: a nil of the side's, or else what the lead is for."""
    if say.guards_nil:
        return Aim(Cause.NIL, say.seat)
    if say.partner and say.partner in say.memory.nils:
        return Aim(Cause.COVER, say.partner)
    say.compare(card)
    return next(iter(aims(say, card, contrast)), Aim(Cause.TRICKS, say.team))


def how_usual(say: Speaker, aim: Aim, card: Card) -> int:
    """How readily a player with this aim would think of a lead: the higher the more."""
    if aim.cause in (Cause.COVER, Cause.BREAK_NIL) and isinstance(aim.subject, Seat):
        cover = STEPS * as_cover(say, aim.subject, card)
        return floor(cover) if aim.cause is Cause.COVER else -ceil(cover)
    return -ceil(STEPS * height(say, card)) if aim.cause in LOSING else usual_for_tricks(say, card)


def usual_equal(say: Speaker, aim: Aim, card: Card) -> Card:
    """Which of its equals is led: the top of a run that is meant to win, and otherwise the bottom."""
    high = say.memory.above(card) <= 1 and aim.cause not in (*LOSING, Cause.BREAK_NIL)
    return run_of(say, card)[-1 if high else 0]


def either_lead(say: Speaker, aim: Aim, card: Card, other: Card) -> str | None:
    """The merit that two equally good leads share, if they do."""
    return shared_merit(say, _traits(say, aim, card, other), card, other)


def _traits(say: Speaker, aim: Aim, card: Card, other: Card) -> Traits:
    if aim.cause in (Cause.COVER, Cause.BREAK_NIL) and isinstance(aim.subject, Seat):
        return (cover_traits if aim.cause is Cause.COVER else attack_traits)(aim.subject)
    return losing_traits(say, card, other) if aim.cause in LOSING else trick_traits(say, card, other)


def twin_lead(say: Speaker, aim: Aim, card: Card, leads: Sequence[Card]) -> Card | None:
    """The first of `leads`, in another suit, of which the merit that has been told for `card` is as true."""
    memory, merit = say.memory, say.merit
    others = [each for each in leads if memory.suit[each] is not memory.suit[card]]
    if aim.cause in WANTING and len(memory.mine[memory.suit[card]]) == 1:  # a singleton's merit is partly that
        others = [each for each in others if len(memory.mine[memory.suit[each]]) == 1]
    if aim.cause is Cause.COVER and not merit:
        return next((each for each in others if 0 < memory.above(each) == memory.above(card)), None)
    return next((each for each in others if merit and has(say, merit, each) and are_as_high(say, card, each, 0)), None)
