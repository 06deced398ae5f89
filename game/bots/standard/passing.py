"""A nil's exchange: the bidder sheds danger, and the partner sends safety."""

from __future__ import annotations

from collections.abc import Sequence

from game.bots.bot import seat_on_turn
from game.bots.standard.strength import holding, nil_chance
from game.engine import Card, Rules, Suit, View, is_nil


def choose_pass(view: View) -> tuple[Card, ...]:
    """The cards to pass, for either partner."""
    rules, hand = view.rules, view.hand or ()
    offered = view.exchange.offered if view.exchange else ()
    if is_nil(view.bids[seat_on_turn(view)]) and not offered:
        return rules.sort(dangerous_cards(rules, hand, view.pass_count))
    feared = {rules.suit(card) for card in offered}

    def risk(card: Card) -> float:
        return rules.strength(card) + 20 * (rules.suit(card) is Suit.SPADES) - 1.5 * (rules.suit(card) in feared)

    return rules.sort(sorted(hand, key=risk)[: view.pass_count])


def dangerous_cards(rules: Rules, hand: Sequence[Card], count: int) -> list[Card]:
    """The cards that a nil does best to be rid of, worst first."""
    kept = list(hand)

    def danger(card: Card) -> float:
        # The second term settles it when one card more or less makes no difference to the chance.
        rest = holding(rules, (held for held in kept if held != card))
        trump = rules.suit(card) is Suit.SPADES
        high_trump = trump and rules.strength(card) > 10
        return nil_chance(rules, rest) + high_trump + (rules.strength(card) + 6 * trump) / 1000

    chosen = []
    for _ in range(count):
        chosen.append(max(kept, key=danger))
        kept.remove(chosen[-1])
    return chosen
