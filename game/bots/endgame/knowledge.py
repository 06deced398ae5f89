"""What a seat knows for certain near the end of a hand, in the terms of `solver`."""

from __future__ import annotations

from itertools import combinations

from game.bots.card_sets import JOINED_SUITS, SUIT_NUMBERS, card_bits, lowest_first
from game.bots.counting import count_after, with_plays
from game.bots.endgame.solver import EVERY_CARD, Turn
from game.engine import SEATS, Seat, View, is_nil


def turn_of(view: View, seat: Seat) -> Turn:
    """The solver's start. Partners with no nil have their tricks credited together, so that fewer tallies differ."""
    rules, bits = view.rules, card_bits(view.rules.deck)
    north, east, south, west = count_after(rules.deck, view.tricks).won.values()
    credits = [1 << number * 4 for number in range(4)]
    for number in () if rules.solo else (0, 1):
        if not is_nil(view.bids.get(SEATS[number])) and not is_nil(view.bids.get(SEATS[number + 2])):
            credits[number + 2] = credits[number]
    return Turn(
        SEATS.index(seat),
        tuple([bits[card] for _, card in view.plays]),
        north * credits[0] + east * credits[1] + south * credits[2] + west * credits[3],
        view.spades_broken or rules.lead_spades == "any_time",
        tuple(credits),
    )


def possible_layouts(view: View, seat: Seat) -> list[list[int]]:
    """Every way that the four hands can lie, given the voids shown and the cards passed. None can, after a revoke."""
    deck, bits = view.rules.deck, card_bits(view.rules.deck)
    count = count_after(deck, view.tricks)
    unplayed, voids = with_plays(deck, count, view.plays) if view.plays else (count.unplayed, count.voids)
    hand = view.hand or ()
    mine = sum([bits[card] for card in hand])
    hidden, passed = unplayed & ~mine, sum([bits[card] for card in view.passed])
    allowed = dict.fromkeys(SEATS, EVERY_CARD & ~passed) | {seat.partner: EVERY_CARD}
    for each, suit in voids:
        allowed[each] &= ~JOINED_SUITS[SUIT_NUMBERS[suit]]
    left, across, right = allowed[seat.left], allowed[seat.partner], allowed[seat.right]
    size, played, north = len(hand), len(view.plays), -SEATS.index(seat) & 3
    return [
        [mine, first, second, hidden - first - second, mine, first, second][north : north + 4]
        for first in _hands(hidden, left, across | right, size - (played > 2))
        for second in _hands(hidden - first, across, right, size - (played > 1))
    ]


def _hands(cards: int, allowed: int, allowed_to_others: int, size: int) -> list[int]:
    """Each hand of `size` that one seat can take from some cards, leaving none that the others cannot hold."""
    forced = cards & ~allowed_to_others
    size -= forced.bit_count()
    if size < 0 or forced & ~allowed:
        return []
    if not size:
        return [forced]
    return [forced + sum(chosen) for chosen in combinations(lowest_first(cards & allowed & allowed_to_others), size)]
