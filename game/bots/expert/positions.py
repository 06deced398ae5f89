"""From the engine's cards and views to the search's integers."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from game.bots.expert.playout import RUFFED, Position
from game.engine.bidding import Bid, contract, is_nil
from game.engine.cards import Card, Suit
from game.engine.rules import Rules
from game.engine.seats import SEATS, Seat
from game.engine.trick import TRICKS_IN_A_HAND, Play, winning_play
from game.engine.view import View

SEAT_NUMBERS = {seat: number for number, seat in enumerate(SEATS)}
SIDE_SUIT_SIZE = 13


@cache
def card_codes(deck: str) -> Mapping[Card, int]:
    """Each card as `bit * 4 + suit`. A side suit's ace has the same bit whether or not its deuce is in."""
    rules = Rules(deck=deck)
    codes = {}
    for number, suit in enumerate(Suit):
        cards = sorted((card for card in rules.cards if rules.suit(card) is suit), key=rules.strength)
        for rank, card in enumerate(cards, max(SIDE_SUIT_SIZE - len(cards), 0)):
            codes[card] = (4 << rank) + number
    return codes


def suit_masks(codes: Iterable[int]) -> list[int]:
    masks = [0, 0, 0, 0]
    for code in codes:
        masks[code & 3] |= code >> 2
    return masks


def all_plays(view: View) -> list[Play]:
    return [*(play for trick in view.tricks for play in trick.plays), *view.plays]


def team_seats(leader: int, team: int) -> tuple[int, int]:
    """A team's seats in bidding order."""
    first = leader if leader & 1 == team else leader + 1 & 3
    return first, first ^ 2


def share_of(view: View, seat: Seat) -> int:
    """The tricks that a seat's bid claims for its own hand."""
    bid, partner = view.bids.get(seat), view.bids.get(seat.partner)
    if not isinstance(bid, int):
        return 0
    includes_partner = view.rules.bidding == "team_total" and seat in (view.dealer, view.dealer.right)
    return max(bid - partner, 0) if includes_partner and isinstance(partner, int) else bid


def opening(rules: Rules, leader: int, bids: Sequence[Bid], ignore_bags: int) -> Position:
    """The position before the first lead."""
    nils = sum(1 << seat for seat in range(4) if is_nil(bids[seat]))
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
    codes = card_codes(view.rules.deck)
    start = opening(view.rules, SEAT_NUMBERS[view.dealer.left], [view.bids[seat] for seat in SEATS], ignore_bags)
    needs, nils, tally, voids, seat = [start.need_ns, start.need_ew], start.nils, 0, 0, start.seat
    for trick in view.tricks:
        seat = SEAT_NUMBERS[trick.winner]
        tally += 1 << seat * 4
        nils &= ~(1 << seat)
        needs[seat & 1] -= needs[seat & 1] > 0 and not start.uncounted >> seat & 1
    led = to_beat = winner = 0
    for count, play in enumerate(all_plays(view)):
        suit = codes[play.card] & 3
        led = led if count % 4 else suit
        voids |= (suit != led) << led * 4 + SEAT_NUMBERS[play.seat]
    if view.plays:
        best = winning_play(view.rules, view.plays)
        code = codes[best.card]
        to_beat, winner = (code >> 2) * (1 if code & 3 == led else RUFFED), SEAT_NUMBERS[best.seat]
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
