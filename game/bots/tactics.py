"""Winning a trick and losing one. Every list of cards here runs from the cheapest up."""

from __future__ import annotations

from game.bots.memory import SPADES, Memory
from game.engine import Card


def winners(memory: Memory, cards: list[Card]) -> list[Card]:
    """The cards that beat the trick so far."""
    return [card for card in cards if memory.best is None or memory.beats(card, memory.best.card)]


def lowest_equal(memory: Memory, cards: list[Card], top: Card) -> Card:
    """The cheapest card that does the same job as `top`."""
    return next(c for c in cards if memory.suit[c] is memory.suit[top] and memory.above(c) == memory.above(top))


def throw_away(memory: Memory, cards: list[Card]) -> Card:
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


def take(memory: Memory, cards: list[Card]) -> Card:
    if memory.best is None or memory.led is None:
        return max(cards, key=lambda card: _lead_merit(memory, card))
    best, led = memory.best.card, memory.led
    higher = winners(memory, cards)
    ours = memory.best.seat is memory.partner and memory.counts(memory.partner)
    if not higher or (ours and not memory.to_play):
        return throw_away(memory, cards)
    if not memory.to_play:
        return higher[0]

    def risk(card: Card) -> float:
        return 0 if memory.left in memory.nils else memory.can_beat(memory.left, card, led)

    safest = min(higher, key=risk)
    ruffing = memory.suit[safest] is not led
    last_chance = memory.tricks_left in (memory.need, memory.their_need + memory.need) and memory.tricks_left <= 4
    if ours and risk(best) - risk(safest) < (0.1 if last_chance else 0.3 if ruffing else 0.45):
        return throw_away(memory, cards)
    if ruffing:
        return next(card for card in higher if risk(card) < risk(safest) + 0.35)
    if memory.partner in memory.to_play and memory.counts(memory.partner) and risk(safest) > 0.4:
        touching = len(higher) > 1 and memory.above(higher[-2]) == memory.above(higher[-1]) <= 2
        ruffed = memory.ruffs(memory.left, led) > 0.6
        return lowest_equal(memory, higher, safest) if touching and not ruffed else cards[0]
    return safest


def _lead_merit(memory: Memory, card: Card) -> float:
    suit = memory.suit[card]
    mine, trumps = memory.mine[suit], memory.mine[SPADES]
    above = memory.above(card)
    if suit is SPADES:
        long = 3 * len(trumps) >= memory.unseen(SPADES) + min(3, memory.tricks_left - 1)
        if not above:
            theirs = 1 - memory.lacks(memory.left, SPADES) * memory.lacks(memory.right, SPADES)
            return 0.1 + (0.45 * theirs if long else 0)
        return -0.2 + 0.3 * long - 0.01 * memory.below(card)
    ruffed = 1 - (1 - memory.ruffs(memory.left, suit)) * (1 - memory.ruffs(memory.right, suit))
    partner_ruffs = memory.ruffs(memory.partner, suit) * memory.counts(memory.partner)
    if not above:
        return 1 - 1.4 * ruffed
    merit = 0.2 + 0.8 * partner_ruffs - 0.5 * ruffed - 0.01 * memory.below(card)
    top = memory.above(mine[-1])
    if len(mine) > 1 and above == top == memory.above(mine[-2]):
        return merit + 0.3 / above
    if top in (1, 2):
        merit -= 0.25 / top
    if len(mine) <= 2 and len(trumps) > memory.sure_trumps():
        merit += 0.25 / len(mine)
    return merit


def duck(memory: Memory, cards: list[Card], *, on_nil: bool = False) -> Card:
    if memory.best is None or memory.led is None:
        return min(cards, key=lambda card: (round(_holds(memory, card), 1), -_danger(memory, card)))
    higher = winners(memory, cards)
    lower = [card for card in cards if card not in higher]
    if lower:
        if not on_nil and 0 < memory.need <= memory.tricks_left:
            # The contract is counting on the high trumps.
            lower = [card for card in lower if memory.suit[card] is not SPADES] or lower[:1]
        return max(lower, key=lambda card: (_danger(memory, card), memory.strength[card]))
    if not memory.to_play:
        return cards[-1]
    if on_nil:
        return cards[0]
    return cards[0] if memory.can_beat(memory.left, cards[0], memory.led) > 0.3 else cards[-1]


def _holds(memory: Memory, card: Card) -> float:
    """The chance that this lead wins the trick against players who would rather duck it."""
    suit, chance = memory.suit[card], 1.0
    for seat in memory.to_play:
        higher = 1 - memory.lacks(seat, suit, memory.above(card))
        forced = memory.lacks(seat, suit, memory.below(card))
        chance *= 1 - higher * (0.3 + 0.7 * forced) - 0.3 * memory.ruffs(seat, suit)
    return chance


def _danger(memory: Memory, card: Card) -> float:
    """How likely a card is to take an unwanted trick if it is kept."""
    suit = memory.suit[card]
    below, above = memory.below(card), memory.above(card)
    if suit is SPADES:
        return 1 + below
    guards = sum(2 * memory.below(low) < below for low in memory.mine[suit]) if suit is not memory.led else 0
    return below / (below + above + 1) * 0.7**guards
