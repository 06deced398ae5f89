"""Puts what is good about one lead beside what is bad about another."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.coach.reasons.speaker import Speaker
from game.engine import Card

FAR_APART = 4  # ranks

Trait = Callable[[Speaker, Card], str | None]


class Traits(NamedTuple):
    """What can be said of a lead for one aim, the most telling first."""

    merits: Sequence[Trait]  # each is a reason by itself, against a card that lacks it
    excuses: Sequence[Trait]  # each is a reason only beside a fault of the other card
    faults: Sequence[Trait]


def has(say: Speaker, trait: Trait, card: Card) -> bool:
    """Whether a card has a trait. No fact is noted."""
    noted = len(say.facts)
    found = trait(say, card)
    del say.facts[noted:]
    return bool(found)


def first_of(say: Speaker, traits: Sequence[Trait], card: Card) -> str | None:
    """The first of these traits that a card has, in words."""
    return next((trait(say, card) for trait in traits if has(say, trait, card)), None)


def only_of(say: Speaker, traits: Sequence[Trait], card: Card, other: Card) -> str | None:
    """The first of these traits that `card` has and `other` does not even seem to have, in words."""
    return first_of(say, _lacking(say, traits, other), card)


def _lacking(say: Speaker, traits: Sequence[Trait], card: Card) -> list[Trait]:
    glance = say.at_a_glance()
    return [each for each in traits if not has(say, each, card) and not has(glance, each, card)]


def merit_and_fault(say: Speaker, traits: Traits, card: Card, other: Card) -> str | None:
    """What is good about leading `card` and bad about leading `other`, as far as the two differ."""
    fault = only_of(say, traits.faults, other, card)
    merits = [*_lacking(say, traits.merits, other), *((*traits.merits, *traits.excuses) if fault else ())]
    say.merit = next((each for each in merits if has(say, each, card)), None)
    if not say.merit:
        return None
    if not fault:
        return f"lead {say.the(card)} rather than {say.the(other)}: {say.merit(say, card)}"
    return f"lead {say.the(card)}: {say.merit(say, card)}. {fault[0].upper()}{fault[1:]}"


def shared_merit(say: Speaker, traits: Traits, card: Card, other: Card) -> str | None:
    """What is good about a lead, when the same can be said of one in another suit."""
    memory = say.memory
    if memory.suit[card] is memory.suit[other] or (memory.nils and not are_as_high(say, card, other)):
        return None
    if memory.nils and abs(memory.strength[card] - memory.strength[other]) > FAR_APART:
        return None  # a player would not see that they are as high
    merit = first_of(say, [each for each in (*traits.merits, *traits.excuses) if has(say, each, other)], card)
    return merit and f"lead {say.the(card)}: {merit}. Much the same goes for {say.the(other)}, which is as good"


def are_as_high(say: Speaker, card: Card, other: Card, within: int = 1) -> bool:
    """Whether two leads are as near the top of their suits, or as near the bottom, to `within` so many cards."""
    memory = say.memory
    count = memory.above if memory.above(card) < memory.below(card) else memory.below
    return abs(count(card) - count(other)) <= within


def run_of(say: Speaker, card: Card) -> list[Card]:
    """A card and its equals in the seat's hand, from the lowest up."""
    memory = say.memory
    return [each for each in memory.mine[memory.suit[card]] if memory.above(each) == memory.above(card)]


def is_lowest(say: Speaker, card: Card) -> bool:
    """Whether the seat has no card of its suit that is really lower."""
    return say.memory.mine[say.memory.suit[card]][0] in run_of(say, card)


def later_tricks(say: Speaker, card: Card, played: Card) -> float:
    """The tricks that a card which is kept, and its equals, go on to win on average."""
    return sum(say.wins_later(each, played) for each in run_of(say, card) if each != played)


def tricks_from(say: Speaker, card: Card, led: Card) -> float:
    """The tricks that a card and its equals take on average, with this one, if `led` is led."""
    return later_tricks(say, card, led) + (say.takes_trick(say.seat, led) if led in run_of(say, card) else 0)
