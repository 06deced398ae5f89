"""Counts a hand's tricks as a player does before bidding: trumps, aces and kings, and ruffs, in wholes and halves."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.bots.standard.memory import SPADES
from game.coach.reasons.speaker import Speaker, listed, one
from game.engine import Card, Suit

# By its chance, a source counts for a whole trick, for a whole or a half, or for a half or nothing.
WHOLE, LIKELY, USUAL, POSSIBLE = 0.7, 0.55, 0.35, 0.25
_ORDINALS = {4: "fourth", 5: "fifth", 6: "sixth", 7: "seventh", 8: "eighth", 9: "ninth"}


class Kind(Enum):
    """How a card comes to take a trick."""

    HIGH_CARD = auto()
    LENGTH = auto()  # a trump that outlasts the others'
    RUFF = auto()


class Source(NamedTuple):
    """One way for the hand to take a trick. No two use the same card."""

    kind: Kind
    card: Card
    suit: Suit  # the card's own, or the one that it ruffs
    chance: float
    place: int = 0  # of a trump counted for length: 4 for the fourth


class Count(NamedTuple):
    """The sources that are counted as a trick each, and as half a trick each."""

    wholes: tuple[Source, ...]
    halves: tuple[Source, ...]

    @property
    def tricks(self) -> float:
        return len(self.wholes) + len(self.halves) / 2


def sources(say: Speaker) -> list[Source]:
    """Every source of a trick in the hand, likeliest first."""
    found = [*_trump_sources(say), *(each for suit in Suit if suit is not SPADES for each in _side_sources(say, suit))]
    return sorted((each for each in found if each.chance >= POSSIBLE), key=lambda each: -each.chance)


def _side_sources(say: Speaker, suit: Suit) -> Iterator[Source]:
    memory, cards = say.memory, say.memory.mine[suit][::-1]
    out = memory.unseen(suit)
    for at, card in enumerate(cards[:3]):
        above = memory.above(card)
        round_won = at + above + 1  # the round of the suit on which it is the top card
        if round_won > min(len(cards), 3):
            continue
        spare = out - 3 * round_won  # the others' cards beyond those that let each of them follow so far
        chance = (0.92 if spare >= 4 else 0.78 if spare >= 2 else 0.6 if spare >= 1 else 0.42) * (spare >= -1)
        backed = at + 1 < len(cards) and memory.above(cards[at + 1]) == above
        chance *= (0.95 if backed or at else 0.72) if above else 1
        yield Source(Kind.HIGH_CARD, card, suit, min(chance, (0.6, 0.45, 0.3)[above]) if round_won == 3 else chance)


def _trump_sources(say: Speaker) -> Iterator[Source]:
    memory, trumps = say.memory, say.memory.mine[SPADES][::-1]
    small, guards = list(trumps), 0
    for at, card in enumerate(trumps):
        if (above := memory.above(card)) > min(len(trumps) - at - 1, 2):
            break
        small.remove(card)
        guards = above
        yield Source(Kind.HIGH_CARD, card, SPADES, 1 if at < memory.sure_trumps() else (1, 0.85, 0.66)[above])
    extra = len(trumps) + memory.unseen(SPADES) > 14
    # The trumps that fall to higher ones while an honour waits cannot also win by length.
    places = range(max(4, len(trumps) - len(small) + guards + 1), len(trumps) + 1)
    by_place = {4: 0.52, 5: 0.69} if extra else {4: 0.66}
    uses = [(by_place.get(place, 0.9), Kind.LENGTH, SPADES, place) for place in places]
    for suit in (each for each in Suit if each is not SPADES):
        chances = {0: (0.88, 0.62), 1: (0.69, 0.4), 2: (0.4,)}.get(len(memory.mine[suit]), ())
        uses += [(chance, Kind.RUFF, suit, 0) for chance in chances]
    uses.sort(key=lambda use: -use[0])
    for at, (card, (chance, kind, suit, place)) in enumerate(zip(small[::-1], uses, strict=False)):
        spare = at < len(small) - guards
        yield Source(kind, card, suit, chance if spare or kind is Kind.LENGTH else 0.75 * chance, place)


def usual_count(found: Sequence[Source]) -> Count:
    """The count with no bid in mind."""
    return Count(tuple(s for s in found if s.chance >= LIKELY), tuple(s for s in found if USUAL <= s.chance < LIKELY))


def count_toward(found: Sequence[Source], tricks: int) -> Count:
    """The usual count, with its doubtful sources counted for half a trick more or less to come nearer `tricks`."""
    wholes, halves = map(list, usual_count(found))
    while len(wholes) + len(halves) / 2 > tricks and halves and halves[-1].chance < 0.45:
        halves.pop()
    while len(wholes) + len(halves) / 2 > tricks and wholes and wholes[-1].chance < WHOLE:
        halves.insert(0, wholes.pop())
    if len(wholes) + len(halves) / 2 < tricks and halves and halves[0].chance >= 0.5:
        wholes.append(halves.pop(0))
    for each in (each for each in found if each.chance < USUAL):
        halves += [each] * (len(wholes) + len(halves) / 2 < tricks)
    return Count(tuple(wholes), tuple(halves))


def total(count: Count) -> str:
    """A count as a number: "3½"."""
    whole, half = divmod(count.tricks, 1)
    return f"{int(whole) or ''}½" if half else str(int(whole))


def count_words(say: Speaker, count: Count) -> str:
    """The count in words: "count the ace of spades and a ruff in clubs, and half for the king of hearts: 2½"."""
    if not count.tricks:
        return "you have no likely trick to count"
    parts = [_series(_named(say, count.wholes))] if count.wholes else []
    if count.halves:
        halves = _named(say, count.halves, after=count.wholes)
        parts.append(f"half {'each ' * (len(count.halves) > 1)}for {_series(halves)}")
    return f"count {', plus '.join(parts)}: {total(count)}"


def _series(words: Sequence[str]) -> str:
    """A list whose items may hold an "and" of their own."""
    return listed(words, "and" if len(words) < 3 else ", and").replace(" , ", ", ")


def _named(say: Speaker, counted: Sequence[Source], after: Sequence[Source] = ()) -> list[str]:
    words = []
    for suit in Suit:
        if high := [each.card for each in counted if each.kind is Kind.HIGH_CARD and each.suit is suit]:
            words.append(say.cards(high))
        if suit is SPADES and (long := sorted(each.place for each in counted if each.kind is Kind.LENGTH)):
            say.length(SPADES)
            places = listed(_ORDINALS.get(place, f"{place}th") for place in long)
            words.append(f"your {places} spade{'s' * (len(long) > 1)}")
    for suit in Suit:
        if ruffs := sum(each.kind is Kind.RUFF and each.suit is suit for each in counted):
            say.length(suit), say.length(SPADES)
            again = any(each.kind is Kind.RUFF and each.suit is suit for each in after)
            words.append(f"two {one(suit)} ruffs" if ruffs > 1 else f"a {'second ' * again}{one(suit)} ruff")
    return words
