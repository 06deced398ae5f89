"""Waiting for news from a remote table."""

import time
from contextlib import contextmanager

from game.engine import Rules, Seat
from tools.harness.friends import Friend


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def heard(friend, kind):
    friend.hear()
    return [message for message in friend.heard if isinstance(message, kind)]


@contextmanager
def on_turn(url):
    with Friend(url, "Ann").host(Rules()) as ann:
        ann.add_bots(Seat.EAST, Seat.SOUTH, Seat.WEST)
        until(lambda: ann.hear().my_turn)
        yield ann
