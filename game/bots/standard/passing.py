"""The blind nil's exchange: the bidder sheds danger, and the partner sends safety."""

from __future__ import annotations

from game.bots.bot import seat_on_turn
from game.bots.standard.strength import holding, nil_chance
from game.engine import Card, Suit, View, is_nil


def choose_pass(view: View) -> tuple[Card, ...]:
    """The cards to pass, for either partner."""
    rules, hand = view.rules, list(view.hand or ())
    on_nil = is_nil(view.bids[seat_on_turn(view)])
    offered = view.exchange.offered if view.exchange else ()
    feared = {rules.suit(card) for card in offered}

    def danger(card: Card) -> float:
        # The second term settles it when one card more or less makes no difference to the chance.
        rest = holding(rules, (held for held in hand if held != card))
        trump = rules.suit(card) is Suit.SPADES
        high_trump = trump and rules.strength(card) > 10
        return nil_chance(rules, rest) + high_trump + (rules.strength(card) + 6 * trump) / 1000

    def comfort(card: Card) -> float:
        return -rules.strength(card) - 20 * (rules.suit(card) is Suit.SPADES) + 1.5 * (rules.suit(card) in feared)

    chosen = []
    for _ in range(rules.blind_nil_pass):
        chosen.append(max(hand, key=danger if on_nil and not offered else comfort))
        hand.remove(chosen[-1])
    return rules.sort(chosen)
