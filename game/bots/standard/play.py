"""How `standard` picks a card: first what the trick is for, then the card for that."""

from __future__ import annotations

from game.bots.bot import seat_on_turn
from game.bots.standard.aims import boston_at_stake, wants_tricks
from game.bots.standard.ending import checked
from game.bots.standard.memory import CardMemory
from game.bots.standard.nil_play import attack_nil, cover_nil
from game.bots.standard.tactics import duck, take
from game.engine import Card, View


def choose_card(view: View) -> Card:
    """The card to play, for the seat on turn."""
    if len(view.legal_cards) == 1:
        return view.legal_cards[0]
    memory = CardMemory(view, seat_on_turn(view))
    cards = sorted(view.legal_cards, key=memory.cost)
    card = _by_rule_of_thumb(memory, cards)
    return checked(memory, card, cards[card == cards[0]]) if memory.tricks_left == 2 else card


def _by_rule_of_thumb(memory: CardMemory, cards: list[Card]) -> Card:
    if memory.rules.boston_wins and boston_at_stake(memory):
        return take(memory, cards)
    if memory.nils:
        if memory.seat in memory.nils:
            return duck(memory, cards, on_nil=True)
        covering = memory.partner in memory.nils
        card = cover_nil(memory, cards) if covering else None
        # A partner's nil comes first, but once it is safe, a trick that an opposing nil is winning is left to them.
        if not card and (not covering or (memory.best and memory.best.seat in memory.nils)):
            card = attack_nil(memory, cards)
        if card:
            return card
    return take(memory, cards) if wants_tricks(memory) else duck(memory, cards)
