"""Trick play on bit masks, with the learned policy that plays a hand out.

This and `game.bots.endgame.solver` are the only copies of trick play outside the engine. It is the search's innermost
loop, and writes out the operations that `game.bots.card_sets` and `packed` name and explain.

The policy sees only what its seat could: its own cards, those still out, the voids shown and the state of the
contracts. It packs them into a row of `POLICY`, whose byte is `priority * 4 + way to play the suit`. Any change to a
row's meaning needs `tools.training.policy` run again. The functions keep to the integer subset that
`tools.training.to_c` translates, and are written flat because a call costs as much as a decision.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from game.bots.expert.weights import solo_policy
from game.bots.expert.weights.packing import unpack
from game.bots.expert.weights.policy import PACKED_POLICY

POLICY = unpack(PACKED_POLICY) + unpack(solo_policy.PACKED_POLICY)
LOWEST, HIGHEST, CHEAPEST_WINNER, HIGHEST_LOSER = range(4)
RUFFED = 1 << 16  # above every card's bit
LEAD_ROWS, FOLLOW_ROWS, RUFF_ROWS, DISCARD_ROWS = 12288, 7200, 6480, 768
FOLLOW_AT = LEAD_ROWS
RUFF_AT = FOLLOW_AT + FOLLOW_ROWS
DISCARD_AT = RUFF_AT + RUFF_ROWS
ROWS = DISCARD_AT + DISCARD_ROWS
CONTRACT_STATES, STRATEGIES = 12, 30
BROKEN_NIL = (STRATEGIES - 1) * ROWS
SOLO_STATES, SOLO_STRATEGIES = 14, 21  # the solo strategies follow the partnerships' in `POLICY`
EVERY_TRICK_WANTED = 1  # a solo state
SOLO, TABLE_NEED_SHIFT = 1 << 24, 16
BREAKS, DOES_NOT_BREAK, FORBIDDEN = range(3)  # what holds for a spade on the first trick


class Position(NamedTuple):
    """All that is public in a hand, as integers. `packed` explains the sets of seats, the tally and the voids."""

    seat: int
    place: int  # cards already in the trick
    led: int
    to_beat: int  # the winning card's bit, times RUFFED if it trumped another suit
    winner: int
    left: int  # tricks, counting this one
    tally: int  # tricks won, four bits a seat
    need_ns: int
    need_ew: int
    nils: int  # those still unbroken
    voids: int  # four bits a suit
    spades_open: int
    uncounted: int  # seats whose tricks do not count toward a contract
    ignore_bags: int  # sides that have no reason to fear bags
    first_spades: int  # BREAKS, DOES_NOT_BREAK or FORBIDDEN
    solo_needs: int  # 0 for partnerships; else SOLO, the table's need at TABLE_NEED_SHIFT, and four bits a seat


def _contract_state(left: int, ours: int, theirs: int) -> int:
    """Which contracts are still open, and how many tricks are to spare."""
    ours, theirs = (need if need <= left else 0 for need in (ours, theirs))
    spare = min(max(left - ours - theirs, 0), 3)
    if theirs:
        return spare if ours else 4 + spare
    return 7 + max(spare, 1) if ours else 11


def _strategy(nils: int, seat: int, contract_state: int) -> int:
    """Which part of the policy a seat plays by: its team's contract state, or its role in a nil."""
    own, left, partner, right = (nils >> (seat + step) % 4 & 1 for step in range(4))
    open_contracts = contract_state // 4 + (contract_state == 11)
    if own:
        return 12
    if partner and (left or right):
        return 25 + 2 * right + open_contracts % 2
    if partner or left or right:
        return (13 if partner else 21 if right else 17) + open_contracts
    return contract_state


def _solo_state(left: int, need: int, table_need: int, winner_needs: int) -> int:
    """Whether a lone seat's contract is open, and how many tricks the table has to spare.

    Once the contract is made, it also matters whether the seat that is winning the trick needs it.
    """
    spare = min(max(left - table_need, 0), 2)
    if need:
        return spare * 2 + (need > 1) if need <= left else 6
    return 8 + spare * 2 + winner_needs if table_need else 7


def _solo_role(nils: int, seat: int, state: int) -> int:
    """Which of the solo strategies a seat plays by: its state's, its own nil's, or one against the nearest nil."""
    steps = next((steps for steps in range(4) if nils >> (seat + steps) % 4 & 1), None)
    if steps is None:
        return state
    return SOLO_STATES + (steps * 2 - (state < 6) if steps else 0)


CONTRACT_STATE = [
    _contract_state(left, ours, theirs) for left in range(14) for ours in range(15) for theirs in range(15)
]
STRATEGY = [
    _strategy(nils, seat, contract_state) * ROWS
    for nils in range(16)
    for seat in range(4)
    for contract_state in range(CONTRACT_STATES)
]
SOLO_STATE = [
    _solo_state(left, need, table_need, winner_needs)
    for left in range(14)
    for need in range(14)
    for table_need in range(14)
    for winner_needs in range(2)
]
SOLO_STRATEGY = [
    (STRATEGIES + _solo_role(nils, seat, state)) * ROWS
    for nils in range(16)
    for seat in range(4)
    for state in range(SOLO_STATES)
]
# Voids as seen from a seat: 1 on its left, 2 its partner, 4 on its right.
VOIDS_AROUND = [(voids * 17 >> seat + 1) & 7 for voids in range(16) for seat in range(4)]
# By place in the trick, and how many seats on from the player the winner sits.
SITUATION = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 0, 3, 4, 5]
UP_TO_2 = [min(count, 2) for count in range(17)]
UP_TO_3 = [min(count, 3) for count in range(17)]
FEW = [(count > 0) + (count > 2) for count in range(17)]
ABOVE = [(count > 0) + (count > 1) + (count > 3) for count in range(17)]
OUT = [(count > 0) + (count > 3) + (count > 6) for count in range(17)]
ROUNDS = [(count > 3) + (count > 6) for count in range(17)]


def _solo_strategy(needs: int, nils: int, ignore_bags: int, seat: int, winner: int, left: int) -> int:
    """Where a lone seat's part of the policy starts. On the lead, `winner` is the seat itself."""
    state = EVERY_TRICK_WANTED
    if not ignore_bags >> seat & 1:
        row = (left * 14 + (needs >> seat * 4 & 15)) * 14 + min(needs >> TABLE_NEED_SHIFT & 63, 13)
        state = SOLO_STATE[row * 2 + (needs >> winner * 4 & 15 > 0)]
    return SOLO_STRATEGY[(nils * 4 + seat) * SOLO_STATES + state]


def _lead(hands: Sequence[int], live: Sequence[int], seat: int, strategy: int, voids: int, first_suit: int) -> int:
    """The policy's lead, from the suits numbered `first_suit` and up."""
    best = -1
    card = 0
    trumps = hands[seat * 4] > 0
    for suit in range(first_suit, 4):
        mine = hands[seat * 4 + suit]
        if mine:
            others = live[suit] ^ mine
            size = mine.bit_length()
            top = 1 << size - 1
            low = mine & -mine
            row = (suit == 0) * 4 + UP_TO_3[(others >> size).bit_count()]
            row = (row * 3 + FEW[(others & low - 1).bit_count()]) * 4 + UP_TO_3[mine.bit_count() - 1]
            row = (row * 8 + VOIDS_AROUND[(voids >> suit * 4 & 15) * 4 + seat]) * 4 + OUT[others.bit_count()]
            entry = POLICY[strategy + row * 4 + (mine ^ top > others & top - 1) * 2 + trumps]
            if entry > best:
                best = entry
                card = (top if entry & 1 else low) * 4 + suit
    return card


def _pick(mine: int, to_beat: int, way: int) -> int:
    """One card of a suit. With no winner the cheapest is the lowest, and with no loser the highest is the top."""
    if way == CHEAPEST_WINNER:
        mine = mine & -to_beat if mine > to_beat else mine
        return mine & -mine
    if way == HIGHEST_LOSER and mine & to_beat - 1:
        mine &= to_beat - 1
    return 1 << mine.bit_length() - 1 if way else mine & -mine


def _follow(mine: int, others: int, to_beat: int, strategy: int, situation: int, around: int, led: int) -> int:
    """The bit of the policy's card when it can follow suit."""
    if mine < to_beat:
        reach = 0
    elif mine > others:
        winners = mine & -to_beat
        reach = 1 if winners & -winners > others else 2
    else:
        reach = 2 + UP_TO_2[(others >> mine.bit_length()).bit_count()]
    threat = 4 if to_beat >= RUFFED else ABOVE[(others & -to_beat).bit_count()]
    risk = 2 if around & 1 else others.bit_count() < 5
    row = ((situation * 5 + reach) * 2 + (mine & to_beat - 1 > 0)) * 5 + threat
    row = ((row * 2 + (led == 0)) * 3 + risk) * 4 + (around & 2) + (mine.bit_count() > 2)
    way = POLICY[strategy + FOLLOW_AT + row] & 3
    return _pick(mine, to_beat, way) if way else mine & -mine


def _ruff_or_discard(
    hands: Sequence[int],
    live: Sequence[int],
    seat: int,
    strategy: int,
    situation: int,
    around: int,
    led: int,
    to_beat: int,
) -> int:
    """The policy's card when it cannot follow suit. `led` is negative where trumping is forbidden."""
    best = -1
    card = 0
    trumps = hands[seat * 4]
    if trumps and led > 0:
        ruff = to_beat >> 16
        threat = 4 if ruff > trumps else 3 if ruff else FEW[(live[led] & -to_beat).bit_count()]
        above = ((live[0] ^ trumps) >> trumps.bit_length()).bit_count()
        row = ((situation * 5 + threat) * 4 + UP_TO_3[trumps.bit_count() - 1]) * 3 + UP_TO_2[above]
        row = ((row * 3 + (2 if around & 1 else around >> 1 & 1)) * 3 + ROUNDS[live[led].bit_count()]) * 2
        best = POLICY[strategy + RUFF_AT + row + (trumps.bit_count() * 3 > live[0].bit_count())]
        card = _pick(trumps, ruff or 1, best & 3) * 4
    for suit in range(1, 4):
        mine = hands[seat * 4 + suit]
        if mine:
            others = live[suit] ^ mine
            size = mine.bit_length()
            top = 1 << size - 1
            low = mine & -mine
            row = UP_TO_3[(others >> size).bit_count()] * 3 + FEW[(others & low - 1).bit_count()]
            row = (row * 4 + UP_TO_3[mine.bit_count() - 1]) * 4 + OUT[others.bit_count()]
            entry = POLICY[strategy + DISCARD_AT + row * 4 + (mine ^ top > others & top - 1) * 2 + (trumps > 0)]
            if entry > best:
                best = entry
                card = (top if entry & 1 else low) * 4 + suit
    return card


def play_on(position: list[int], hands: list[int], card: int, count: int) -> int:
    """Play up to `count` cards in place, the first being `card` unless that is 0. Returns the tally."""
    seat, place, led, to_beat, winner, left, tally, need_ns, need_ew, nils, voids, spades_open = position[:12]
    uncounted, ignore_bags, first_spades, solo_needs = position[12:]
    live = [
        hands[0] | hands[4] | hands[8] | hands[12],
        hands[1] | hands[5] | hands[9] | hands[13],
        hands[2] | hands[6] | hands[10] | hands[14],
        hands[3] | hands[7] | hands[11] | hands[15],
    ]
    while left and count:
        count -= 1
        at = seat * 4
        mine = hands[at + led] if place else 0
        if card:
            suit, bit, card = card & 3, card >> 2, 0
        elif mine and not mine & mine - 1:
            suit, bit = led, mine
        elif left == 1:
            suit = 0 if hands[at] else 1 if hands[at + 1] else 2 if hands[at + 2] else 3
            bit = hands[at + suit]
        else:
            if solo_needs:
                strategy = _solo_strategy(solo_needs, nils, ignore_bags, seat, winner if place else seat, left)
            elif uncounted and (uncounted & ~nils) >> seat & 1:
                strategy = BROKEN_NIL
            else:
                if ignore_bags and ignore_bags >> (seat & 1) & 1:
                    contract_state = 0
                elif seat & 1:
                    contract_state = CONTRACT_STATE[left * 225 + need_ew * 15 + need_ns]
                else:
                    contract_state = CONTRACT_STATE[left * 225 + need_ns * 15 + need_ew]
                strategy = STRATEGY[(nils * 4 + seat) * CONTRACT_STATES + contract_state]
            if place:
                situation = SITUATION[place * 4 + (winner - seat & 3)]
                around = VOIDS_AROUND[(voids >> led * 4 & 15) * 4 + seat] if voids else 0
                if mine:
                    suit, bit = led, _follow(mine, live[led] ^ mine, to_beat, strategy, situation, around, led)
                else:
                    banned = left == 13 and first_spades == FORBIDDEN and hands[at + 1] | hands[at + 2] | hands[at + 3]
                    bit = _ruff_or_discard(
                        hands, live, seat, strategy, situation, around, -1 if banned else led, to_beat
                    )
                    suit, bit = bit & 3, bit >> 2
            else:
                banned = not spades_open or (left == 13 and first_spades == FORBIDDEN)
                first_suit = 1 if banned and hands[at + 1] | hands[at + 2] | hands[at + 3] else 0
                bit = _lead(hands, live, seat, strategy, voids, first_suit)
                suit, bit = bit & 3, bit >> 2
        hands[at + suit] ^= bit
        live[suit] ^= bit
        if not place:
            led, to_beat, winner = suit, bit, seat
        elif suit != led:
            voids |= 1 << led * 4 + seat
            if not suit and bit * RUFFED > to_beat:
                to_beat, winner = bit * RUFFED, seat
        elif bit > to_beat:
            to_beat, winner = bit, seat
        if not suit and (left < 13 or first_spades == BREAKS):
            spades_open = 1
        if place < 3:
            place += 1
            seat = seat + 1 & 3
            continue
        seat, place = winner, 0
        left -= 1
        tally += 1 << seat * 4
        if nils:
            nils &= ~(1 << seat)
        if uncounted and uncounted >> seat & 1:
            continue
        if solo_needs:
            if solo_needs >> seat * 4 & 15:
                solo_needs -= (1 << seat * 4) + (1 << TABLE_NEED_SHIFT)
        elif seat & 1:
            need_ew -= need_ew > 0
        else:
            need_ns -= need_ns > 0
    position[:12] = seat, place, led, to_beat, winner, left, tally, need_ns, need_ew, nils, voids, spades_open
    position[15] = solo_needs
    return tally


def play_out(position: Sequence[int], layout: Sequence[int], card: int) -> int:
    """The tally at the end of the hand, if `card` is played now; 0 leaves that to the policy too."""
    return play_on(list(position), list(layout), card, 52)


def _step(position: Sequence[int], before: Sequence[int], after: list[int]) -> int:
    """Play the policy's next card in `after`, a copy of `before`, and return it."""
    play_on(list(position), after, 0, 1)
    card = 0
    for at in range(16):
        if before[at] != after[at]:
            card = (before[at] ^ after[at]) * 4 + at % 4
    return card


def policy_card(position: Sequence[int], layout: Sequence[int]) -> int:
    """The card that the policy would play now. It does not matter how the other seats' cards are split."""
    return _step(position, layout, list(layout))
