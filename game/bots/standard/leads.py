"""Leading to win tricks, and to lose them. Every list of cards here runs from the cheapest up."""

from __future__ import annotations

from game.bots.standard.memory import SPADES, CardMemory
from game.engine import Card, Suit

Chances = tuple[float, float, float]  # for the seats on the left, across and on the right


def lead_to_win(memory: CardMemory, cards: list[Card]) -> Card:
    """The lead when tricks are wanted."""
    no_trumps, merits = memory.each_lacks(SPADES), {}
    for suit, mine in memory.mine.items():
        if suit is not SPADES and mine:
            merits.update(_side_merits(memory, mine, _ruffs(memory, suit, no_trumps)))
    if memory.suit[cards[-1]] is SPADES:
        merits.update(_trump_merits(memory, no_trumps))
    return max(filter(merits.__contains__, cards), key=merits.__getitem__, default=cards[0])


def _ruffs(memory: CardMemory, suit: Suit, no_trumps: Chances) -> Chances:
    """The chance that each other seat can trump a side suit."""
    left, across, right = memory.each_lacks(suit)
    return left * (1 - no_trumps[0]), across * (1 - no_trumps[1]), right * (1 - no_trumps[2])


def _lowest_top(memory: CardMemory, mine: list[Card]) -> tuple[int, int]:
    """The place in a suit of the lowest card that equals its top, and how many unseen cards are above those."""
    at, above = len(mine) - 1, memory.above(mine[-1])
    while at and memory.above(mine[at - 1]) == above:
        at -= 1
    return at, above


def _trump_merits(memory: CardMemory, no_trumps: Chances) -> dict[Card, float]:
    """How good a lead the lowest trump is, and the lowest that cannot be beaten."""
    trumps = memory.mine[SPADES]
    long = 3 * len(trumps) >= memory.unseen(SPADES) + min(3, memory.tricks_left - 1)
    merits = {trumps[0]: -0.2 + 0.3 * long - 0.01 * memory.below(trumps[0])}
    at, above = _lowest_top(memory, trumps)
    if not above:
        merits[trumps[at]] = 0.1 + 0.45 * (1 - no_trumps[0] * no_trumps[2] if long else 0)
    return merits


def _side_merits(memory: CardMemory, mine: list[Card], ruffs: Chances) -> dict[Card, float]:
    """How good a lead a side suit's lowest card is, and its top if that wins or heads a sequence."""
    left, across, right = ruffs
    ruffed = 1 - (1 - left) * (1 - right)
    if memory.partner:
        partner_ruffs = across * memory.counts(memory.partner)
    else:
        partner_ruffs, ruffed = 0, 1 - (1 - ruffed) * (1 - across)
    at, above = _lowest_top(memory, mine)
    plain = 0.2 + 0.8 * partner_ruffs - 0.5 * ruffed
    low = plain - 0.01 * memory.below(mine[0])
    if above in (1, 2):
        low -= 0.25 / above
    if len(mine) <= 2 and len(memory.mine[SPADES]) > memory.sure_trumps():
        low += 0.25 / len(mine)  # a ruff to come
    merits = {mine[0]: low}
    if not above:
        merits[mine[at]] = 1 - 1.4 * ruffed
    elif at < len(mine) - 1:
        merits[mine[at]] = plain - 0.01 * memory.below(mine[at]) + 0.3 / above
    return merits


def lead_to_lose(memory: CardMemory, cards: list[Card]) -> Card:
    """The lead when tricks are not wanted: of those least likely to win, the most dangerous to keep."""
    no_trumps = memory.each_lacks(SPADES)
    ruffs = {suit: _ruffs(memory, suit, no_trumps) for suit, mine in memory.mine.items() if mine and suit is not SPADES}
    holds = {card: round(_holds(memory, card, ruffs.get(memory.suit[card], (0, 0, 0))), 1) for card in cards}
    least = min(holds.values())
    return max([card for card in cards if holds[card] == least], key=lambda card: danger(memory, card))


def _holds(memory: CardMemory, card: Card, ruffs: Chances) -> float:
    """The chance that this lead wins the trick against players who would rather duck it."""
    suit, chance = memory.suit[card], 1.0
    none_higher, forced = memory.each_lacks(suit, memory.above(card)), memory.each_lacks(suit, memory.below(card))
    for other in range(3):
        chance *= 1 - (1 - none_higher[other]) * (0.3 + 0.7 * forced[other]) - 0.3 * ruffs[other]
    return chance


def danger(memory: CardMemory, card: Card) -> float:
    """How likely a card is to take an unwanted trick if it is kept."""
    suit = memory.suit[card]
    below, above = memory.below(card), memory.above(card)
    if suit is SPADES:
        return 1 + below
    guards = sum(2 * memory.below(low) < below for low in memory.mine[suit]) if suit is not memory.led else 0
    return below / (below + above + 1) * 0.7**guards
