"""Turning the engine's views and bids into the search's `Position`."""

from __future__ import annotations

from collections.abc import Sequence

from game.bots.card_sets import bit_of, card_codes, suit_of, suits_and_bits
from game.bots.expert.packed import (
    SEAT_NUMBERS,
    is_in,
    partner_of,
    power_of,
    seat_after,
    set_of,
    slot,
    solo_needs_of,
    team_of,
    tricks_won,
    with_tricks,
    with_void,
    without_seat,
)
from game.bots.expert.playout import BREAKS, DOES_NOT_BREAK, FORBIDDEN, Position
from game.engine.bidding import Bid, contract, is_nil
from game.engine.rules import Rules
from game.engine.seats import SEATS, Seat
from game.engine.trick import TRICKS_IN_A_HAND, Play, winning_play
from game.engine.view import View

Bids = tuple[Bid | None, ...]  # by seat number; all None in a hand that bids itself
FIRST_TRICK_SPADES = {"breaks": BREAKS, "does_not_break": DOES_NOT_BREAK, "forbidden": FORBIDDEN}


def all_plays(view: View) -> list[Play]:
    """Every play of the hand so far, in order."""
    return [*(play for trick in view.tricks for play in trick.plays), *view.plays]


def bids_of(view: View) -> Bids:
    """The bids in a view whose bidding is over."""
    return tuple(map(view.bids.get, SEATS))


def share_of(view: View, seat: Seat) -> int:
    """The tricks that a seat's bid claims for its own hand. Partners share a blind call."""
    bid, partner = view.bids.get(seat), view.bids.get(seat.partner)
    if not isinstance(bid, int):
        return 0
    if view.blind_calls and view.rules.team(seat) in view.blind_calls:
        return ((view.rules.blind_bid or 0) + bool(bid)) // 2
    includes_partner = view.rules.bidding == "team_total" and seat in (view.dealer, view.dealer.right)
    return max(bid - partner, 0) if includes_partner and isinstance(partner, int) else bid


def needs_at_start(rules: Rules, leader: int, bids: Bids) -> list[int]:
    """The tricks that each side wants, in the order of the rules' sides. With no bids, each wants them all."""
    if bids[0] is None:
        return [TRICKS_IN_A_HAND] * len(rules.teams)
    if rules.solo:
        return [bid if isinstance(bid, int) else 0 for bid in bids]
    firsts = (leader if team_of(leader) == team else seat_after(leader, 1) for team in (0, 1))
    return [min(contract(rules, bids[first], bids[partner_of(first)]) or 0, TRICKS_IN_A_HAND + 1) for first in firsts]


def opening(rules: Rules, leader: int, bids: Bids, ignore_bags: int) -> Position:
    """The position before the first lead. `leader` is the first bidder."""
    nils, needs, solo = (
        set_of(seat for seat in range(4) if is_nil(bids[seat])),
        needs_at_start(rules, leader, bids),
        rules.solo,
    )
    return Position(
        seat=leader,
        place=0,
        led=0,
        to_beat=0,
        winner=0,
        left=TRICKS_IN_A_HAND,
        tally=0,
        need_ns=0 if solo else needs[0],
        need_ew=0 if solo else needs[1],
        nils=nils,
        voids=0,
        spades_open=rules.lead_spades == "any_time",
        uncounted=0 if rules.nil_tricks_count or solo else nils,
        ignore_bags=ignore_bags,
        first_spades=FIRST_TRICK_SPADES[rules.first_trick_spades],
        solo_needs=solo_needs_of(needs) if solo else 0,
    )


def opening_code(rules: Rules) -> int:
    """The code of the card that must be led first, or 0 if the leader may choose."""
    card = rules.opening_card
    return card_codes(rules.deck)[card] if card else 0


def led_by_holder(start: Position, layout: Sequence[int], card: int) -> Position:
    """An opening position with the lead passed to the seat that holds `card`."""
    return start._replace(seat=next(seat for seat in range(4) if layout[slot(seat, suit_of(card))] & bit_of(card)))


def position_of(view: View, ignore_bags: int) -> Position:
    """The position in a view whose bids are all in."""
    parts = suits_and_bits(view.rules.deck)
    bids = bids_of(view)
    start = opening(view.rules, SEAT_NUMBERS[view.dealer.left], bids, ignore_bags)
    needs, nils, tally, voids = [start.need_ns, start.need_ew], start.nils, 0, 0
    seat = SEAT_NUMBERS[view.turn or view.dealer.left]
    for trick in view.tricks:
        seat = SEAT_NUMBERS[trick.winner]
        tally, nils = with_tricks(tally, seat, 1), without_seat(nils, seat)
        if needs[team_of(seat)] > 0 and not is_in(seat, start.uncounted):
            needs[team_of(seat)] -= 1
    led = to_beat = winner = 0
    for count, play in enumerate(all_plays(view)):
        suit, _ = parts[play.card]
        led = led if count % 4 else suit
        if suit != led:
            voids = with_void(voids, led, SEAT_NUMBERS[play.seat])
    if view.plays:
        best = winning_play(view.rules, view.plays)
        to_beat, winner = power_of(*parts[best.card], led), SEAT_NUMBERS[best.seat]
        seat = SEAT_NUMBERS[view.plays[-1].seat.left]
    solo_needs = start.solo_needs
    if solo_needs:
        wanted = enumerate(needs_at_start(view.rules, start.seat, bids))
        solo_needs = solo_needs_of([max(need - tricks_won(tally, each), 0) for each, need in wanted])
    return start._replace(
        seat=seat,
        place=len(view.plays),
        led=led,
        to_beat=to_beat,
        winner=winner,
        left=TRICKS_IN_A_HAND - len(view.tricks),
        tally=tally,
        need_ns=needs[0],
        need_ew=needs[1],
        nils=nils,
        voids=voids,
        spades_open=start.spades_open or view.spades_broken,
        solo_needs=solo_needs,
    )
