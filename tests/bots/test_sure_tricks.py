"""The tricks that top trumps are sure to take, and the bids that count them."""

import pytest

from game.bots.sure_tricks import sound_bids, sure_tricks
from game.engine import NIL, Rules, Seat, parse_cards
from tests.bots.positions import south_to_act

TOP_TWO = "AS KS 7H 5H 2H 7C 6C 4C 8D 6D 5D 3D 2D"


@pytest.mark.parametrize(
    ("trumps", "deck", "sure"),
    [
        ("AS KS QS", "standard", 3),
        ("AS QS", "standard", 1),
        ("KS QS", "standard", 1),
        ("KS JS", "standard", 0),
        ("KS JS 10S 9S", "standard", 2),
        ("AS KS", "jokers", 0),
        ("BIG 2D 2S", "jokers_deuces", 2),
        ("AH AC AD", "standard", 0),
    ],
)
def test_each_higher_trump_that_is_missing_can_beat_just_one(trumps, deck, sure):
    assert sure_tricks(Rules(deck=deck), parse_cards(trumps)) == sure


@pytest.mark.parametrize(
    ("bids", "options", "least", "nil"),
    [
        ((), {}, 2, False),
        ((), {"nil_pass": 1}, 2, True),
        ((3, NIL, 3), {}, 2, False),
        ((3, 4, 3), {}, 0, False),
        ((3, 4, 3), {"bidding": "team_total"}, 4, False),
        ((3, 4, 3), {"sides": "solo"}, 2, False),
        ((3, 4, 3), {"sealed_bids": True}, 2, False),
    ],
)
def test_fewer_than_the_sure_tricks_are_bid_only_as_cover_for_a_partners_number(bids, options, least, nil):
    view = south_to_act(TOP_TWO, "west" if bids else "south", bids, **options)
    assert sound_bids(view, Seat.SOUTH) == [*range(least, 14), *[NIL] * nil]


def test_a_nil_that_the_rules_force_is_still_bid():
    assert sound_bids(south_to_act(TOP_TWO, "north", (4, 4), bid_style="suicide"), Seat.SOUTH) == [NIL]
