"""The few rules of play that the lessons teach. They choose the tutor's advice, and the cards of all three bots.

The bots' own levels know when to break these rules, which to a learner looks like a contradiction.
"""

from __future__ import annotations

from typing import NamedTuple

from game.bots.bot import seat_on_turn
from game.bots.standard.memory import SPADES, CardMemory
from game.bots.standard.tactics import winners
from game.engine import Card, View
from game.text.numbers import counted


class Advice(NamedTuple):
    """A card, with the partner's reason for it."""

    card: Card
    reason: str


def advise(view: View) -> Advice:
    """What the lessons' rules say that the seat on turn should play."""
    memory = CardMemory(view, seat_on_turn(view))
    cards = sorted(view.legal_cards, key=memory.cost)
    if len(cards) == 1:
        return Advice(cards[0], f"It is your last {cards[0].suit[:-1]}, and the only card that you may play.")
    if memory.seat in memory.nils:
        return _lose(memory, cards, "Keep your nil")
    if memory.partner in memory.nils and (cover := _cover(memory, cards)):
        return cover
    if memory.left in memory.nils or memory.right in memory.nils:
        return _lose(memory, cards, "Leave the trick to their nil")
    if memory.need <= 0:
        return _lose(memory, cards, "We want no bags")
    return _follow(memory, cards) if memory.best else _lead(memory, cards)


def _side_cards(cards: list[Card]) -> list[Card]:
    """The cards that are not spades, or all of them if they all are."""
    return [card for card in cards if card.suit is not SPADES] or cards


def _lead(memory: CardMemory, cards: list[Card]) -> Advice:
    rivals = (memory.left, memory.right)
    for card in reversed(cards):
        if card.suit is SPADES and not memory.above(card):
            return Advice(card, f"Nothing beats it, and we need {counted(memory.need, 'more trick')}.")
        may_be_trumped = not memory.unseen(card.suit) or any((seat, card.suit) in memory.voids for seat in rivals)
        if not memory.above(card) and not (may_be_trumped and memory.unseen(SPADES)):
            return Advice(card, f"It is the highest {card.suit[:-1]} left, so it should win.")
    card = _side_cards(cards)[0]
    keep = ", and keep your spades to trump with" if card.suit is not SPADES and memory.mine[SPADES] else ""
    return Advice(card, f"You have no sure winner to lead, so lead low{keep}.")


def _follow(memory: CardMemory, cards: list[Card]) -> Advice:
    assert memory.best is not None
    (holder, best), higher = memory.best, winners(memory, cards)
    if holder is memory.partner and len(higher) < len(cards):
        low = next(card for card in cards if card not in higher)
        return Advice(low, f"My {best.rank_name} is winning, so save your high cards.")
    if holder is memory.partner:
        return Advice(cards[0], f"Every card that you may play beats my {best.rank_name}, so use the lowest.")
    if not higher:
        return Advice(cards[0], f"You cannot beat the {best.rank_name}, so play low.")
    need = f"We need {counted(memory.need, 'more trick')}"
    if higher[0].suit is not memory.led:
        return Advice(higher[0], f"{need}, and you have no {memory.led}: trump it.")
    if memory.to_play and not memory.above(higher[-1]):
        return Advice(higher[-1], f"{need}, and it is the highest {higher[-1].suit[:-1]} left.")
    return Advice(higher[0], f"{need}, and it is your lowest card that beats the {best.rank_name}.")


def _lose(memory: CardMemory, cards: list[Card], why: str) -> Advice:
    if memory.best is None:
        card = min(_side_cards(cards), key=lambda card: (not memory.above(card), memory.below(card)))
        if not memory.above(card):
            return Advice(card, f"{why}, but it is hard to lose the lead with these cards.")
        return Advice(card, f"{why}: lead a card that can be beaten.")
    best, higher = memory.best.card, winners(memory, cards)
    lower = [card for card in cards if card not in higher]
    if not lower:
        return Advice(cards[0], f"Every card that you may play beats the {best.rank_name}, so use the lowest.")
    if lower[0].suit is memory.led:
        winner = best.rank_name if best.suit is memory.led else best.name
        return Advice(lower[-1], f"{why}: it is your highest card that loses to the {winner}.")
    card = max(lower, key=lambda card: (card.suit is SPADES, card.rank))
    if card.suit is SPADES:
        return Advice(card, f"{why}: it loses to the {best.name}, so be rid of it.")
    return Advice(card, f"{why}: it cannot win this trick, so be rid of it.")


def _cover(memory: CardMemory, cards: list[Card]) -> Advice | None:
    """The card that protects the partner's nil, or None where the contract can come first."""
    if memory.best is None:
        if void := [card for card in _side_cards(cards) if (memory.across, card.suit) in memory.voids]:
            return Advice(void[0], f"I have no {void[0].suit}, so I can throw a card away.")
        card = min(cards, key=lambda card: (memory.above(card), -card.rank))
        if memory.above(card) > memory.below(card):
            return Advice(card, "You have nothing high to lead, and fewest cards beat this one.")
        return Advice(card, "Lead high, so that I can play under it.")
    (holder, best), higher = memory.best, winners(memory, cards)
    if holder is memory.partner and higher:
        how = "beat it" if higher[0].suit is memory.led else "trump it"
        return Advice(higher[0], f"My {best.rank_name} is winning: {how} to save my nil.")
    if holder is memory.partner:
        return Advice(cards[0], f"You cannot beat my {best.rank_name}, so play low.")
    exposed = memory.partner in memory.to_play and (memory.across, memory.led) not in memory.voids
    if exposed and higher and best.suit is memory.led and memory.above(best):
        if higher[0].suit is memory.led:
            return Advice(higher[-1], "I am still to play: go high, so that I can play under it.")
        return Advice(higher[0], "I am still to play: trump it, so that I can play under it.")
    if memory.need <= 0:
        return Advice(cards[0], "Play low, and keep your high cards to cover me later.")
    return None
