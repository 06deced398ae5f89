"""A nil's exchange: a quick one for playouts, and the options when the choice is the expert's own."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import combinations, islice

from game.bots.card_sets import (
    TRUMPS,
    bit_of,
    card_codes,
    code_of,
    highest_card,
    lowest_first,
    suit_masks,
    suit_of,
    without,
)
from game.bots.expert.evaluation import Evaluator, ResultCache
from game.bots.expert.hand_model import nil_odds_in, rate_hand, rating_table
from game.bots.expert.packed import SEAT_NUMBERS, hand_of, partner_of, slot
from game.bots.expert.playout import play_out
from game.bots.expert.positions import bids_of, led_by_holder, opening, opening_code
from game.bots.expert.search import Option, Trial
from game.engine.actions import Action, PassCards
from game.engine.bidding import cards_to_pass, is_nil
from game.engine.seats import SEATS
from game.engine.view import View

SHORTLIST = {1: 6, 2: 5, 3: 5, 4: 6}  # the cards worth considering, by the number to be passed
TRUMP_DANGER = 2**6  # to a nil, a trump is as dangerous as a plain card six ranks higher


def _dangerous(table: Sequence[int], hand: Sequence[int], count: int) -> list[int]:
    """The cards to shed for a nil, worst first."""
    kept, cards = list(hand), []
    for _ in range(count):
        choices = []
        for suit, mask in enumerate(kept):
            if mask:
                top = highest_card(mask)
                kept[suit] = without(mask, top)
                choices.append((nil_odds_in(rate_hand(table, kept)), top, suit))
                kept[suit] = mask
        _, top, suit = max(choices)
        kept[suit] = without(kept[suit], top)
        cards.append(code_of(suit, top))
    return cards


def _harmless(hand: Sequence[int], count: int) -> list[int]:
    """The cards to give a nil bidder, safest first."""
    cards = [code_of(suit, bit) for suit, mask in enumerate(hand) for bit in islice(lowest_first(mask), count)]
    return sorted(cards, key=lambda card: card * TRUMP_DANGER if suit_of(card) == TRUMPS else card)[:count]


def _hand_over(layout: list[int], seat: int, cards: Iterable[int]) -> None:
    """Move cards from a seat to its partner."""
    giver, taker = slot(seat, 0), slot(partner_of(seat), 0)
    for card in cards:
        suit, bit = suit_of(card), bit_of(card)
        layout[giver + suit] -= bit
        layout[taker + suit] += bit


def exchange(table: Sequence[int], layout: list[int], bidder: int, count: int, shed: Sequence[int] = ()) -> None:
    """Carry out one exchange in place. The bidder sheds `shed`, if that has been chosen."""
    partner = partner_of(bidder)
    returned = _harmless(hand_of(layout, partner), count)
    _hand_over(layout, bidder, shed or _dangerous(table, hand_of(layout, bidder), count))
    _hand_over(layout, partner, returned)


def pass_options(view: View, evaluator: Evaluator, including: Iterable[Action]) -> list[Option]:
    """An option for each pass from a shortlist of cards, and for each pass among the actions in `including`."""
    assert view.exchange is not None and view.hand is not None
    rules, seat, returning, pending = view.rules, evaluator.seat, view.exchange.returning, view.exchange.pending
    codes, table, count = card_codes(rules.deck), rating_table(rules), view.pass_count
    bids, first_card = bids_of(view), opening_code(rules)
    position, results = opening(rules, evaluator.leader, bids, evaluator.ignore_bags), ResultCache(evaluator, bids)

    def trial(cards: Sequence[int]) -> Trial:
        def finish(layout: list[int]) -> int:
            if returning:
                _hand_over(layout, seat, cards)
            else:
                exchange(table, layout, seat, count, cards)
            for bidder in pending:
                exchange(table, layout, SEAT_NUMBERS[bidder], cards_to_pass(rules, view.bids[bidder]))
            return play_out(led_by_holder(position, layout, first_card) if first_card else position, layout, first_card)

        return lambda layout: results[finish(layout[:])]

    hand, size = suit_masks(codes[card] for card in view.hand), SHORTLIST[count]
    shortlist = _harmless(hand, size) if returning else _dangerous(table, hand, size)
    passes = [set(cards) for cards in combinations(shortlist, count)]
    if returning and is_nil(bids[seat]):
        passes.append(set(_dangerous(table, hand, count)))
    passes += [{codes[card] for card in action.cards} for action in including if isinstance(action, PassCards)]
    distinct = dict.fromkeys(rules.sort(card for card in view.hand if codes[card] in cards) for cards in passes)
    return [Option([PassCards(SEATS[seat], cards)], trial([codes[card] for card in cards])) for cards in distinct]
