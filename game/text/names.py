"""The names of cards, bids, seats and sides."""

from __future__ import annotations

from collections.abc import Mapping

from game.engine import BLIND_NIL, SEATS, Bid, Card, Rules, Seat, Side, Team, View

# What to call the player in each seat.
Names = Mapping[Seat, str]

SEAT_NAMES = {seat: seat.title() for seat in SEATS}
TEAM_NAMES = {Team.NS: "North-South", Team.EW: "East-West"}
SIDE_NAMES: dict[Side, str] = dict((*TEAM_NAMES.items(), *SEAT_NAMES.items()))


def bid_name(bid: Bid) -> str:
    """A bid in words: "4", "nil" or "blind nil"."""
    return "blind nil" if bid == BLIND_NIL else str(bid)


def card_name(card: Card) -> str:
    """A card in words: "queen of hearts" or "big joker"."""
    return card.name


def solo_names(own: Seat | None, names: Names = SEAT_NAMES) -> dict[Side, str]:
    """The four sides of solo, clockwise from the viewer: "You", and the others by name."""
    return {seat: "You" if seat is own else names[seat] for seat in (own or SEATS[0]).clockwise()}


def side_names(rules: Rules, own: Seat | None, names: Names = SEAT_NAMES) -> dict[Side, str]:
    """A short name for each side, the viewer's own first: "Us" and "Them", or the seats' initials for a spectator."""
    if rules.solo:
        return solo_names(own, names)
    if own is None:
        return {team: "–".join(SEAT_NAMES[seat][0] for seat in rules.seats_of(team)) for team in rules.teams}
    ours = rules.team(own)
    return {ours: "Us"} | dict.fromkeys(rules.rivals(ours), "Them")


def team_names(view: View, names: Names = SEAT_NAMES) -> dict[Side, str]:
    """The `side_names` of a view."""
    return side_names(view.rules, view.seat, names)


def side_object(view: View, side: Side, names: Names) -> str:
    """A side, to follow "for": "us", "you", or "Mei and Otis"."""
    seats = view.rules.seats_of(side)
    if view.seat in seats:
        return "you" if view.rules.solo else "us"
    return " and ".join(names[seat] for seat in seats)
