"""Sampling layouts of the hidden cards, in proportion to how well they explain the bids and plays.

A Metropolis walk swaps hidden cards. `fit`, `_change` and `swap_cards` are its innermost loop: they write the
operations of `card_sets` and `packed` out, and keep to the subset that `tools.training.to_c` translates.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate, islice
from math import log
from random import Random

from game.bots.card_sets import bit_of, card_codes, suit_masks, suit_of
from game.bots.expert.evidence import (
    FIT_SIZE,
    NIL_AT,
    NIL_FLOOR,
    NIL_STEP,
    NIL_STEPS,
    SHAPE_AT,
    TRICK_STEP,
    TRICK_STEPS,
    bid_fit,
    card_index,
    card_odds,
)
from game.bots.expert.hand_model import (
    NIL_MASK,
    NIL_SHIFT,
    NIL_ZERO,
    SHAPE_MASK,
    SIDE_AT,
    SPADES_AT,
    TRICK_SHIFT,
    rating_table,
)
from game.bots.expert.packed import SEAT_NUMBERS, slot
from game.bots.expert.positions import all_plays, position_of
from game.engine.seats import SEATS
from game.engine.view import View

MODULUS = 2**31 - 1  # of Lehmer's random number generator, whose state is `rng`
LOG_UNIFORM = [round(100 * log((step + 0.5) / 1024)) for step in range(1024)]
TRICK_BAND = [min(max(tricks, 0) // TRICK_STEP, TRICK_STEPS - 1) for tricks in (*range(3072), *range(-1024, 0))]
NIL_BAND = [NIL_AT + min(max(odds - NIL_ZERO - NIL_FLOOR, 0) // NIL_STEP, NIL_STEPS - 1) for odds in range(8192)]
VOID_PENALTY = 400
FORCE_BACK_AFTER = 100  # steps among broken voids, after which no evidence may block the way back
MOST_ILLEGAL_STEPS = 4000  # only a view in which someone has revoked can take this many steps to satisfy
BURN_IN = 10
FEWEST_STEPS = 10
DOUBT_EVERY = 8
NO_ODDS = (0,) * 256


def fit(table: Sequence[int], fits: Sequence[int], suits: int, seat: int) -> int:
    """How well a hand, given as the sum of its suits' ratings, fits the seat's bid. Never above zero."""
    shape = suits & SHAPE_MASK
    rating = suits + table[shape]
    at = seat * FIT_SIZE
    total = fits[at + TRICK_BAND[rating >> TRICK_SHIFT & 4095]] + fits[at + SHAPE_AT + shape]
    return total + fits[at + NIL_BAND[rating >> NIL_SHIFT & NIL_MASK]]


def _change(
    table: Sequence[int], layout: Sequence[int], played: Sequence[int], source: int, lost: int, target: int, won: int
) -> int:
    """What a hand's rating gains when one of its holdings loses a card and one wins a card."""
    before = layout[source] + played[source]
    if source == target:
        return table[before - lost + won] - table[before]
    other = layout[target] + played[target]
    return table[before - lost] - table[before] + table[other + won] - table[other]


def swap_cards(
    layout: list[int],
    cards: list[int],
    holders: Sequence[int],
    played: Sequence[int],
    table: Sequence[int],
    fits: Sequence[int],
    odds: Sequence[int],
    voids: int,
    size: int,
    steps: int,
    rng: int,
) -> int:
    """Take `steps` steps among the `size` hidden `cards`, and return the next `rng`.

    `holders` gives each card's seat, then for each seat where its cards end, then how many cards the others hold.
    `played` plus `layout` is the place in `table` of a holding as it was dealt.

    The walk may cross layouts that break a void, since some legal ones are not joined by any single swap, but such
    steps do not count and it does not stop on one.
    """
    broken_voids = 0
    for one in range(size if voids else 0):
        broken_voids += voids >> (cards[one] & 3) * 4 + holders[one] & 1
    suits = [0, 0, 0, 0]
    fitness = [0, 0, 0, 0]
    for one in range(16):
        suits[one >> 2] += table[layout[one] + played[one]]
    for one in range(4):
        fitness[one] = fit(table, fits, suits[one], one)
    illegal_steps = 0
    while (steps > 0 or broken_voids) and illegal_steps < MOST_ILLEGAL_STEPS:
        if broken_voids:
            illegal_steps += 1
        else:
            steps -= 1
        rng = rng * 48271 % MODULUS
        one = rng % size
        giver = holders[one]
        two = (holders[size + giver] + (rng >> 8) % holders[size + 4 + giver]) % size
        taker, given, taken = holders[two], cards[one], cards[two]
        # No fit is above zero, so many swaps fail on this much, without a look at the hands.
        gain = odds[given * 4 + taker] + odds[taken * 4 + giver] - odds[given * 4 + giver] - odds[taken * 4 + taker]
        gain -= LOG_UNIFORM[rng >> 21] + fitness[giver] + fitness[taker]
        out_suit, back_suit, faults = given & 3, taken & 3, 0
        if voids:
            out, back = voids >> out_suit * 4, voids >> back_suit * 4
            faults = (out >> taker & 1) + (back >> giver & 1) - (out >> giver & 1) - (back >> taker & 1)
            gain -= faults * (VOID_PENALTY + illegal_steps * 20)
            if broken_voids and illegal_steps > FORCE_BACK_AFTER:
                gain = -1 if faults > 0 else MODULUS
        if gain < 0:
            continue
        out, back = 1 << (given >> 2), 1 << (taken >> 2)
        giver_suits = suits[giver] + _change(
            table, layout, played, giver * 4 + out_suit, out, giver * 4 + back_suit, back
        )
        giver_fit = fit(table, fits, giver_suits, giver)
        if gain + giver_fit < 0:
            continue
        taker_suits = suits[taker] + _change(
            table, layout, played, taker * 4 + back_suit, back, taker * 4 + out_suit, out
        )
        taker_fit = fit(table, fits, taker_suits, taker)
        if gain + giver_fit + taker_fit < 0:
            continue
        layout[giver * 4 + out_suit] -= out
        layout[taker * 4 + out_suit] += out
        layout[taker * 4 + back_suit] -= back
        layout[giver * 4 + back_suit] += back
        cards[one], cards[two], suits[giver], suits[taker] = taken, given, giver_suits, taker_suits
        fitness[giver], fitness[taker] = giver_fit, taker_fit
        broken_voids += faults
    return rng


def layouts(view: View, random: Random) -> Iterator[list[int]]:
    """Endless samples of the four hands, as a seat on turn may believe them to be.

    Each is one of two lists, changed in place. Cards that a nil bidder has offered count as the partner's already.
    A person may play anything, so one in `DOUBT_EVERY` comes from a second walk that ignores what the plays suggest.
    """
    assert view.seat is not None
    codes, plays = card_codes(view.rules.deck), all_plays(view)
    mine = {*(view.hand or ()), *(view.exchange.offered if view.exchange else ())}
    gone = {play.card for play in plays}
    known = {view.seat: mine, view.seat.partner: set(view.passed) - mine - gone}
    layout = [mask for seat in SEATS for mask in suit_masks(codes[card] for card in known.get(seat, ()))]
    played = [SPADES_AT, SIDE_AT, SIDE_AT, SIDE_AT] * 4
    for play in plays:
        played[slot(SEAT_NUMBERS[play.seat], suit_of(codes[play.card]))] += bit_of(codes[play.card])
    placed = gone.union(*known.values())
    hidden = sorted((code for card, code in codes.items() if card not in placed), key=lambda _: random.random())
    counts = [max(view.hand_size(seat) - len(known.get(seat, ())), 0) for seat in SEATS]
    holders = [seat for seat, count in enumerate(counts) for _ in range(count)]
    for code, holder in zip(hidden, holders, strict=False):
        layout[slot(holder, suit_of(code))] |= bit_of(code)
    cards, size = [card_index(code) for code in hidden], len(holders)
    fits = tuple(each for seat in SEATS for each in bid_fit(view, seat))
    voids = position_of(view, 0).voids if plays else 0
    places = (*holders, *accumulate(counts), *(size - count for count in counts))
    facts = places, tuple(played), rating_table(view.rules), fits
    steps, movable = FEWEST_STEPS + size // 2, max(counts) < size

    def walk(layout: list[int], cards: list[int], odds: Sequence[int], burn_in: int) -> Iterator[list[int]]:
        rng = 1 + int(random.random() * (MODULUS - 1))
        for _ in range(burn_in * movable):
            rng = swap_cards(layout, cards, *facts, odds, voids, size, steps, rng)
        while True:
            yield layout
            if movable:
                rng = swap_cards(layout, cards, *facts, odds, voids, size, steps, rng)

    believing = walk(layout, cards, card_odds(view), BURN_IN)
    if not plays:
        yield from believing
    yield from islice(believing, DOUBT_EVERY - 1)
    for doubted in walk(layout[:], cards[:], NO_ODDS, BURN_IN // 2):
        yield doubted
        yield from islice(believing, DOUBT_EVERY - 1)
