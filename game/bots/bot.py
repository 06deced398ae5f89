"""The interface of a bot, and the checks that every level shares."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from game.engine import BLIND_NIL, Action, Bid, OutOfTurn, Phase, Rules, Seat, Side, SpadesError, View
from game.engine.trick import TRICKS_IN_A_HAND, winning_play


def never() -> bool:
    """The default for a `cancelled` argument: it never cancels."""
    return False


class Bot(Protocol):
    """A computer player: anything that turns a seat's view into an action."""

    def act(self, view: View, cancelled: Callable[[], bool] = never) -> Action:
        """The action for a seat on turn. After a `Reveal` it is asked again. Thinking stops once `cancelled()`."""


def seat_on_turn(view: View) -> Seat:
    """The view's own seat. Raises `OutOfTurn` unless it is that seat's turn."""
    if view.seat is None or view.seat is not view.turn:
        raise OutOfTurn("It is not this seat's turn")
    return view.seat


def partner_bid(view: View, seat: Seat) -> Bid | None:
    """The bid of a seat's partner, if it has a partner whose bid is in view."""
    partner = view.rules.partner(seat)
    return view.bids.get(partner) if partner else None


def opposing_team(rules: Rules, team: Side) -> Side:
    """The one side that plays against this one. The tactics that call this hold only for two partnerships."""
    (rival,) = rules.rivals(team)
    return rival


def check_decision(view: View) -> None:
    """Refuse a view from outside whose parts disagree, since a bot that counts cards would be lost in it."""
    seat = seat_on_turn(view)
    if len(view.tricks) >= TRICKS_IN_A_HAND or (view.phase is not Phase.PLAYING and (view.tricks or view.plays)):
        raise SpadesError("The tricks do not fit the phase")
    if view.hand is not None and len(view.hand) != view.hand_size(seat):
        raise SpadesError(f"myHand has {len(view.hand)} cards where the tricks leave {view.hand_size(seat)}")
    if view.exchange and (view.rules.solo or not view.pass_count):
        raise SpadesError("The rules give this bid no exchange")
    if (view.can_call_blind or view.blind_calls) and view.rules.blind_bid is None:
        raise SpadesError("The rules have no blind bid to call")
    if view.bids and not view.rules.has_bids(view.hand_number):
        raise SpadesError("A hand that bids itself has no bids")
    seen = {*(view.hand or ()), *(card for trick in view.tricks for _, card in trick.plays)}
    if len(set(view.passed) - seen - {card for _, card in view.plays}) > view.hand_size(seat.partner):
        raise SpadesError("passedCards leaves the partner more cards than the tricks do")
    for trick in view.tricks:
        if not trick.plays or tuple(play.seat for play in trick.plays) != trick.plays[0].seat.clockwise():
            raise SpadesError("A completed trick must have four cards, played clockwise")
        if winning_play(view.rules, trick.plays).seat is not trick.winner:
            raise SpadesError("A completed trick names the wrong winner")
    if view.plays and tuple(play.seat for play in view.plays) != seat.clockwise()[-len(view.plays) :]:
        raise SpadesError("currentTrick must run clockwise up to this seat")
    for bid in view.legal_bids:
        if (view.hand is not None or bid == BLIND_NIL) and (refusal := view.bid_refusal(bid)):
            raise SpadesError(f"validBids has {bid}: {refusal}")
    for card in view.legal_cards:
        if refusal := view.play_refusal(card):
            raise SpadesError(f"validCards has the {card.name}: {refusal}")
