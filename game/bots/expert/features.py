"""The network's inputs: a position and a card, each as a list of the inputs that are on.

Only the seat's own cards and public facts go in. The functions keep to the subset that `tools.training.to_c`
translates, so training sees exactly these inputs; any change needs `tools.training.network` run again.
"""

from __future__ import annotations

from collections.abc import Sequence

from game.bots.card_sets import (
    TRUMPS,
    bit_of,
    cards_above,
    cards_below,
    count_above,
    count_below,
    highest_card,
    lowest_card,
    suit_of,
    without,
)
from game.bots.expert.packed import is_in, seat_after, situation_of, team_of, tricks_won, voids_around
from game.bots.expert.playout import (
    CONTRACT_STATE,
    CONTRACT_STATES,
    ROWS,
    RUFFED,
    STRATEGIES,
    STRATEGY,
    Position,
)

# A list of inputs holds their count, the first number not yet given out, and then the inputs.
COUNT, NEXT, FIRST = range(3)
MOST_INPUTS = 64
CARD_INPUTS_AT, INPUTS = 800, 2250
# The C translation has no attributes, so a `Position` is read by index. NEED plus a team is that team's need.
SEAT, LEFT, NEED, NILS, VOIDS, SPADES_OPEN, UNCOUNTED, IGNORE_BAGS = map(
    Position._fields.index, ("seat", "left", "need_ns", "nils", "voids", "spades_open", "uncounted", "ignore_bags")
)


def _set_input(inputs: list[int], value: int, size: int) -> int:
    """Turn on one of the next `size` inputs, the nearest to `value`."""
    inputs[FIRST + inputs[COUNT]] = inputs[NEXT] + max(0, min(value, size - 1))
    inputs[COUNT] += 1
    inputs[NEXT] += size
    return 0


def _holding(inputs: list[int], mine: int, others: int, around: int, depth: int) -> int:
    """Add the inputs for a suit: its length, its voids, and how its top and bottom cards stand to those still out."""
    length = mine.bit_count()
    _set_input(inputs, min(length, 6) * 11 + min(others.bit_count(), 10), 77)
    _set_input(inputs, min(length, 2) * 8 + around, 24)
    high, low = mine, mine
    for _ in range(depth):
        above = 1 + min(count_above(others, highest_card(high)), 5) if high else 0
        _set_input(inputs, above * 4 + min(high.bit_count() - 1, 3) if high else 0, 28)
        high = without(high, highest_card(high))
    for _ in range(depth - 1):
        _set_input(inputs, 1 + count_below(others, lowest_card(low)) if low else 0, 9)
        low = without(low, lowest_card(low))
    return 0


def _strategy(position: Sequence[int]) -> int:
    """The number of the policy's strategy for the seat on turn."""
    team = team_of(position[SEAT])
    contract_state = CONTRACT_STATE[position[LEFT] * 225 + position[NEED + team] * 15 + position[NEED + 1 - team]]
    return STRATEGY[(position[NILS] * 4 + position[SEAT]) * CONTRACT_STATES + contract_state] // ROWS


def position_inputs(
    inputs: list[int], position: Sequence[int], mine: Sequence[int], others: Sequence[int], bids: Sequence[int]
) -> int:
    """Fill `inputs` with those that describe the position, and return the first number that they leave free.

    `bids` has each seat's own share of its contract, or a nil's stake as a negative number.
    """
    seat, place, led, to_beat, winner, left, tally = position[:7]
    team, nils, voids, ignore_bags = team_of(seat), position[NILS], position[VOIDS], position[IGNORE_BAGS]
    ours, theirs = position[NEED + team], position[NEED + 1 - team]
    inputs[COUNT], inputs[NEXT] = 0, 0
    _set_input(inputs, left, 14)
    _set_input(inputs, _strategy(position), STRATEGIES)
    _set_input(inputs, ours, 10)
    _set_input(inputs, theirs, 10)
    _set_input(inputs, left - ours + 1, 10)
    _set_input(inputs, left - theirs + 1, 10)
    _set_input(inputs, left - ours - theirs + 2, 9)
    _set_input(inputs, is_in(1 - team, ignore_bags) * 4 + is_in(team, ignore_bags) * 2 + (position[UNCOUNTED] > 0), 8)
    _set_input(inputs, position[SPADES_OPEN], 2)
    for step in range(4):
        other = seat_after(seat, step)
        bid, won = bids[other], tricks_won(tally, other)
        _set_input(inputs, bid + 4 if bid >= 0 else 1 + (bid < -70) + (bid < -140) if is_in(other, nils) else 0, 12)
        _set_input(inputs, max(bid - won + 3, 1) if bid >= 0 else 0, 10)
    threat = 6 if to_beat >= RUFFED else min(count_above(others[led], to_beat), 5)
    _set_input(inputs, 1 + situation_of(place, winner, seat) * 7 + threat if place else 0, 43)
    out = min(others[led].bit_count(), 9)
    _set_input(inputs, 1 + voids_around(voids, led, seat) * 10 + out if place else 0, 81)
    _holding(inputs, mine[TRUMPS], others[TRUMPS], voids_around(voids, TRUMPS, seat), 5)
    side_suits = inputs[NEXT]
    for suit in range(1, 4):
        inputs[NEXT] = side_suits
        _holding(inputs, mine[suit], others[suit], voids_around(voids, suit, seat), 3)
    return inputs[NEXT]


def card_inputs(
    inputs: list[int], position: Sequence[int], mine: Sequence[int], others: Sequence[int], card: int, usual: int
) -> int:
    """Fill `inputs` with those that describe playing `card`. `usual` is the playout policy's card."""
    seat, place, led, to_beat, winner = position[:5]
    suit, bit = suit_of(card), bit_of(card)
    held, out = mine[suit], others[suit]
    # Lead, lose or win in the suit led, discard, ruff too low, ruff; spades make the first three different.
    if not place:
        play_type, to_beat = 0, 0
    elif suit == led:
        play_type = 1 + (bit > to_beat)
    else:
        to_beat = to_beat // RUFFED if suit == TRUMPS else RUFFED
        play_type = 4 + (bit > to_beat) if suit == TRUMPS else 3
    kind = play_type + 6 if play_type < 3 and suit == TRUMPS else play_type
    above, below = count_above(out, bit), count_below(out, bit)
    mine_above, mine_below = count_above(held, bit), count_below(held, bit)
    # The cards that would win, or lose, as this one does.
    alike = held if not to_beat else cards_above(held, to_beat) if bit > to_beat else cards_below(held, to_beat)
    inputs[COUNT], inputs[NEXT] = 0, CARD_INPUTS_AT
    _set_input(inputs, kind * STRATEGIES + _strategy(position), 9 * STRATEGIES)
    _set_input(inputs, (kind * 6 + situation_of(place, winner, seat)) * 3 + min(above, 2), 162)
    _set_input(inputs, (kind * 7 + min(above, 6)) * 3 + min(mine_above, 2), 189)
    _set_input(inputs, (kind * 7 + min(below, 6)) * 3 + min(mine_below, 2), 189)
    _set_input(inputs, kind * 4 + (bit == lowest_card(alike)) * 2 + (bit == highest_card(alike)), 36)
    _set_input(inputs, min(above, 9) * 10 + min(below, 9), 100)
    _set_input(inputs, min(mine_above, 4) * 5 + min(mine_below, 4), 25)
    agrees = suit_of(usual) == suit and count_above(out, bit_of(usual)) == above
    _set_input(inputs, kind * 3 + (2 if agrees else suit_of(usual) == suit), 27)
    inputs[NEXT] += 240 * (suit == TRUMPS)
    _holding(inputs, without(held, bit), out, voids_around(position[VOIDS], suit, seat), 3)
    return inputs[NEXT]
