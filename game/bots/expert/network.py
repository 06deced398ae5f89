"""A small network's first estimate of each card, which the playouts then correct.

A layer's units are the 32-bit lanes of one big integer, so a row of weights is added in a single operation. Weights
are bytes, 128 above their true value. All of it is whole numbers, and so the same on every platform.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from struct import Struct

from game.bots.expert.features import COUNT, FIRST, INPUTS, MOST_INPUTS, card_inputs, position_inputs
from game.bots.expert.packed import partner_of
from game.bots.expert.playout import Position, policy_card
from game.bots.expert.weights.network import NARROW_BIASES, OUTPUTS, PACKED_LAYERS
from game.bots.expert.weights.packing import unpack

WIDE, NARROW = 128, 32
OUTPUT_SHIFT = 20  # the output's weights are fixed-point numbers with this many bits of fraction
LAYERS = unpack(PACKED_LAYERS)
WIDE_LANES, NARROW_LANES = Struct(f"<{WIDE}I"), Struct(f"<{NARROW}I")


def _lanes(start: int, count: int) -> int:
    spread = bytearray(4 * count)
    spread[::4] = LAYERS[start : start + count]
    return int.from_bytes(spread, "little")


@cache
def _input_row(number: int) -> int:
    return _lanes(number * WIDE, WIDE)


SECOND_LAYER = [_lanes(INPUTS * WIDE + unit * NARROW, NARROW) for unit in range(WIDE)]


def _rows(inputs: list[int]) -> int:
    return sum(map(_input_row, inputs[FIRST : FIRST + inputs[COUNT]]))


def estimates(
    position: Position, mine: Sequence[int], others: Sequence[int], bids: Sequence[int], cards: Sequence[int]
) -> list[int]:
    """Each card's worth in hundredths of a point. Only the differences between them mean anything."""
    inputs = [0] * MOST_INPUTS
    hands = {position.seat: mine, partner_of(position.seat): others}
    layout = [mask for seat in range(4) for mask in hands.get(seat, (0, 0, 0, 0))]
    usual = policy_card(position, layout)
    position_inputs(inputs, position, mine, others, bids)
    shared, shared_count, worths = _rows(inputs), inputs[COUNT], []
    for card in cards:
        card_inputs(inputs, position, mine, others, card, usual)
        zero = 128 * (shared_count + inputs[COUNT])
        wide = WIDE_LANES.unpack((shared + _rows(inputs)).to_bytes(4 * WIDE, "little"))
        active = [(unit - zero, row) for unit, row in zip(wide, SECOND_LAYER, strict=True) if unit > zero]
        zero = 128 * sum([unit for unit, _ in active])
        narrow = NARROW_LANES.unpack(sum([unit * row for unit, row in active]).to_bytes(4 * NARROW, "little"))
        units = zip(narrow, NARROW_BIASES, OUTPUTS, strict=True)
        worths.append(
            sum([(unit - zero + bias) * weight for unit, bias, weight in units if unit + bias > zero]) >> OUTPUT_SHIFT
        )
    return worths
