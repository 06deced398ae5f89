"""What the network is told about a position and a card: a list of the inputs that are on.

Only the seat's own cards and public facts go in. The functions keep to the subset that `tools.training.to_c`
translates, so training sees exactly these inputs; any change needs `tools.training.network` run again.
"""

from __future__ import annotations

from collections.abc import Sequence

from game.bots.expert.playout import (
    CONTRACT_STATE,
    CONTRACT_STATES,
    ROWS,
    RUFFED,
    SITUATION,
    STRATEGIES,
    STRATEGY,
    VOIDS_AROUND,
)

# A list of inputs holds their count, the first number not yet given out, and then the inputs.
COUNT, NEXT, FIRST = range(3)
MOST_INPUTS = 64
CARD_INPUTS_AT, INPUTS = 800, 2250


def _set_input(inputs: list[int], value: int, size: int) -> int:
    """Turn on one of the next `size` inputs, the nearest to `value`."""
    inputs[FIRST + inputs[COUNT]] = inputs[NEXT] + max(0, min(value, size - 1))
    inputs[COUNT] += 1
    inputs[NEXT] += size
    return 0


def _holding(inputs: list[int], mine: int, others: int, around: int, depth: int) -> int:
    """A suit: its length, its voids, and how the top and bottom few cards stand to those still out."""
    length = mine.bit_count()
    _set_input(inputs, min(length, 6) * 11 + min(others.bit_count(), 10), 77)
    _set_input(inputs, min(length, 2) * 8 + around, 24)
    high, low = mine, mine
    for _ in range(depth):
        above = 1 + min((others >> high.bit_length()).bit_count(), 5) if high else 0
        _set_input(inputs, above * 4 + min(high.bit_count() - 1, 3) if high else 0, 28)
        high = high ^ 1 << high.bit_length() - 1 if high else 0
    for _ in range(depth - 1):
        _set_input(inputs, 1 + (others & (low & -low) - 1).bit_count() if low else 0, 9)
        low &= low - 1
    return 0


def _strategy(position: Sequence[int]) -> int:
    seat = position[0]
    contract_state = CONTRACT_STATE[position[5] * 225 + position[7 + (seat & 1)] * 15 + position[8 - (seat & 1)]]
    return STRATEGY[(position[9] * 4 + seat) * CONTRACT_STATES + contract_state] // ROWS


def position_inputs(
    inputs: list[int], position: Sequence[int], mine: Sequence[int], others: Sequence[int], bids: Sequence[int]
) -> int:
    """`bids` has each seat's own share of its contract, or a nil's stake as a negative number."""
    seat, place, led, to_beat, winner, left, tally = position[:7]
    ours, theirs, nils, voids = position[7 + (seat & 1)], position[8 - (seat & 1)], position[9], position[10]
    inputs[COUNT], inputs[NEXT] = 0, 0
    _set_input(inputs, left, 14)
    _set_input(inputs, _strategy(position), STRATEGIES)
    _set_input(inputs, ours, 10)
    _set_input(inputs, theirs, 10)
    _set_input(inputs, left - ours + 1, 10)
    _set_input(inputs, left - theirs + 1, 10)
    _set_input(inputs, left - ours - theirs + 2, 9)
    _set_input(inputs, (position[13] * 5 >> (seat & 1) & 3) * 2 + (position[12] > 0), 8)
    _set_input(inputs, position[11], 2)
    for step in range(4):
        other = seat + step & 3
        bid, won = bids[other], tally >> other * 4 & 15
        _set_input(inputs, bid + 4 if bid >= 0 else 1 + (bid < -70) + (bid < -140) if nils >> other & 1 else 0, 12)
        _set_input(inputs, max(bid - won + 3, 1) if bid >= 0 else 0, 10)
    threat = 6 if to_beat >= RUFFED else min((others[led] & -to_beat).bit_count(), 5)
    _set_input(inputs, 1 + SITUATION[place * 4 + (winner - seat & 3)] * 7 + threat if place else 0, 43)
    out = min(others[led].bit_count(), 9)
    _set_input(inputs, 1 + VOIDS_AROUND[(voids >> led * 4 & 15) * 4 + seat] * 10 + out if place else 0, 81)
    _holding(inputs, mine[0], others[0], VOIDS_AROUND[(voids & 15) * 4 + seat], 5)
    side_suits = inputs[NEXT]
    for suit in range(1, 4):
        inputs[NEXT] = side_suits
        _holding(inputs, mine[suit], others[suit], VOIDS_AROUND[(voids >> suit * 4 & 15) * 4 + seat], 3)
    return inputs[NEXT]


def card_inputs(
    inputs: list[int], position: Sequence[int], mine: Sequence[int], others: Sequence[int], card: int, usual: int
) -> int:
    """`usual` is the playout policy's card."""
    seat, place, led, to_beat, winner = position[:5]
    suit, bit = card & 3, card >> 2
    held, out = mine[suit], others[suit]
    # Lead, lose or win in the suit led, discard, ruff too low, ruff; spades make the first three different.
    if not place:
        play_type, to_beat = 0, 0
    elif suit == led:
        play_type = 1 + (bit > to_beat)
    else:
        to_beat = RUFFED if suit else to_beat >> 16
        play_type = 3 if suit else 4 + (bit > to_beat)
    kind = play_type + 6 if play_type < 3 and suit == 0 else play_type
    above, below = (out & -bit).bit_count(), (out & bit - 1).bit_count()
    mine_above, mine_below = (held & -bit).bit_count() - 1, (held & bit - 1).bit_count()
    alike = held & -to_beat if bit > to_beat and to_beat else held & to_beat - 1
    inputs[COUNT], inputs[NEXT] = 0, CARD_INPUTS_AT
    _set_input(inputs, kind * STRATEGIES + _strategy(position), 9 * STRATEGIES)
    _set_input(inputs, (kind * 6 + SITUATION[place * 4 + (winner - seat & 3)]) * 3 + min(above, 2), 162)
    _set_input(inputs, (kind * 7 + min(above, 6)) * 3 + min(mine_above, 2), 189)
    _set_input(inputs, (kind * 7 + min(below, 6)) * 3 + min(mine_below, 2), 189)
    _set_input(inputs, kind * 4 + (alike & bit - 1 == 0) * 2 + (alike < bit * 2), 36)
    _set_input(inputs, min(above, 9) * 10 + min(below, 9), 100)
    _set_input(inputs, min(mine_above, 4) * 5 + min(mine_below, 4), 25)
    agrees = usual & 3 == suit and (out & -(usual >> 2)).bit_count() == above
    _set_input(inputs, kind * 3 + (2 if agrees else usual & 3 == suit), 27)
    inputs[NEXT] += 240 * (suit == 0)
    _holding(inputs, held ^ bit, out, VOIDS_AROUND[(position[10] >> suit * 4 & 15) * 4 + seat], 3)
    return inputs[NEXT]
