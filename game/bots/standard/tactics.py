"""Winning a trick and losing one. Every list of cards here runs from the cheapest up."""

from __future__ import annotations

from math import prod

from game.bots.standard.leads import danger, lead_to_lose, lead_to_win
from game.bots.standard.memory import SPADES, CardMemory
from game.engine import Card

SECOND_HAND_RISK = (0.4, 0.6)  # above which second hand plays low: with a partner to come, and alone


def winners(memory: CardMemory, cards: list[Card]) -> list[Card]:
    """The cards that beat the trick so far."""
    return list(filter(memory.beaters[memory.best.card].__contains__, cards) if memory.best else cards)


def lowest_equal(memory: CardMemory, cards: list[Card], top: Card) -> Card:
    """The cheapest card that does the same job as `top`."""
    return next(c for c in cards if memory.suit[c] is memory.suit[top] and memory.above(c) == memory.above(top))


def throw_away(memory: CardMemory, cards: list[Card]) -> Card:
    """The card least likely to take a trick later."""
    if memory.suit[cards[0]] is memory.led or memory.suit[cards[0]] is SPADES:
        return cards[0]

    def worth(card: Card) -> float:
        suit = memory.mine[memory.suit[card]]
        honour = memory.above(suit[-1])
        bares_an_honour = 0 < honour <= 2 and len(suit) == honour + 1
        ruff_to_come = len(suit) <= 2 and bool(memory.mine[SPADES])
        return 0.4 ** memory.above(card) + 0.3 * bares_an_honour - 0.1 * ruff_to_come / len(suit)

    return min((card for card in cards if memory.suit[card] is not SPADES), key=worth)


def take(memory: CardMemory, cards: list[Card]) -> Card:
    """The card to play when tricks are wanted."""
    if memory.best is None or memory.led is None:
        return lead_to_win(memory, cards)
    best, led = memory.best.card, memory.led
    higher = winners(memory, cards)
    ours = memory.best.seat is memory.partner and memory.counts(memory.across)
    if not higher or (ours and not memory.to_play):
        return throw_away(memory, cards)
    if not memory.to_play:
        return higher[0]

    def risk(card: Card) -> float:
        if memory.partner is None:
            return 1 - prod(1 - memory.can_beat(seat, card, led) for seat in memory.to_play if seat not in memory.nils)
        return 0 if memory.left in memory.nils else memory.can_beat(memory.left, card, led)

    risks = {card: risk(card) for card in higher}
    safest = min(higher, key=risks.__getitem__)
    ruffing = memory.suit[safest] is not led
    last_chance = memory.tricks_left in (memory.need, memory.their_need + memory.need) and memory.tricks_left <= 4
    if ours and risk(best) - risks[safest] < (0.1 if last_chance else 0.3 if ruffing else 0.45):
        return throw_away(memory, cards)
    if ruffing:
        return next(card for card in higher if risks[card] < risks[safest] + 0.35)
    if (
        memory.across in memory.to_play
        and memory.counts(memory.across)
        and risks[safest] > SECOND_HAND_RISK[not memory.partner]
    ):
        touching = len(higher) > 1 and memory.above(higher[-2]) == memory.above(higher[-1]) <= 2
        ruffed = memory.ruffs(memory.left, led) > 0.6
        return lowest_equal(memory, higher, safest) if touching and not ruffed else cards[0]
    return safest


def duck(memory: CardMemory, cards: list[Card], *, on_nil: bool = False) -> Card:
    """The card to play when tricks are not wanted."""
    if memory.best is None or memory.led is None:
        return lead_to_lose(memory, cards)
    higher = winners(memory, cards)
    lower = [card for card in cards if card not in higher]
    if not on_nil and _is_ours_anyway(memory):
        # Ducking would save no bag, and might keep a card that takes another.
        return max(cards, key=lambda card: (danger(memory, card), card in lower, memory.strength[card]))
    if lower:
        if not on_nil and 0 < memory.need <= memory.tricks_left:
            # The contract is counting on the high trumps.
            lower = [card for card in lower if memory.suit[card] is not SPADES] or lower[:1]
        if memory.suit[lower[0]] is memory.led:
            return lower[-1]
        return max(lower, key=lambda card: (danger(memory, card), memory.strength[card]))
    if not memory.to_play:
        return cards[-1]
    if on_nil:
        return cards[0]
    return cards[0] if memory.can_beat(memory.left, cards[0], memory.led) > 0.3 else cards[-1]


def _is_ours_anyway(memory: CardMemory) -> bool:
    """Whether the partner has won this trick for the contract, which then needs no more."""
    best = memory.best
    ours = best is not None and best.seat is memory.partner and not memory.to_play and best.seat not in memory.nils
    return ours and memory.need <= 1 and memory.counts(memory.across) and memory.counts(memory.seat)
