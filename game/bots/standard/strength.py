"""What a hand is worth before play: its likely tricks, and its chance of taking none."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from math import prod

from game.engine import Card, Rules, Suit
from game.engine.decks import DECKS

Holding = Mapping[Suit, Sequence[int]]

# The tricks that an ace, king, queen and jack of a side suit take, by the suit's length.
_HONOURS = (
    (0, 0.95, 0.95, 0.93, 0.9, 0.85, 0.75, 0.6),
    (0, 0.2, 0.62, 0.65, 0.58, 0.45, 0.3, 0.15),
    (0, 0.05, 0.15, 0.27, 0.22, 0.12, 0.05, 0),
    (0, 0, 0.05, 0.08, 0.05, 0.02, 0, 0),
)
_TOP_TRUMPS = (1.1, 0.9, 0.65, 0.42, 0.28)
_SMALL_TRUMP = 0.17
_LONG_TRUMPS = (0, 0, 0, 0, 0.4, 1.1, 1.9)
_RUFFS = (1.05, 0.62, 0.22)
# How often a side suit's lowest card, next lowest and so on has to be played to a round of that suit.
_ROUNDS = (0.8, 0.5, 0.2, 0.06, 0.02)


@cache
def _places(deck: str) -> tuple[dict[Card, int], dict[Suit, int]]:
    lengths = dict.fromkeys(Suit, 0)
    places = {}
    for card in DECKS[deck].cards:
        suit = DECKS[deck].suits[card]
        places[card] = lengths[suit]
        lengths[suit] += 1
    return places, lengths


def holding(rules: Rules, hand: Iterable[Card]) -> Holding:
    """A hand as its suits, each from the top down, a card being the number of cards that outrank it."""
    (places, lengths), suit_of = _places(rules.deck), rules.suits
    suits: dict[Suit, list[int]] = {suit: [] for suit in lengths}
    for card in hand:
        suits[suit_of[card]].append(places[card])
    for cards in suits.values():
        cards.sort()
    return suits


def likely_tricks(rules: Rules, suits: Holding) -> float:
    """The tricks that a hand takes on average: its honours, its trumps and its ruffs."""
    trumps = suits[Suit.SPADES]
    extra_trumps = _places(rules.deck)[1][Suit.SPADES] - 13
    tricks = 0.0
    ruffs = 0.0
    for cards in suits.values():
        if cards is not trumps:
            length = min(len(cards), len(_HONOURS[0]) - 1)
            honours = sum([_HONOURS[place][length] for place in cards if place < len(_HONOURS)])
            tricks += honours * (1 - 0.05 * extra_trumps)
            ruffs += _RUFFS[length] if length < len(_RUFFS) else 0
    sure = 0
    for mine_above, place in enumerate(trumps):
        guarded = len(trumps) - mine_above > place - mine_above
        sure += place == mine_above
        worth = _TOP_TRUMPS[place] if place < len(_TOP_TRUMPS) else _SMALL_TRUMP
        tricks += worth if guarded else max(_SMALL_TRUMP, worth * 0.6)
    long = len(trumps) - (extra_trumps > 1) * 0.5
    whole = max(0, min(int(long), len(_LONG_TRUMPS) - 1))
    tricks += _LONG_TRUMPS[whole] + max(0, long - whole) * (0.8 if whole > 3 else 0.2)
    return max(sure, min(13, tricks + min(ruffs, 0.55 * (len(trumps) - sure))))


def nil_chance(rules: Rules, suits: Holding) -> float:
    """The chance of taking no trick, opposite an average partner who covers."""
    lengths = _places(rules.deck)[1]
    safe = {suit: _suit_is_safe(tuple(cards), lengths[suit], suit is Suit.SPADES) for suit, cards in suits.items()}
    chance = prod(safe.values())
    shortest = min(len(cards) for suit, cards in suits.items() if suit is not Suit.SPADES)
    # A short suit soon gives discards, though they are no help against a high trump.
    relief = (0.3, 0.15, 0.05)[shortest] if shortest < 3 else 0
    return chance + (safe[Suit.SPADES] - chance) * relief


@lru_cache(maxsize=4096)
def _suit_is_safe(cards: tuple[int, ...], length: int, trump: bool) -> float:
    chance = 1.0
    for mine_above, place in enumerate(cards):
        mine_below = len(cards) - 1 - mine_above
        above, below = place - mine_above, length - 1 - place - mine_below
        if trump:
            chance *= 1 - 0.56 ** max(0, above - mine_above) * min(1, (below + 1 + 2 * mine_below) / 5)
        else:
            ducked = min(1, below / (2 * mine_below + 4)) ** 2
            chance *= 1 - 0.68**above * ducked * _ROUNDS[min(mine_below, len(_ROUNDS) - 1)]
    return chance * (0.6 ** max(0, len(cards) - 3) if trump else 1)
