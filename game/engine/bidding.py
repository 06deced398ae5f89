"""Bids, contracts, and the limits that the rules put on a bid."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Final, Literal, NamedTuple

from game.engine.cards import Card, Suit
from game.engine.options import NO_BLIND_NIL, NO_NIL
from game.engine.rules import Rules
from game.engine.seats import Seat, Side
from game.engine.sides import DIVISIONS

Bid = int | Literal["nil", "blind_nil"]
NIL: Final = "nil"
BLIND_NIL: Final = "blind_nil"
ALL_BIDS: tuple[Bid, ...] = (*range(14), NIL, BLIND_NIL)
SUICIDE_MINIMUM = 4


def is_nil(bid: Bid | None) -> bool:
    """Whether a bid is nil or blind nil. A bid of 0 is not nil."""
    return isinstance(bid, str)


def contract(rules: Rules, first: Bid | None, second: Bid | None) -> int | None:
    """A team's contract from its bids in the order made, or None if neither is a number."""
    if not isinstance(second, int):
        return first if isinstance(first, int) else None
    return first + second if isinstance(first, int) and rules.bidding != "team_total" else second


def contracts(rules: Rules, dealer: Seat, bids: Mapping[Seat, Bid]) -> dict[Side, int | None]:
    """Each side's contract from the bids made so far."""
    found: dict[Side, int | None] = dict.fromkeys(rules.teams)
    side_of = DIVISIONS[rules.sides].side_of
    for seat in dealer.left.clockwise():
        if type(bid := bids.get(seat)) is int:
            earlier = found[team := side_of[seat]]
            found[team] = bid if earlier is None else contract(rules, earlier, bid)
    return found


def cards_to_pass(rules: Rules, bid: Bid | None) -> int:
    """How many cards the maker of a bid exchanges with their partner."""
    return rules.blind_nil_pass if bid == BLIND_NIL else rules.nil_pass if bid == NIL else 0


def points_behind(rules: Rules, side: Side, scores: Mapping[Side, int]) -> int:
    """How far a side trails its leading rival. It is negative for the leader."""
    return max(map(scores.__getitem__, rules.rivals(side))) - scores[side]


class Bidder(NamedTuple):
    """The facts that decide which bids a seat may make: its partner's bid, its spades, and how its side stands."""

    partner_bid: Bid | None
    spades: int
    behind: int
    called: bool = False  # whether its team has called blind

    @staticmethod
    def at(
        rules: Rules,
        seat: Seat,
        hand: Iterable[Card],
        bids: Mapping[Seat, Bid],
        scores: Mapping[Side, int],
        blind_calls: Collection[Side] = (),
    ) -> Bidder:
        """The bidder in `seat`, given the bids and scores so far."""
        team, partner = rules.team(seat), rules.partner(seat)
        spades = [*map(rules.suits.__getitem__, hand)].count(Suit.SPADES)
        behind = points_behind(rules, team, scores)
        return Bidder(bids.get(partner) if partner else None, spades, behind, team in blind_calls)


Limit = Callable[[Rules, Bidder, Bid], str | None]


def _nil_offered(rules: Rules, bidder: Bidder, bid: Bid) -> str | None:
    return NO_NIL.reason if is_nil(bid) and rules.nil_points is None else None


def not_far_enough_behind(bid: str, points: int) -> str:
    """The refusal of a blind bid to a team that is doing too well."""
    return f"{bid} needs your team to be {points} points behind" if points else f"{bid} is not for a team that is ahead"


def _blind_nil_offered(rules: Rules, bidder: Bidder, bid: Bid) -> str | None:
    if bid != BLIND_NIL:
        return None
    if rules.blind_nil_behind is None or rules.solo or rules.bid_style in ("mirror", "whiz"):
        return NO_BLIND_NIL.reason
    if bidder.behind < rules.blind_nil_behind:
        return not_far_enough_behind("Blind nil", rules.blind_nil_behind)
    if bidder.partner_bid == BLIND_NIL and rules.blind_nils_per_team == 1:
        return "Only one player on a team may bid blind nil"
    return None


def _board(rules: Rules, bidder: Bidder, bid: Bid) -> str | None:
    if not rules.min_team_bid or bidder.partner_bid is None:
        return None
    if (contract(rules, bidder.partner_bid, bid) or 0) < rules.min_team_bid:
        return f"Your team must bid at least {rules.min_team_bid}"
    return None


def _mirror(rules: Rules, bidder: Bidder, bid: Bid) -> str | None:
    if not bidder.spades:
        return None if bid == NIL else "With no spades you must bid nil"
    return None if bid == bidder.spades else f"You must bid your number of spades, {bidder.spades}"


def _whiz(rules: Rules, bidder: Bidder, bid: Bid) -> str | None:
    refusal = None if bid == NIL else _mirror(rules, bidder, bid)
    return f"{refusal}, or nil" if refusal and bidder.spades else refusal


def _suicide(rules: Rules, bidder: Bidder, bid: Bid) -> str | None:
    enough = isinstance(bid, int) and bid >= SUICIDE_MINIMUM
    if bidder.partner_bid is None:
        return None if enough or is_nil(bid) else f"You must bid nil, or {SUICIDE_MINIMUM} or more"
    if is_nil(bidder.partner_bid):
        return None if enough else f"Your partner bid nil, so you must bid {SUICIDE_MINIMUM} or more"
    return None if is_nil(bid) else "Your partner bid a number, so you must bid nil"


def _blind_call(rules: Rules, bidder: Bidder, bid: Bid) -> str | None:
    due = rules.blind_bid if bidder.partner_bid is None else 0
    return None if bid == due else f"Your team called blind {rules.blind_bid}, so you must bid {due}"


_STYLES: dict[str, Limit] = {"free": _board, "mirror": _mirror, "whiz": _whiz, "suicide": _suicide}


def bid_refusal(rules: Rules, bidder: Bidder, bid: Bid) -> str | None:
    """Why the rules forbid this bid, or None if they allow it."""
    if isinstance(bid, (bool, float)) or bid not in ALL_BIDS:
        return "A bid must be 0 to 13, nil or blind nil"
    for limit in (_nil_offered, _blind_nil_offered, _blind_call if bidder.called else _STYLES[rules.bid_style]):
        if refusal := limit(rules, bidder, bid):
            return refusal
    return None


def allowed_bids(rules: Rules, bidder: Bidder) -> tuple[Bid, ...]:
    """Those of `ALL_BIDS` that have no refusal. Only the style of bidding, or a blind call, limits a number."""
    style = _blind_call if bidder.called else _STYLES[rules.bid_style]
    numbers = [bid for bid in ALL_BIDS[:-2] if not style(rules, bidder, bid)]
    return (*numbers, *[bid for bid in ALL_BIDS[-2:] if not bid_refusal(rules, bidder, bid)])
