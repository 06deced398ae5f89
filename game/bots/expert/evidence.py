"""What the bids and plays suggest about the hidden cards, as logarithms of likelihoods in hundredths.

All of it is soft, since a person may bid or play anything. Only a shown void is certain.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from math import exp, log

from game.bots.expert.playout import RUFFED, SITUATION
from game.bots.expert.positions import SEAT_NUMBERS, all_plays, card_codes, opening, share_of, suit_masks
from game.bots.expert.weights.clues import CLUE_WEIGHTS
from game.engine.bidding import BLIND_NIL, NIL, SUICIDE_MINIMUM, is_nil
from game.engine.seats import SEATS, Seat
from game.engine.state import Phase
from game.engine.view import View

# A seat's fit has three parts: by tricks in the hand, by its odds on a nil, and by its shape.
TRICK_STEP, TRICK_STEPS = 20, 64
NIL_STEP, NIL_STEPS, NIL_FLOOR = 40, 47, -1200
NIL_AT, SHAPE_AT = TRICK_STEPS, TRICK_STEPS + NIL_STEPS
FIT_SIZE = SHAPE_AT + 80
CAUTION = 0.45  # the tricks by which a bid usually falls short of its hand
BID_SPREAD = 0.55
NIL_ODDS_WANTED = 0.3
AIMS, PLAY_TYPES, RELATIONS = 5, 60, 14


@cache
def _tricks_fit(low: float, high: float, spread: float) -> tuple[int, ...]:
    """For a hand worth between `low` and `high` tricks. The tails are long, to allow for a wild bid."""
    misses = (
        max(low - (step + 0.5) * TRICK_STEP / 100, (step + 0.5) * TRICK_STEP / 100 - high, 0) for step in range(64)
    )
    return tuple(round(-450 * log(1 + (miss / spread) ** 2 / 8)) for miss in misses)


@cache
def _nil_fit(weight: float, side: int) -> tuple[int, ...]:
    """For a hand on which nil was chosen (`side` 1) or passed over (-1)."""
    odds = ((NIL_FLOOR + (step + 0.5) * NIL_STEP) / 100 - NIL_ODDS_WANTED for step in range(NIL_STEPS))
    floor, slope = (0.0005, 1.6) if side > 0 else (0.15, 1.3)
    return tuple(round(100 * weight * log(floor + (1 - floor) / (1 + exp(-slope * side * each)))) for each in odds)


@cache
def _shape_fit(spades: int | None) -> tuple[int, ...]:
    return tuple(0 if spades is None else -600 * abs(shape // 10 - min(spades, 7)) for shape in range(80))


def bid_fit(view: View, seat: Seat) -> tuple[int, ...]:
    """How well each kind of hand fits this seat's bid."""
    rules, bid, partner = view.rules, view.bids.get(seat), view.bids.get(seat.partner)
    earlier = partner if seat in (view.dealer, view.dealer.right) and not rules.sealed_bids else None
    exchanged = rules.blind_nil_pass if view.phase is Phase.PLAYING else 0
    tricks, nil, spades = _tricks_fit(0, 13, 1), _nil_fit(0, 1), None
    if bid == BLIND_NIL:
        nil = _nil_fit(0.12 * exchanged, 1)
    elif bid == NIL and rules.bid_style == "mirror":
        spades = 0
    elif bid == NIL:
        forced = rules.bid_style == "suicide" and earlier is not None
        nil = _nil_fit(0 if forced else 1 if rules.bid_style == "free" else 0.4, 1)
    elif isinstance(bid, int) and rules.bid_style in ("mirror", "whiz"):
        spades, nil = bid, _nil_fit(rules.bid_style == "whiz", -1)
    elif isinstance(bid, int):
        promised = earlier if isinstance(earlier, int) else 0
        share = share_of(view, seat)
        least = 1 if earlier is None else max(1, rules.min_team_bid - promised)
        least = SUICIDE_MINIMUM if rules.bid_style == "suicide" else least
        gift = 0.5 * exchanged * (partner == BLIND_NIL)
        usual = share + gift + (0.1 if is_nil(earlier) else CAUTION)
        tricks = _tricks_fit(usual if share > least else 0, usual, BID_SPREAD + gift / 3)
        nil = _nil_fit(rules.nil_points is not None and not is_nil(earlier), -1)
    return (*tricks, *nil, *_shape_fit(spades))


def clues(view: View) -> Iterator[tuple[int, int, int]]:
    """`(seat, card, clue)` for each card that another seat played and each unseen card that it bears on.

    A clue numbers the player's aim, what they did, and how the unseen card stands to the one played. For example:
    needing tricks, they played under the winner in last seat, and this card would have won.
    """
    plays = all_plays(view)
    if not plays:
        return
    codes = card_codes(view.rules.deck)
    start = opening(view.rules, SEAT_NUMBERS[view.dealer.left], [view.bids[seat] for seat in SEATS], 0)
    needs, nils = [start.need_ns, start.need_ew], start.nils
    live = suit_masks(codes.values())
    unseen = set(codes.values()).difference(codes[card] for card in (*(view.hand or ()), *(p.card for p in plays)))
    by_suit = [sorted(code for code in unseen if code & 3 == suit) for suit in range(4)]
    led = to_beat = winner = 0
    for count, play in enumerate(plays):
        seat, suit, bit, place = SEAT_NUMBERS[play.seat], codes[play.card] & 3, codes[play.card] >> 2, count % 4
        if not place:
            led, to_beat = suit, 0
        power = bit if suit == led else 0 if suit else bit * RUFFED
        if play.seat is not view.seat:
            aim = 2 if nils >> seat & 1 else 3 if nils >> (seat ^ 2) & 1 else 4 if nils else needs[seat & 1] <= 0
            if place:
                kind = (suit == 0) if suit == led else 2 + (suit == 0)
                play_type = 12 + (SITUATION[place * 4 + (winner - seat & 3)] * 4 + kind) * 2 + (power > to_beat)
            else:
                above = (live[suit] >> bit.bit_length()).bit_count()
                play_type = (
                    (suit == 0) * 6 + min(above, 2) + (above > 3) + (above > 6) + (bit == live[suit] & -live[suit])
                )
            base = (aim * PLAY_TYPES + play_type) * RELATIONS
            for code, relation in _relations(by_suit, live, suit, bit, led, to_beat, free=not place or suit != led):
                yield seat, code, base + relation
        live[suit] ^= bit
        if power > to_beat:
            to_beat, winner = power, seat
        if place == 3:
            nils &= ~(1 << winner)
            needs[winner & 1] -= not start.uncounted >> winner & 1


def _relations(
    unseen: list[list[int]], live: list[int], suit: int, bit: int, led: int, to_beat: int, *, free: bool
) -> Iterator[tuple[int, int]]:
    """`free` says that the player had a choice of suits."""
    for code in unseen[suit]:
        other = code >> 2
        wins = (other if suit == led else 0 if suit else other * RUFFED) > to_beat
        between = other - bit * 2 if other > bit else bit - other * 2
        standing = 4 if other * 2 > live[suit] else (other > bit) * 2 + wins
        yield code, standing * 2 + (not live[suit] & between)
    for other_suit in range(4):
        if free and other_suit != suit and other_suit != led:
            for code in unseen[other_suit]:
                yield code, 10 + (other_suit == 0) * 2 + ((code >> 2) * 2 > live[other_suit])


def card_index(code: int) -> int:
    """A card as `rank * 4 + suit`, which is under 64."""
    return ((code >> 2).bit_length() - 1) * 4 + (code & 3)


def card_odds(view: View) -> tuple[int, ...]:
    """How much the plays favour each seat holding each card, at `card_index * 4 + seat`."""
    odds = [0] * 256
    for seat, code, clue in clues(view):
        if weight := CLUE_WEIGHTS[clue]:
            odds[card_index(code) * 4 + seat] += weight
    return tuple(odds)
