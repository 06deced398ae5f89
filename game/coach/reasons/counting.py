"""Counts a hand's tricks as a player does before bidding: trumps, aces and kings, and ruffs, in wholes and halves."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.bots.standard.memory import SPADES
from game.coach.reasons.reason import Claim
from game.coach.reasons.speaker import Speaker, listed, one
from game.coach.reasons.traits import run_of
from game.engine import Card, Suit
from game.engine.cards import ACE, JACK, KING

LEEWAY = 0.3  # tricks: the most that a holding's count may differ from its worth
POSSIBLE = 0.25  # the chance from which a source is counted
LONG_TRUMPS = 6  # so many that each wins without a ruff
_NUMBERS = dict(enumerate(("two", "three", "four", "five", "six", "seven", "eight", "nine"), 2))
# The chance that each of a side suit's first three rounds is not trumped, by the suit's length.
_UNTRUMPED = {
    3: (1, 0.95, 0.52),
    4: (1, 0.9, 0.38),
    5: (1, 0.72, 0.27),
    6: (1, 0.45, 0),
    7: (0.85, 0.1, 0),
    8: (0.66, 0, 0),
    9: (0.45, 0, 0),
}
# The chance that a trump wins by its rank: by the others' trumps above it, then by the lower ones that guard it.
_TRUMP_WINS = {
    0: (1, 1, 1, 1),
    1: (0.5, 0.85, 0.9, 0.9),
    2: (0, 0.36, 0.68, 0.72),
    3: (0, 0, 0.2, 0.4),
    4: (0, 0, 0.1, 0.25),
}
_OUTLASTS = {3: {3: 0.68, 4: 0.95}, 4: {3: 0.45, 4: 0.75}}  # by the rounds of trumps, then by the cards above it
RUN_LOSES = (0.55, 0.42)  # tricks, to each higher trump that is out: without jokers, and with
TOP_TRUMP_TAKES = (0.85, 0.72)  # tricks, from a long trump suit that lacks it: without jokers, and with
_RUFFS = {0: (0.9, 0.55), 1: (0.68, 0.3), 2: (0.3,)}  # the chances of a first and a second, by the suit's length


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


class Holding(NamedTuple):
    """The sources in one suit, or the ruffs of one, and the tricks that they are counted for."""

    sources: tuple[Source, ...]
    tricks: float

    @property
    def worth(self) -> float:
        return sum(each.chance for each in self.sources)


class Count(NamedTuple):
    """A hand's holdings, in the order that they are told."""

    holdings: tuple[Holding, ...]

    @property
    def tricks(self) -> float:
        return sum(each.tricks for each in self.holdings)


def sources(say: Speaker) -> list[Source]:
    """Every source of a trick in the hand, likeliest first."""
    found = _trump_sources(say)
    found += [*_ruff_sources(say, found)]
    found += (each for suit in Suit if suit is not SPADES for each in _side_sources(say, suit))
    return sorted((each for each in found if each.chance >= POSSIBLE), key=lambda each: -each.chance)


def _side_sources(say: Speaker, suit: Suit) -> Iterator[Source]:
    memory, cards = say.memory, say.memory.mine[suit][::-1]
    untrumped = _UNTRUMPED[min(max(len(cards), 3), 9)]
    lone = 0.75 if len(cards) > 2 else 0.7  # the chance that an honour with no neighbour escapes the higher ones
    for at, card in enumerate(cards[:3]):
        above = memory.above(card)
        backed = at + 1 < len(cards) and memory.above(cards[at + 1]) == above
        if at == above == 1 and not memory.above(cards[0]):
            chance = 0.55 * untrumped[1]  # a queen under its ace, which wins if the king lies well
        elif at + above < min(len(cards), 3):
            chance = untrumped[at + above] * (1 if not above else 0.95 if backed or at else lone) * (1, 1, 0.6)[above]
        else:
            continue
        yield Source(Kind.HIGH_CARD, card, suit, chance)


def _trump_sources(say: Speaker) -> list[Source]:
    """The trumps that win by rank or by length."""
    memory, trumps = say.memory, say.memory.mine[SPADES][::-1]
    rounds = 3 + (len(trumps) + memory.unseen(SPADES) > 14)  # that the others can usually follow to
    found = []
    for at, card in enumerate(trumps):
        by_rank = _TRUMP_WINS.get(memory.above(card), (0,) * 4)[min(len(trumps) - at - 1, 3)]
        if len(trumps) == 3 and not at and 2 <= memory.above(card) <= rounds:
            by_rank += 0.2 * (
                memory.above(trumps[1]) <= memory.above(card) + rounds - 3
            )  # its neighbour forces out a higher one
        if (
            not at
            and 2 <= len(trumps) <= 4
            and say.rules.trumps_above_ace
            and 2 <= memory.above(card) <= min(len(trumps) + 1, 4)
        ):
            by_rank = min(by_rank + 0.3, 0.9)  # where so many trumps are high, some fall on each other
        by_length = _OUTLASTS[rounds].get(at, float(at > rounds))
        if chance := max(by_rank, by_length):
            found.append(Source(Kind.HIGH_CARD if by_rank > by_length else Kind.LENGTH, card, SPADES, chance))
    # Trumps near each other drive out the higher ones between them, so that some of them win.
    loses = RUN_LOSES[bool(say.rules.trumps_above_ace)]
    least = max((at + 1 - loses * memory.above(card) - 0.3 for at, card in enumerate(trumps[:4])), default=0)
    for at, card in enumerate(trumps[:4]):
        had = next((each for each in found if each.card == card), Source(Kind.HIGH_CARD, card, SPADES, 0))
        if (more := min(least - sum(each.chance for each in found), 0.9 - had.chance)) > 0.01 and at:
            found = [*(each for each in found if each is not had), had._replace(chance=had.chance + more)]
    # Most of the top trumps that a long suit lacks will each beat one of its own.
    lacking = rounds - sum(at + memory.above(card) < rounds for at, card in enumerate(trumps))
    takes = TOP_TRUMP_TAKES[bool(say.rules.trumps_above_ace)]
    most = max(len(trumps) - takes * lacking - 0.3 * (LONG_TRUMPS <= len(trumps) < 8), memory.sure_trumps())
    while len(trumps) > rounds and (excess := sum(each.chance for each in found) - most) > 0.01:
        weakest = min(found, key=lambda each: each.chance)
        found.remove(weakest)
        found += [weakest._replace(chance=weakest.chance - excess)] * (weakest.chance > excess)
    return found


def _ruff_sources(say: Speaker, winners: Sequence[Source]) -> Iterator[Source]:
    """The ruffs that the short suits offer to the trumps that are not among `winners`."""
    memory, trumps = say.memory, say.memory.mine[SPADES]
    spare = [card for card in trumps if all(each.card != card for each in winners)] * (len(trumps) < LONG_TRUMPS)
    honours = [each.card for each in winners if each.kind is Kind.HIGH_CARD and each.chance > 0.6]
    free = len(trumps) - len(honours) - max(map(memory.above, honours), default=0)
    ruffs = [
        (chance, suit)
        for suit, cards in memory.mine.items()
        # Few trumps are likely to be drawn before the suit runs out.
        for chance in _RUFFS.get(len(cards), ())[: max(len(trumps) - len(cards), 0)]
        if suit is not SPADES
    ]
    ruffs.sort(key=lambda ruff: -ruff[0])
    for at, (card, (chance, suit)) in enumerate(zip(spare, ruffs, strict=False)):
        if at and len(memory.mine[suit]) == 2:
            return
        # A ruff gains less if it shortens a long trump suit, or uses an honour's guard.
        yield Source(Kind.RUFF, card, suit, chance - 0.07 * max(len(trumps) - 3, 0) - 0.3 * (at >= free))


def usual_count(found: Sequence[Source]) -> Count:
    """The count with no bid in mind: each holding to the nearest half trick."""
    groups: dict[tuple[bool, int], list[Source]] = {}
    for each in found:
        groups.setdefault((each.kind is Kind.RUFF, list(Suit).index(each.suit)), []).append(each)
    holdings = (Holding(tuple(group), 0) for _, group in sorted(groups.items()))
    return Count(tuple(each._replace(tricks=round(2 * each.worth) / 2) for each in holdings))


def count_toward(found: Sequence[Source], tricks: int) -> Count:
    """The usual count, with the holdings that lie between two halves rounded the way that comes nearer `tricks`."""
    count = usual_count(found)
    step = 0.5 if tricks > count.tricks else -0.5
    errors = [round(abs(each.tricks + step - each.worth), 2) for each in count.holdings]
    for error in sorted({each for each in errors if each <= LEEWAY}):
        # Holdings that are alike are counted alike.
        pairs = zip(count.holdings, errors, strict=True)
        moved = Count(tuple(each._replace(tricks=each.tricks + step * (off == error)) for each, off in pairs))
        if (tricks - moved.tricks) * step < 0:
            break  # a holding with less claim must not be moved in their place
        count = moved
    return Count(tuple(each for each in count.holdings if each.tricks))


def count_words(say: Speaker, count: Count, *, brief: bool = False) -> str:
    """The count in words: "count 2 for four spades headed by the ace, ½ for a club ruff: 2½ in all"."""
    if not count.tricks:
        return "you have no likely trick"
    alike: dict[object, list[Holding]] = {}
    for each in count.holdings:
        first = each.sources[0]
        alone = len(each.sources) == 1 and first.kind is Kind.HIGH_CARD and first.suit is not SPADES
        alike.setdefault((first.card.rank, each.tricks) if alone else each, []).append(each)
    parts = [f"{halves(group[0].tricks)} {_named(say, group, brief=brief)}" for group in alike.values()]
    words = ("; " if any("," in part for part in parts) else ", ").join(parts)
    return f"count {words}: {halves(count.tricks)} in all" if count.holdings[1:] else f"count {words}"


def left_out(say: Speaker, count: Count) -> str | None:
    """Why high cards are not in the count: an ace that the rules demote, or the top of a very long suit."""
    trumps = say.memory.mine[SPADES]
    sure = {source.card for each in count.holdings for source in each.sources[: int(each.tricks)]}
    if (
        trumps
        and say.rules.strength(trumps[-1]) >= ACE
        and all(h.sources[0].suit is not SPADES for h in count.holdings)
    ):
        return f"{say.the(trumps[-1])}, your best trump, has {len(say.higher_out(trumps[-1]))} above it"
    for suit, cards in say.memory.mine.items():
        if suit is not SPADES and len(cards) > 6 and any(card.rank >= KING and card not in sure for card in cards):
            return f"with {held(say, suit)}, the suit is soon ruffed"
    return None


def halves(tricks: float) -> str:
    """A number of tricks: "2", "2½"."""
    whole, half = divmod(tricks, 1)
    return f"{int(whole) or ''}½" if half else str(int(whole))


def _named(say: Speaker, alike: Sequence[Holding], *, brief: bool) -> str:
    """What one holding is counted for, or several that are each a card of the same rank."""
    group = alike[0].sources
    suit, trumps = group[0].suit, say.memory.mine[SPADES][::-1]
    if alike[1:]:
        for each in alike:
            say.note(Claim.HOLDS, each.sources[0].card)
        return f"each for the {group[0].card.rank_name}s of {listed(each.sources[0].suit for each in alike)}"
    if group[0].kind is Kind.RUFF:
        say.length(suit), say.length(SPADES)
        return f"for {one(suit)} ruffs" if alike[0].tricks > 1 else f"for a {one(suit)} ruff"
    name = "trumps" if suit is SPADES and say.rules.trumps_above_ace else suit
    plain = len(trumps) < 4 and (len(group) == len(trumps) or all(each.chance == 1 for each in group))
    if suit is not SPADES or plain:
        cards = say.cards([each.card for each in group])
        if suit is not SPADES and not group[1:] and alike[0].tricks == 1 and say.memory.above(group[0].card):
            cards = say.cards(run_of(say, group[0].card)[-2:])  # a king is a whole trick for the queen behind it
        return f"in {name}" if brief and group[1:] else f"for {cards}"
    if brief and len(trumps) < 4:
        return f"in {name}"
    heads = [card for card in trumps[:3] if say.rules.strength(card) >= JACK] or trumps[:1]
    for card in heads:
        say.note(Claim.HOLDS, card)
    return f"for {held(say, SPADES)}" + f" headed by the {listed(map(say.rank, heads))}" * (not brief)


def held(say: Speaker, suit: Suit) -> str:
    """The seat's two or more cards of a suit: "five hearts"."""
    length = say.length(suit)
    return f"{_NUMBERS.get(length, length)} {'trumps' if suit is SPADES and say.rules.trumps_above_ace else suit}"
