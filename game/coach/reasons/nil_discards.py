"""Why a nil that cannot follow suit throws one card, and not the top one of another suit."""

from __future__ import annotations

from collections.abc import Sequence

from game.bots.standard.memory import SPADES
from game.coach.reasons.nil_bids import few_guards
from game.coach.reasons.speaker import Speaker
from game.coach.reasons.traits import run_of
from game.engine import Card

HIGH = 3  # lower cards that are out, from which a card is a danger


def tempting_discard(say: Speaker, card: Card, others: Sequence[Card]) -> Card | None:
    """The highest card of another side suit, if `card` is a nil's discard from the top of its own."""
    memory, suit = say.memory, say.memory.suit[card]
    if not say.guards_nil or not memory.best or suit in (memory.led, SPADES):
        return None
    if not memory.equal(card, memory.mine[suit][-1]):
        return None
    sides = (each for each in others if memory.suit[each] not in (suit, SPADES))
    return max(sides, key=lambda each: (memory.below(each) > 0, memory.strength[run_of(say, each)[-1]]), default=None)


def shed_by_suit(say: Speaker, card: Card, other: Card) -> str | None:
    """Why the suit of `card` is the greater danger, or as great, to judge by the low cards in each."""
    memory = say.memory
    suit, kept, other = memory.suit[card], memory.suit[other], run_of(say, other)[-1]
    lowest, lowest_kept = memory.mine[suit][0], memory.mine[kept][0]
    rounds, rounds_kept = say.safe_rounds(suit), say.safe_rounds(kept)
    lower = memory.above(lowest_kept) > 0 and memory.strength[lowest] > memory.strength[lowest_kept]
    if lower and memory.below(lowest) > memory.below(lowest_kept) + 1 and rounds < rounds_kept:
        say.lower(lowest), say.lower(lowest_kept)
        lows = f"your lowest is {say.again(lowest)}, while you can duck {kept} with {say.again(lowest_kept)}"
        return f"shed {say.the(card)}, as {suit} are your greater danger: {lows}"
    guards, guards_kept = (say.guards(run_of(say, each)[0]) for each in (card, other))
    low_kept = sum(memory.below(each) < memory.above(each) for each in memory.mine[kept][:guards_kept])
    if memory.below(card) >= HIGH and guards < min(low_kept, HIGH) and rounds <= rounds_kept and low_kept > 1:
        return f"{few_guards(say, [card])}, while {say.the(other)} has more, so shed {say.again(card)} first"
    if say.tentative and max(guards, guards_kept) < HIGH and min(map(memory.below, (card, other))) >= HIGH:
        say.lower(card), say.lower(other)
        both = "both are high enough to be forced to win, with few low cards to hide behind"
        return f"shed {say.the(card)} now and {say.the(other)} at the next chance: {both}"
    return None
