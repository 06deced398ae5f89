"""Why a nil that cannot follow suit throws one card, and not the top one of another suit."""

from __future__ import annotations

from collections.abc import Sequence

from game.bots.standard.memory import SPADES
from game.coach.reasons.speaker import Speaker
from game.coach.reasons.traits import run_of
from game.engine import Card

HIGH = 3  # lower cards that are out, from which a card is a danger


def tempting_discard(say: Speaker, card: Card, others: Sequence[Card]) -> Card | None:
    """The highest card of another side suit that could win, if `card` is a nil's discard from the top of its own."""
    memory, suit = say.memory, say.memory.suit[card]
    if not say.guards_nil or not memory.best or suit in (memory.led, SPADES):
        return None
    if not memory.equal(card, memory.mine[suit][-1]):
        return None
    sides = (each for each in others if memory.suit[each] not in (suit, SPADES) and memory.below(each))
    return max(sides, key=memory.strength.__getitem__, default=None)


def shed_by_suit(say: Speaker, card: Card, other: Card) -> str | None:
    """Why the suit of `card` is the greater danger, or as great, to judge by the low cards in each."""
    memory = say.memory
    suit, kept = memory.suit[card], memory.suit[other]
    lowest, lowest_kept = memory.mine[suit][0], memory.mine[kept][0]
    if memory.below(lowest) > memory.below(lowest_kept) + 1 and say.safe_rounds(suit) < say.safe_rounds(kept):
        say.lower(lowest), say.lower(lowest_kept)
        lows = f"your lowest is {say.again(lowest)}, while you can duck {kept} with {say.again(lowest_kept)}"
        return f"shed {say.the(card)}, as {suit} are your greater danger: {lows}"
    guards = [say.guards(run_of(say, each)[0]) for each in (card, other)]
    if say.tentative and max(guards) < HIGH and min(map(memory.below, (card, other))) >= HIGH:
        say.lower(card), say.lower(other)
        both = "both are high enough to be forced to win, with few low cards to hide behind"
        return f"shed {say.the(card)} now and {say.the(other)} at the next chance: {both}"
    return None
