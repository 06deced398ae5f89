"""Layouts of the hidden cards, drawn in proportion to how well they explain the bids and plays.

A Metropolis walk swaps pairs of hidden cards. `fit` and `stir` keep to the subset that `tools.training.to_c` translates.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import log
from random import Random

from game.bots.search.evidence import (
    FIT_SIZE,
    LENGTH_AT,
    NIL_AT,
    NIL_FLOOR,
    NIL_STEP,
    NIL_STEPS,
    TRICK_STEP,
    TRICK_STEPS,
    bid_fit,
    card_index,
    card_odds,
)
from game.bots.search.hands import NIL_LANE, NIL_SHIFT, NIL_ZERO, TRICK_SHIFT, judge, judgements
from game.bots.search.masks import NUMBER, all_plays, card_codes, position_of, suit_masks
from game.engine.seats import SEATS
from game.engine.view import View

MODULUS = 2**31 - 1
LUCK = [round(100 * log((step + 0.5) / 1024)) for step in range(1024)]
TRICK_BAND = [min(max(tricks, 0) // TRICK_STEP, TRICK_STEPS - 1) for tricks in (*range(3072), *range(-1024, 0))]
NIL_BAND = [NIL_AT + min(max(odds - NIL_ZERO - NIL_FLOOR, 0) // NIL_STEP, NIL_STEPS - 1) for odds in range(8192)]
VOID_PENALTY = 400
GIVE_UP = 2000  # only a view in which someone has revoked can take this many steps to satisfy
SETTLING = 8


def fit(table: Sequence[int], fits: Sequence[int], hands: Sequence[int], seat: int) -> int:
    judgement = judge(table, hands, seat * 4)
    at = seat * FIT_SIZE
    total = fits[at + TRICK_BAND[judgement >> TRICK_SHIFT & 4095]] + fits[at + LENGTH_AT + hands[seat * 4].bit_count()]
    return total + fits[at + NIL_BAND[judgement >> NIL_SHIFT & NIL_LANE]]


def stir(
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
    luck: int,
) -> int:
    """Take `steps` steps among the `size` hidden `cards`, and return the next `luck`.

    The walk may cross layouts that break a void, since some legal ones are not joined by any single swap, but such
    steps do not count and it does not stop on one.
    """
    wrong = 0
    for one in range(size):
        wrong += voids >> (cards[one] & 3) * 4 + holders[one] & 1
    for one in range(16):
        layout[one] |= played[one]
    fitness = [fit(table, fits, layout, 0), fit(table, fits, layout, 1), fit(table, fits, layout, 2), 0]
    fitness[3] = fit(table, fits, layout, 3)
    astray = 0
    while (steps > 0 or wrong) and astray < GIVE_UP:
        if wrong:
            astray += 1
        else:
            steps -= 1
        luck = luck * 48271 % MODULUS
        one, two = luck % size, (luck >> 10) % size
        giver, taker = holders[one], holders[two]
        if giver == taker:
            continue
        given, taken = cards[one], cards[two]
        gain = odds[taker * 64 + given] + odds[giver * 64 + taken] - odds[giver * 64 + given] - odds[taker * 64 + taken]
        gain -= LUCK[luck >> 21]
        faults = 0
        if voids:
            out, back = voids >> (given & 3) * 4, voids >> (taken & 3) * 4
            faults = (out >> taker & 1) + (back >> giver & 1) - (out >> giver & 1) - (back >> taker & 1)
            gain -= faults * (VOID_PENALTY + astray * 20)
        gain -= fitness[giver] + fitness[taker]
        # No fit is above zero, so many swaps fail without a look at the hands.
        if gain < 0:
            continue
        out, back = 1 << (given >> 2), 1 << (taken >> 2)
        layout[giver * 4 + (given & 3)] ^= out
        layout[giver * 4 + (taken & 3)] ^= back
        giver_fit = fit(table, fits, layout, giver)
        if gain + giver_fit >= 0:
            layout[taker * 4 + (given & 3)] ^= out
            layout[taker * 4 + (taken & 3)] ^= back
            taker_fit = fit(table, fits, layout, taker)
            if gain + giver_fit + taker_fit >= 0:
                cards[one], cards[two], fitness[giver], fitness[taker] = taken, given, giver_fit, taker_fit
                wrong += faults
                continue
            layout[taker * 4 + (given & 3)] ^= out
            layout[taker * 4 + (taken & 3)] ^= back
        layout[giver * 4 + (given & 3)] ^= out
        layout[giver * 4 + (taken & 3)] ^= back
    for one in range(16):
        layout[one] ^= played[one]
    return luck


def layouts(view: View, random: Random) -> Iterator[list[int]]:
    """Endless layouts for a seat on turn. Each is the same list, changed in place.

    Cards that a blind bidder has offered count as the partner's already.
    """
    assert view.seat is not None
    codes, plays = card_codes(view.rules.deck), all_plays(view)
    mine = {*(view.hand or ()), *(view.exchange.offered if view.exchange else ())}
    gone = {play.card for play in plays}
    known = {view.seat: mine, view.seat.partner: set(view.passed) - mine - gone}
    layout = [mask for seat in SEATS for mask in suit_masks(codes[card] for card in known.get(seat, ()))]
    played = [0] * 16
    for play in plays:
        played[NUMBER[play.seat] * 4 + (codes[play.card] & 3)] |= codes[play.card] >> 2
    placed = gone.union(*known.values())
    hidden = sorted((code for card, code in codes.items() if card not in placed), key=lambda _: random.random())
    holders = tuple(NUMBER[seat] for seat in SEATS for _ in range(view.hand_size(seat) - len(known.get(seat, ()))))
    for code, holder in zip(hidden, holders, strict=False):
        layout[holder * 4 + (code & 3)] |= code >> 2
    cards, size = [card_index(code) for code in hidden], len(holders)
    fits = tuple(each for seat in SEATS for each in bid_fit(view, seat))
    voids = position_of(view, 0).voids if plays else 0
    facts = holders, tuple(played), judgements(view.rules.deck), fits, card_odds(view), voids, size
    luck = 1 + int(random.random() * (MODULUS - 1))
    for _ in range(SETTLING if size else 0):
        luck = stir(layout, cards, *facts, size, luck)
    while True:
        yield layout
        if size:
            luck = stir(layout, cards, *facts, size + 2, luck)
