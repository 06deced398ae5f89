"""Which other leads a player would ask about, and what to say when one of them is as good."""

from __future__ import annotations

from math import ceil, floor

from game.bots.standard.memory import SPADES
from game.coach.reasons.aims import Aim, aims, is_at_work
from game.coach.reasons.leads import trick_traits, usual_for_tricks
from game.coach.reasons.losing_leads import losing_traits
from game.coach.reasons.nil_leads import as_cover, attack_traits, cover_traits, height, nil_event
from game.coach.reasons.reason import Cause, Contrast
from game.coach.reasons.side_leads import underleads
from game.coach.reasons.speaker import RARELY, USUALLY, Speaker
from game.coach.reasons.traits import Traits, has, only_of, run_of, shared_merit, tricks_from
from game.engine import Card, Seat
from game.text.numbers import counted

WANTING = (Cause.CONTRACT, Cause.SET, Cause.TRICKS)
LOSING = (Cause.NIL, Cause.BAGS, Cause.FEED_BAGS)
ENDING = 5  # tricks left, beyond which two cards do not come in one order or the other
STEPS = 4  # into which a player sorts the cards of a suit, from low to high
LOSES, TRUMPED = "should lose", "is unlikely to escape a trump"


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


def same_either_way(say: Speaker, card: Card, other: Card) -> str | None:
    """Why it does not matter which of two cards is led first: what becomes of each is the same in either order."""
    first, second = _fate(say, card, other), _fate(say, other, card)
    if not first or not second or say.memory.tricks_left > ENDING:
        return None
    top_trump = any(say.memory.suit[each] is SPADES and not say.memory.above(each) for each in (card, other))
    if top_trump and TRUMPED in (first, second) and say.memory.unseen(SPADES) <= 3 * say.length(SPADES):
        return None  # led first, the trumps might draw all those that are out
    if first == second == TRUMPED:
        say.out(SPADES)
        trumps = counted(say.memory.unseen(SPADES), "spade")
        return f"the others still hold {trumps} to trump with, so neither is likely to win in either order"
    if first == second == LOSES and say.memory.suit[card] is say.memory.suit[other]:
        return f"{say.still_out(max(card, other, key=say.memory.cost))}, so each {first} in either order"
    return f"in either order {_told(say, card, first)}, and {_told(say, other, second)}"


def _told(say: Speaker, card: Card, fate: str) -> str:
    why = say.still_out(card) if say.memory.above(card) else say.higher(card)
    return f"{say.the(card)} {fate}, as {say.out(say.memory.suit[card]) if fate == TRUMPED else why}"


def _fate(say: Speaker, card: Card, other: Card) -> str | None:
    """What becomes of a card, if that is the same whether it is led or `other` is."""
    memory, suit = say.memory, say.memory.suit[card]
    now, later = tricks_from(say, card, card), tricks_from(say, card, other)
    if suit is SPADES and not memory.above(card):
        return "wins"
    if abs(now - later) > RARELY or (say.partner and say.takes_trick(say.partner, card) > USUALLY):
        return None
    if now >= RARELY:
        return None if memory.above(card) or memory.unseen(SPADES) else "wins"
    if not memory.above(card):
        return TRUMPED
    return None if say.trumper(suit) else LOSES


def _traits(say: Speaker, aim: Aim, card: Card, other: Card) -> Traits:
    if aim.cause in (Cause.COVER, Cause.BREAK_NIL) and isinstance(aim.subject, Seat):
        return (cover_traits if aim.cause is Cause.COVER else attack_traits)(aim.subject)
    return losing_traits(say, card, other) if aim.cause in LOSING else trick_traits(say, card, other)


def one_difference(say: Speaker, card: Card, other: Card, contrast: Contrast) -> str | None:
    """A merit of a lead's or a fault of another's, when only the figures say that it is enough."""
    bags = any(each.cause in LOSING for each in contrast.differences[:1])
    needed = is_at_work(say) and not (say.guards_nil or say.partner in say.memory.nils)
    for aim in aims(say, card, contrast) + [Aim(Cause.CONTRACT, say.team)] * needed:
        if aim.cause in WANTING and (bags or has(say, underleads, card)):
            continue
        traits = _traits(say, aim, card, other)
        if merit := only_of(say, (*traits.merits, *traits.excuses), card, other):
            return f"lead {say.the(card)}: {merit}"
        if fault := only_of(say, traits.faults, other, card):
            return fault
    return None


def measured_event(say: Speaker, card: Card, other: Card, contrast: Contrast) -> tuple[Aim, str] | None:
    """A nil that one lead makes win this trick far more often than the other does, with that in words."""
    for aim in aims(say, card, contrast):
        if aim.cause not in (Cause.COVER, Cause.BREAK_NIL) or not isinstance(aim.subject, Seat):
            continue
        if words := nil_event(say, aim.subject, card, other, covering=aim.cause is Cause.COVER):
            return aim, words
    return None
