"""The blind nil's exchange: a quick one for playouts, and the options when the choice is the expert's own."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import combinations

from game.bots.expert.evaluation import Evaluator, ResultCache
from game.bots.expert.hand_model import nil_odds_in, rate_hand, rating_table
from game.bots.expert.playout import play_out
from game.bots.expert.positions import SEAT_NUMBERS, card_codes, opening, suit_masks
from game.bots.expert.search import Option, Trial
from game.engine.actions import Action, PassCards
from game.engine.bidding import is_nil
from game.engine.seats import SEATS
from game.engine.view import View

SHORTLIST = {1: 6, 2: 5, 3: 5, 4: 6}  # the cards worth considering, by the number to be passed


def _dangerous(table: Sequence[int], hand: list[int], count: int) -> list[int]:
    """The cards to shed for a nil, worst first."""
    hand, cards = hand[:], []
    for _ in range(count):
        choices = []
        for suit in range(4):
            if hand[suit]:
                top = 1 << hand[suit].bit_length() - 1
                hand[suit] ^= top
                choices.append((nil_odds_in(rate_hand(table, hand, 0)), top * 4 + suit))
                hand[suit] ^= top
        card = max(choices)[1]
        hand[card & 3] ^= card >> 2
        cards.append(card)
    return cards


def _harmless(hand: list[int], count: int) -> list[int]:
    """The cards to give a nil bidder, safest first."""
    cards = []
    for suit, mask in enumerate(hand):
        for _ in range(min(count, mask.bit_count())):
            cards.append((mask & -mask) * 4 + suit)
            mask &= mask - 1
    return sorted(cards, key=lambda card: card if card & 3 else card << 6)[:count]


def _hand_over(layout: list[int], seat: int, cards: Iterable[int]) -> None:
    for card in cards:
        layout[seat * 4 + (card & 3)] ^= card >> 2
        layout[(seat ^ 2) * 4 + (card & 3)] ^= card >> 2


def exchange(table: Sequence[int], layout: list[int], blind: int, count: int, shed: Sequence[int] = ()) -> None:
    """Carry out one exchange in place. The bidder sheds `shed`, if that has been chosen."""
    partner = blind ^ 2
    returned = _harmless(layout[partner * 4 : partner * 4 + 4], count)
    _hand_over(layout, blind, shed or _dangerous(table, layout[blind * 4 : blind * 4 + 4], count))
    _hand_over(layout, partner, returned)


def pass_options(view: View, evaluator: Evaluator, including: Iterable[Action]) -> list[Option]:
    assert view.exchange is not None and view.hand is not None
    rules, seat, returning, pending = view.rules, evaluator.seat, view.exchange.returning, view.exchange.pending
    codes, table, count = card_codes(rules.deck), rating_table(rules.deck), rules.blind_nil_pass
    bids = tuple(view.bids[each] for each in SEATS)
    position, results = opening(rules, evaluator.leader, bids, evaluator.ignore_bags), ResultCache(evaluator, bids)

    def trial(cards: Sequence[int]) -> Trial:
        def finish(layout: list[int]) -> int:
            if returning:
                _hand_over(layout, seat, cards)
            else:
                exchange(table, layout, seat, count, cards)
            for blind in pending:
                exchange(table, layout, SEAT_NUMBERS[blind], count)
            return play_out(position, layout, 0)

        return lambda layout: results[finish(layout[:])]

    hand, size = suit_masks(codes[card] for card in view.hand), SHORTLIST[count]
    shortlist = _harmless(hand, size) if returning else _dangerous(table, hand, size)
    passes = [set(cards) for cards in combinations(shortlist, count)]
    if returning and is_nil(bids[seat]):
        passes.append(set(_dangerous(table, hand, count)))
    passes += [{codes[card] for card in action.cards} for action in including if isinstance(action, PassCards)]
    distinct = dict.fromkeys(rules.sort(card for card in view.hand if codes[card] in cards) for cards in passes)
    return [Option([PassCards(SEATS[seat], cards)], trial([codes[card] for card in cards])) for cards in distinct]
