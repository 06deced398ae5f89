"""The options when it is a card that must be chosen."""

from __future__ import annotations

from game.bots.search.masks import card_codes, position_of, suit_masks
from game.bots.search.outlook import Outlook, Results
from game.bots.search.play import play_out
from game.bots.search.race import Option, Trial
from game.engine.actions import PlayCard
from game.engine.cards import Card
from game.engine.seats import SEATS
from game.engine.view import View


def equal_cards(view: View) -> list[list[Card]]:
    """The legal cards, in runs that no card still in play divides: low before high, and trumps last."""
    codes = card_codes(view.rules.deck)
    gone = suit_masks(codes[play.card] for trick in view.tricks for play in trick.plays)
    held = suit_masks(codes[card] for card in view.legal_cards)
    runs: dict[tuple[int, int], list[Card]] = {}
    for card in sorted(view.legal_cards, key=lambda card: (codes[card] & 3 == 0, codes[card])):
        suit, bit = codes[card] & 3, codes[card] >> 2
        runs.setdefault((suit, ~(gone[suit] | held[suit]) & bit - 1), []).append(card)
    return list(runs.values())


def card_options(view: View, outlook: Outlook) -> list[Option]:
    codes, position = card_codes(view.rules.deck), position_of(view, outlook.keen)
    results = Results(outlook, tuple(view.bids[seat] for seat in SEATS))

    def trial(card: int) -> Trial:
        return lambda layout: results[play_out(position, layout, card)]

    seat = SEATS[outlook.seat]
    return [Option([PlayCard(seat, card) for card in run], trial(codes[run[0]])) for run in equal_cards(view)]
