"""Asks the coach for a hint, or why south should play one card and not another, and checks the facts in its answer."""

from game.coach.explanation import explain
from game.coach.hint import hint
from game.engine import PlayCard, Seat, parse_card, view_for
from tests.coach.facts import NAMES, Truth, check


def rather_than(state, *cards):
    better, other = (PlayCard(Seat.SOUTH, parse_card(card)) for card in cards)
    reason = explain(view_for(state, Seat.SOUTH), better, other, NAMES, playouts=300)
    check(Truth(state), reason)
    return reason.text


def advice_in(state):
    advice = hint(view_for(state, state.turn), NAMES, playouts=100)
    check(Truth(state), advice.reason)
    return str(advice.action.card), advice.reason
