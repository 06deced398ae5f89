"""Counts a hand's tricks as a player does before bidding: trumps, aces and kings, and ruffs, in wholes and halves."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.bots.standard.memory import SPADES
from game.coach.reasons.reason import Claim
from game.coach.reasons.speaker import Speaker, listed, one
from game.engine import Card, Suit
from game.engine.cards import JACK

# By its chance, a source counts for a whole trick, for a whole or a half, or for a half or nothing.
WHOLE, LIKELY, USUAL, POSSIBLE = 0.7, 0.55, 0.35, 0.25
_NUMBERS = dict(enumerate(("two", "three", "four", "five", "six", "seven", "eight", "nine"), 2))
LONG_TRUMPS = 6  # so many that each wins without a ruff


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
        if round_won > min(len(cards), 3) or (above == 2 and len(cards) > 4):
            continue
        spare = out - 3 * round_won  # the others' cards beyond those that let each of them follow so far
        chance = (0.92 if spare >= 4 else 0.78 if spare >= 2 else 0.5 if spare >= 1 else 0.42) * (spare >= -1)
        backed = at + 1 < len(cards) and memory.above(cards[at + 1]) == above
        chance *= (0.95 if backed or at else 0.72) if above else 1
        yield Source(Kind.HIGH_CARD, card, suit, min(chance, (0.6, 0.45, 0.3)[above]) if round_won == 3 else chance)


def _trump_sources(say: Speaker) -> Iterator[Source]:
    memory, trumps = say.memory, say.memory.mine[SPADES][::-1]
    small, guards = list(trumps), 0
    for at, card in enumerate(trumps):
        above, sure = memory.above(card), at < memory.sure_trumps()
        if not sure and (above > min(len(trumps) - at - 1, 2) or at + above > 3):
            break
        small.remove(card)
        guards = min(above, 2)
        yield Source(Kind.HIGH_CARD, card, SPADES, 1 if sure else (1, 0.85, 0.66)[above])
    extra = len(trumps) + memory.unseen(SPADES) > 14
    if small == trumps and 0 < len(trumps) < 4 and (above := memory.above(trumps[0])) <= min(len(trumps), 2 + extra):
        # A high trump with too few guards still wins if it is used to ruff, or the higher ones are spent elsewhere.
        backed = trumps[1:] and memory.above(trumps[1]) <= above + 2
        yield Source(Kind.HIGH_CARD, small.pop(0), SPADES, 0.7 if backed else 0.46)
    # The trumps that fall to higher ones while an honour waits cannot also win by length.
    places = range(max(4, len(trumps) - len(small) + guards + 1), len(trumps) + 1)
    by_place = {4: 0.52, 5: 0.69} if extra else {4: 0.66}
    uses = [(by_place.get(place, 0.9), Kind.LENGTH, SPADES) for place in places]
    if extra and small == trumps and len(trumps) >= 4 and memory.above(trumps[0]) <= 4:
        uses.append((0.54, Kind.LENGTH, SPADES))  # a middling honour, with the length to wait for its turn
    for suit in (each for each in Suit if each is not SPADES and len(trumps) < LONG_TRUMPS):
        chances = {0: (0.88, 0.62), 1: (0.69, 0.4), 2: (0.4,)}.get(len(memory.mine[suit]), ())
        uses += [(chance, Kind.RUFF, suit) for chance in chances]
    uses.sort(key=lambda use: -use[0])
    for at, (card, (chance, kind, suit)) in enumerate(zip(small[::-1], uses, strict=False)):
        # A trump that guards an honour can ruff only at the honour's expense.
        if at < len(small) - guards:
            yield Source(kind, card, suit, chance)
        elif at == len(small) - guards and chance >= LIKELY:
            yield Source(kind, card, suit, 0.46)


def usual_count(found: Sequence[Source]) -> Count:
    """The count with no bid in mind."""
    return Count(tuple(s for s in found if s.chance >= LIKELY), tuple(s for s in found if USUAL <= s.chance < LIKELY))


def count_toward(found: Sequence[Source], tricks: int) -> Count:
    """The usual count, with its doubtful sources counted for half a trick more or less to come nearer `tricks`."""
    wholes, halves = map(list, usual_count(found))
    while len(wholes) + len(halves) / 2 > tricks and halves and halves[-1].chance < 0.45:
        halves.pop()
    while len(wholes) + len(halves) / 2 > tricks and wholes and (least := wholes[-1].chance) < WHOLE:
        # Holdings that are alike are counted alike.
        alike = [each for each in wholes if each.chance == least]
        if len(wholes) + (len(halves) - len(alike)) / 2 < tricks:
            break
        wholes, halves = wholes[: -len(alike)], alike + halves
    if len(wholes) + len(halves) / 2 < tricks and halves and halves[0].chance > 0.5:
        wholes.append(halves.pop(0))
    for each in (each for each in found if each.chance < USUAL):
        halves += [each] * (len(wholes) + len(halves) / 2 < tricks)
    return Count(tuple(wholes), tuple(halves))


def count_words(say: Speaker, count: Count) -> str:
    """The count in words: "count 2 for four spades headed by the ace, ½ for a club ruff: 2½ in all"."""
    if not count.tricks:
        return "you have no likely trick to count"
    groups: dict[tuple[bool, int], list[tuple[Source, float]]] = {}
    for each, worth in (*((each, 1.0) for each in count.wholes), *((each, 0.5) for each in count.halves)):
        groups.setdefault((each.kind is Kind.RUFF, list(Suit).index(each.suit)), []).append((each, worth))
    parts = [
        f"{_halves(sum(worth for _, worth in group))} for {_named(say, [each for each, _ in group])}"
        for _, group in sorted(groups.items())
    ]
    return (
        f"count {('; ' if any(',' in part for part in parts) else ', ').join(parts)}: {_halves(count.tricks)} in all"
        if parts[1:]
        else f"count {parts[0]}"
    )


def _halves(tricks: float) -> str:
    whole, half = divmod(tricks, 1)
    return f"{int(whole) or ''}½" if half else str(int(whole))


def _named(say: Speaker, group: Sequence[Source]) -> str:
    """The sources in one suit, or the ruffs of one."""
    suit, trumps = group[0].suit, say.memory.mine[SPADES][::-1]
    if group[0].kind is Kind.RUFF:
        say.length(suit), say.length(SPADES)
        return f"{one(suit)} ruffs" if group[1:] else f"a {one(suit)} ruff"
    plain = len(group) == len(trumps) or (len(trumps) < 4 and all(each.chance == 1 for each in group))
    if suit is not SPADES or plain:
        return say.cards([each.card for each in group])
    heads = [card for card in trumps[:3] if say.rules.strength(card) >= JACK] or trumps[:1]
    for card in heads:
        say.note(Claim.HOLDS, card)
    length = say.length(SPADES)
    return f"{_NUMBERS.get(length, length)} spades headed by the {listed(map(say.rank, heads))}"


def doubtful(say: Speaker, count: Count) -> str | None:
    """The counted trick that is least to be relied on, unless all are sure."""
    source = min((*count.wholes, *count.halves), key=lambda each: each.chance, default=None)
    if source is None or source.chance == 1:
        return None
    if source.kind is Kind.RUFF:
        return f"the {one(source.suit)} ruff may not come"
    if source.suit is SPADES:
        return "your lower spades may be drawn before they win"
    return f"{say.the(source.card)} may be {'beaten or ' * bool(say.higher_out(source.card))}trumped"
