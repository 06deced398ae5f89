"""Covering a partner's nil, and attacking an opponent's."""

from __future__ import annotations

from game.bots.sets import sets_left
from game.bots.standard.aims import contract_swing, wants_tricks
from game.bots.standard.memory import SPADES, CardMemory
from game.bots.standard.tactics import duck, lowest_equal, throw_away, winners
from game.engine import Card
from game.engine.scoring import nil_stake


def cover_nil(memory: CardMemory, cards: list[Card]) -> Card | None:
    """The card that protects the partner's nil, or None to play as usual."""
    if memory.best is None or memory.led is None:
        return max(cards, key=lambda card: _cover_merit(memory, card))
    higher = winners(memory, cards)
    if not higher:
        return throw_away(memory, cards)
    if memory.partner not in memory.to_play:
        if memory.best.seat is memory.partner:
            return higher[0]
        # The partner is safe on this trick, so high cards are spent only for the contract.
        needed = memory.need > memory.sure_trumps() and memory.need <= memory.tricks_left
        return None if needed or (memory.tricks_left <= 3 and wants_tricks(memory)) else throw_away(memory, cards)
    best = memory.best.card
    safe = (memory.partner, memory.led) in memory.voids or memory.suit[best] is not memory.led
    if safe or memory.above(best) <= (memory.below(best) > 4):
        return None if memory.need > 0 else throw_away(memory, cards)
    if memory.suit[higher[0]] is not memory.led:
        return higher[0]
    if memory.above(higher[-1]) == memory.above(best) and memory.need <= 0:
        return cards[0]
    return lowest_equal(memory, higher, higher[-1])


def _cover_merit(memory: CardMemory, card: Card) -> float:
    suit = memory.suit[card]
    above, below = memory.above(card), memory.below(card)
    if (memory.partner, suit) in memory.voids or not above + below:
        return 1.2 + (0.1 * (not above) if memory.need > 0 else -0.01 * below) - 0.25 * (suit is SPADES)
    return (below + 1) / (above + below + 1) - 0.05 * (suit is SPADES)


def attack_nil(memory: CardMemory, cards: list[Card]) -> Card | None:
    """The card that may force a trick on an opposing nil, or None to play as usual."""
    bidder = memory.nils[0] if memory.best is None or memory.best.seat not in memory.nils else memory.best.seat
    rules = memory.rules
    short = memory.need - memory.sure_trumps() if memory.need <= memory.tricks_left else 0
    if short > 0 and sets_left(memory.view, memory.team) == 1:
        return None  # no nil is worth a set that loses the game
    spare = memory.tricks_left - memory.need
    higher = winners(memory, cards)
    lower = [card for card in cards if card not in higher]
    if memory.best is not None and memory.best.seat is bidder:
        # In solo, a rival who is not the leader is only one of three.
        share = 1 if rules.team(bidder) is memory.rival else 1 / 3
        nil_first = 2 * nil_stake(rules, memory.view.bids[bidder]) * share > sum(contract_swing(memory, memory.team))
        if short > 0 and (spare == 0 and bool(memory.to_play) if nil_first else spare <= 2):
            return None
        if not lower:
            return None
        return throw_away(memory, lower) if short > 0 else duck(memory, lower)
    if short > 0 and 2 * short >= memory.tricks_left - 1:
        return None
    if memory.best is None:
        return max(cards, key=lambda card: _attack_merit(memory, card, (bidder, memory.suit[card]) in memory.voids))
    live = bidder in memory.to_play and (bidder, memory.led) not in memory.voids
    if not live or memory.suit[memory.best.card] is not memory.led or memory.above(memory.best.card) <= 2:
        return None
    if not lower:
        return cards[0]
    return throw_away(memory, lower) if short > 0 else duck(memory, lower)


def _attack_merit(memory: CardMemory, card: Card, bidder_is_void: bool) -> float:
    above, below = memory.above(card), memory.below(card)
    return -1 - below / 100 if bidder_is_void or not above else above / (above + 2 * below + 1)
