"""Which expression each face at the table shows, from what everyone has seen.

Nothing here reads a hand, so a face is never a tell. A seat that a result leaves out is calm.
"""

from __future__ import annotations

from enum import StrEnum, auto

from game.engine import SEATS, Bid, BiddingClosed, BidPlaced, BlindCalled, Event, Phase, Seat, View, is_nil
from game.text.moments import Moment, MomentKind, is_deciding, moments
from game.text.names import SEAT_NAMES


class Expression(StrEnum):
    """The look on a portrait's face."""

    CALM = auto()
    DELIGHTED = auto()
    SURPRISED = auto()
    RUEFUL = auto()
    INTENT = auto()


# Every expression but the one at rest, in the order of their pictures.
REACTIONS = tuple(Expression)[1:]
REACTION_SECONDS = 2.6
_BOLD_BID = 7  # for one seat

Faces = dict[Seat, Expression]


def reactions(event: Event, view: View) -> Faces:
    """The faces that an event changes for `REACTION_SECONDS`. `view` is the viewer's, after the event."""
    faces = reactions_to_bids(event, view)
    for moment in moments(event, view, SEAT_NAMES):
        faces |= reactions_to_moment(moment, view)
    return faces


def reactions_to_bids(event: Event, view: View) -> Faces:
    """Surprise at a daring bid, once the whole table has heard it: the viewer's own sealed bid moves no face."""
    match event:
        case BidPlaced(seat, bid) if bid is not None and not view.rules.sealed_bids:
            daring = [seat] if _is_daring(bid, view) else []
        case BiddingClosed(bids) if view.rules.sealed_bids:
            daring = [seat for seat, bid in bids.items() if _is_daring(bid, view)]
        case BlindCalled(seat):
            daring = [seat]
        case _:
            daring = []
    return {seat: Expression.INTENT if seat in daring else Expression.SURPRISED for seat in SEATS if daring}


def reactions_to_moment(moment: Moment, view: View) -> Faces:
    """How each face takes a moment. Nobody is ever seen to laugh at the viewer's bad luck."""
    rules = view.rules
    side = rules.seats_of(moment.side)
    rivals = [seat for seat in SEATS if seat not in side]
    if moment.victim:
        hurt = view.seat in rules.seats_of(rules.team(moment.victim))
        return {moment.victim: Expression.SURPRISED} | dict.fromkeys(() if hurt else moment.seats, Expression.DELIGHTED)
    if not moment.setback:
        astonished = rivals if moment.kind is MomentKind.BOSTON else []
        return dict.fromkeys(side, Expression.DELIGHTED) | dict.fromkeys(astonished, Expression.SURPRISED)
    pleased = [] if view.seat in side or moment.kind is MomentKind.BAG_PENALTY else rivals
    faces = dict.fromkeys(pleased, Expression.DELIGHTED) | dict.fromkeys(side, Expression.SURPRISED)
    return faces | dict.fromkeys(moment.seats, Expression.RUEFUL)


def resting_faces(view: View) -> Faces:
    """The faces between reactions: intent on a nil that still stands or a deciding trick, and glad to have won."""
    if view.winner:
        return dict.fromkeys(view.rules.seats_of(view.winner), Expression.DELIGHTED)
    if view.phase is not Phase.PLAYING:
        return {}
    if is_deciding(view, len(view.tricks)):
        return dict.fromkeys(SEATS, Expression.INTENT)
    won = view.tricks_won
    return {seat: Expression.INTENT for seat, bid in view.bids.items() if is_nil(bid) and not won[seat]}


def _is_daring(bid: Bid, view: View) -> bool:
    """Where the rules all but dictate a nil, or a number may be the whole team's, it is no news."""
    if isinstance(bid, int):
        return bid >= _BOLD_BID and view.rules.bidding == "sum"
    return view.rules.bid_style == "free"
