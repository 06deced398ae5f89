"""What the bids and plays suggest about the hidden cards, as logarithms of likelihoods in hundredths.

All of it is soft, since a person may bid or play anything. Only a shown void is certain.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from math import exp, log

from game.bots.bot import partner_bid
from game.bots.card_sets import (
    TRUMPS,
    bit_of,
    card_codes,
    cards_between,
    code_of,
    count_above,
    highest_card,
    lowest_card,
    lowest_first,
    rank_of,
    suit_masks,
    suit_of,
    suits_and_bits,
    without,
)
from game.bots.expert.hand_model import PASS_ODDS
from game.bots.expert.packed import SEAT_NUMBERS, is_in, partner_of, power_of, seat_after, situation_of, without_seat
from game.bots.expert.positions import all_plays, bids_of, needs_at_start, opening, share_of
from game.bots.expert.weights.clues import CLUE_WEIGHTS
from game.engine.bidding import BLIND_NIL, NIL, SUICIDE_MINIMUM, cards_to_pass, is_nil
from game.engine.cards import JACK, Card, Suit
from game.engine.seats import Seat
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
KEPT_DANGER = 400  # against a nil that has passed having kept a worse card
AIMS, PLAY_TYPES, RELATIONS = 5, 60, 14
LEAD_TYPES = 12  # the first of the play types


@cache
def _tricks_fit(low: float, high: float, spread: float) -> tuple[int, ...]:
    """How well each number of tricks fits a bid for `low` to `high`. The tails are long, to allow for a wild bid."""
    misses = (
        max(low - (step + 0.5) * TRICK_STEP / 100, (step + 0.5) * TRICK_STEP / 100 - high, 0) for step in range(64)
    )
    return tuple(round(-450 * log(1 + (miss / spread) ** 2 / 8)) for miss in misses)


@cache
def _nil_fit(weight: float, side: int, to_pass: int = 0) -> tuple[int, ...]:
    """How well each band of odds on a nil fits a hand on which nil was chosen (`side` 1) or passed over (-1).

    `to_pass` is how many of the hand's cards the bidder could count on passing.
    """
    lowest = NIL_FLOOR + PASS_ODDS[to_pass]
    odds = ((lowest + (step + 0.5) * NIL_STEP) / 100 - NIL_ODDS_WANTED for step in range(NIL_STEPS))
    floor, slope = (0.0005, 1.6) if side > 0 else (0.15, 1.3)
    return tuple(round(100 * weight * log(floor + (1 - floor) / (1 + exp(-slope * side * each)))) for each in odds)


@cache
def _shape_fit(spades: int | None, fewest: int) -> tuple[int, ...]:
    low, high = (fewest, 7) if spades is None else (min(spades, 7),) * 2
    return tuple(-600 * max(low - shape // 10, shape // 10 - high, 0) for shape in range(80))


def bid_fit(view: View, seat: Seat) -> tuple[int, ...]:
    """How well each kind of hand fits this seat's bid."""
    rules, bid, partner = view.rules, view.bids.get(seat), partner_bid(view, seat)
    earlier = partner if seat in (view.dealer, view.dealer.right) and not rules.sealed_bids else None
    playing = view.phase is Phase.PLAYING
    shed, given = cards_to_pass(rules, bid) * playing, cards_to_pass(rules, partner) * playing
    tricks, nil, spades = _tricks_fit(0, 13, 1), _nil_fit(0, 1), None
    if view.blind_calls and rules.team(seat) in view.blind_calls:
        pass  # the call fixed the bid, whatever the cards
    elif bid == BLIND_NIL:
        nil = _nil_fit(0.12 * shed, 1)
    elif bid == NIL and rules.bid_style == "mirror":
        spades = None if shed else 0
    elif bid == NIL:
        forced = rules.bid_style == "suicide" and earlier is not None
        nil = _nil_fit(0 if forced else 1 if rules.bid_style == "free" else 0.4, 1, rules.nil_pass - shed)
    elif isinstance(bid, int) and rules.bid_style in ("mirror", "whiz"):
        spades, nil = None if given else bid, _nil_fit(rules.bid_style == "whiz", -1, rules.nil_pass)
    elif isinstance(bid, int):
        promised = earlier if isinstance(earlier, int) else 0
        share = share_of(view, seat)
        least = 1 if earlier is None else max(1, rules.min_team_bid - promised)
        least = SUICIDE_MINIMUM if rules.bid_style == "suicide" else least
        gift = given * (0.5 if partner == BLIND_NIL else 0.3)
        usual = share + gift + (0.1 if is_nil(earlier) else CAUTION)
        tricks = _tricks_fit(usual if share > least else 0, usual, BID_SPREAD + gift / 3)
        nil = _nil_fit(rules.nil_points is not None and not is_nil(earlier), -1, rules.nil_pass)
    dealt_a_spade = rules.misdeal != "none" and not shed and not given
    return (*tricks, *nil, *_shape_fit(spades, dealt_a_spade))


def clues(view: View) -> Iterator[tuple[int, int, int]]:
    """What the other seats' plays suggest, as `(seat, card index, clue)` for each unseen card that one bears on.

    A clue numbers the player's aim, what they did, and how the unseen card stands to the one played. For example:
    needing tricks, they played under the winner in last seat, and this card would have won.
    """
    plays = all_plays(view)
    if not plays:
        return
    codes, parts = card_codes(view.rules.deck), suits_and_bits(view.rules.deck)
    auction = view.rules, SEAT_NUMBERS[view.dealer.left], bids_of(view)
    start, needs = opening(*auction, 0), needs_at_start(*auction)
    nils, sides, solo, forced = start.nils, len(needs), view.rules.solo, view.rules.opening_card
    live = suit_masks(codes.values())
    seen = {*(view.hand or ()), *(play.card for play in plays)}
    masks = suit_masks(code for card, code in codes.items() if card not in seen)
    unseen = [[(card_index(code_of(suit, bit)), bit) for bit in lowest_first(masks[suit])] for suit in range(4)]
    led = to_beat = winner = 0
    for count, play in enumerate(plays):
        seat, (suit, bit), place = SEAT_NUMBERS[play.seat], parts[play.card], count % 4
        if not place:
            led, to_beat = suit, 0
        power = power_of(suit, bit, led)
        if play.seat is not view.seat and (count or not forced):
            if place:
                kind = (suit != led) * 2 + (suit == TRUMPS)
                # The clues were learned from partners. To a lone seat, any winner is like the opponent on its right.
                ahead = seat_after(seat, 3) if solo else winner
                play_type = LEAD_TYPES + (situation_of(place, ahead, seat) * 4 + kind) * 2 + (power > to_beat)
            else:
                play_type = _lead_type(suit, bit, live[suit])
            base = (_aim(seat, nils, needs[seat % sides], solo) * PLAY_TYPES + play_type) * RELATIONS
            for card, relation in _relations(unseen, live, suit, bit, led, to_beat, free=not place or suit != led):
                yield seat, card, base + relation
        live[suit] = without(live[suit], bit)
        if power > to_beat:
            to_beat, winner = power, seat
        if place == 3:
            nils = without_seat(nils, winner)
            needs[winner % sides] -= not is_in(winner, start.uncounted)


def _aim(seat: int, nils: int, need: int, solo: bool) -> int:
    """What a seat plays for, from 0 up: its contract, no more tricks, its nil, its partner's, or against a nil."""
    return 2 if is_in(seat, nils) else 3 if not solo and is_in(partner_of(seat), nils) else 4 if nils else need <= 0


def _lead_type(suit: int, bit: int, live: int) -> int:
    """A number under `LEAD_TYPES` for whether a lead is a trump, and how high it stands among the `live` cards."""
    above = count_above(live, bit)
    return (suit == TRUMPS) * 6 + min(above, 2) + (above > 3) + (above > 6) + (bit == lowest_card(live))


def _relations(
    unseen: list[list[tuple[int, int]]], live: list[int], suit: int, bit: int, led: int, to_beat: int, *, free: bool
) -> Iterator[tuple[int, int]]:
    """Each unseen card's index, with a number under `RELATIONS` for how it stands to the card played.

    `unseen` has the index and bit of each card, by suit. `free` says that the player had a choice of suits.
    """
    top = highest_card(live[suit])
    for card, other in unseen[suit]:
        standing = 4 if other == top else (other > bit) * 2 + (power_of(suit, other, led) > to_beat)
        yield card, standing * 2 + (not cards_between(live[suit], bit, other))
    for other_suit in range(4):
        if free and other_suit != suit and other_suit != led:
            top = highest_card(live[other_suit])
            for card, other in unseen[other_suit]:
                yield card, 10 + (other_suit == TRUMPS) * 2 + (other == top)


def card_index(code: int) -> int:
    """A card as `rank * 4 + suit`, which is under 64 and so can index a table."""
    return rank_of(bit_of(code)) * 4 + suit_of(code)


def _would_have_passed(view: View, partner: Seat) -> list[int]:
    """The cards that a partner on nil would sooner have passed than one that it did: a high trump, or a higher one."""
    if not is_nil(view.bids.get(partner)):
        return []
    rules, codes = view.rules, card_codes(view.rules.deck)

    def is_worse(card: Card, passed: Card) -> bool:
        if rules.suit(card) is rules.suit(passed):
            return rules.strength(card) > rules.strength(passed)
        return rules.suit(card) is Suit.SPADES and rules.strength(card) >= JACK

    return [code for card, code in codes.items() if any(is_worse(card, passed) for passed in view.received)]


def card_odds(view: View) -> tuple[int, ...]:
    """How much the plays and the pass favour each seat holding each card, at `card_index * 4 + seat`."""
    odds = [0] * 256
    for seat, card, clue in clues(view):
        if weight := CLUE_WEIGHTS[clue]:
            odds[card * 4 + seat] += weight
    if view.seat and view.received:
        for card in _would_have_passed(view, view.seat.partner):
            odds[card_index(card) * 4 + SEAT_NUMBERS[view.seat.partner]] -= KEPT_DANGER
    return tuple(odds)
