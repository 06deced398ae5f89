"""Turning the engine's views and bids into the search's `Position`."""

from __future__ import annotations

from collections.abc import Sequence

from game.bots.card_sets import suits_and_bits
from game.bots.expert.packed import (
    SEAT_NUMBERS,
    is_in,
    partner_of,
    power_of,
    seat_after,
    set_of,
    team_of,
    with_tricks,
    with_void,
    without_seat,
)
from game.bots.expert.playout import Position
from game.engine.bidding import Bid, contract, is_nil
from game.engine.rules import Rules
from game.engine.seats import SEATS, Seat
from game.engine.trick import TRICKS_IN_A_HAND, Play, winning_play
from game.engine.view import View


def all_plays(view: View) -> list[Play]:
    """Every play of the hand so far, in order."""
    return [*(play for trick in view.tricks for play in trick.plays), *view.plays]


def team_seats(leader: int, team: int) -> tuple[int, int]:
    """A team's seats in bidding order."""
    first = leader if team_of(leader) == team else seat_after(leader, 1)
    return first, partner_of(first)


def share_of(view: View, seat: Seat) -> int:
    """The tricks that a seat's bid claims for its own hand."""
    bid, partner = view.bids.get(seat), view.bids.get(seat.partner)
    if not isinstance(bid, int):
        return 0
    includes_partner = view.rules.bidding == "team_total" and seat in (view.dealer, view.dealer.right)
    return max(bid - partner, 0) if includes_partner and isinstance(partner, int) else bid


def opening(rules: Rules, leader: int, bids: Sequence[Bid], ignore_bags: int) -> Position:
    """The position before the first lead."""
    nils = set_of(seat for seat in range(4) if is_nil(bids[seat]))
    orders = team_seats(leader, 0), team_seats(leader, 1)
    ns, ew = (min(contract(rules, bids[first], bids[second]) or 0, TRICKS_IN_A_HAND + 1) for first, second in orders)
    return Position(
        seat=leader,
        place=0,
        led=0,
        to_beat=0,
        winner=0,
        left=TRICKS_IN_A_HAND,
        tally=0,
        need_ns=ns,
        need_ew=ew,
        nils=nils,
        voids=0,
        spades_open=rules.lead_spades == "any_time",
        uncounted=0 if rules.nil_tricks_count else nils,
        ignore_bags=ignore_bags,
        first_trick_bans=rules.first_trick_spades == "forbidden",
        first_trick_breaks=rules.first_trick_spades == "breaks",
    )


def position_of(view: View, ignore_bags: int) -> Position:
    """The position in a view whose bids are all in."""
    parts = suits_and_bits(view.rules.deck)
    start = opening(view.rules, SEAT_NUMBERS[view.dealer.left], [view.bids[seat] for seat in SEATS], ignore_bags)
    needs, nils, tally, voids, seat = [start.need_ns, start.need_ew], start.nils, 0, 0, start.seat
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
    )
