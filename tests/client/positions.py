"""Positions that the tests of several screens start from."""

from game.engine import SEATS, Deal, Seat, Suit, parse_action
from tools.harness.positions import my_turn, position


def following(state):
    return my_turn(state) and 1 < len(state.legal_cards()) < len(state.hands[Seat.SOUTH]) and state.plays


def one_suit_each(record, *actions):
    """South holds every spade, and west deals so that north leads."""
    suits = dict(zip(SEATS, (Suit.HEARTS, Suit.CLUBS, Suit.SPADES, Suit.DIAMONDS), strict=True))
    record = record.then(Deal({seat: tuple(c for c in record.rules.cards if c.suit is suits[seat]) for seat in SEATS}))
    for action in actions:
        record = record.then(parse_action(action))
    return record


def a_choice_of_cards():
    return position(lambda s: my_turn(s) and len(s.tricks) == 2 and len(s.plays) == 1 and len(s.legal_cards()) > 2)
