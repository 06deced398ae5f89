"""How the levels at the table change a bid's chances."""

import pytest

from game.bots.expert import bid_chances
from game.bots.expert.calibration import FITTED_LEVELS, calibrated, kind_of, seat_terms
from game.engine import NIL, SEATS, Seat, SpadesError
from tests.bots.positions import south_to_act

HAND = "KS 8S 4S AH 10H 3H KC 7C 4C QD 8D 5D 3D"
TOP_THREE = "AS KS QS 7H 4H 8C 5C 4C 3C 2C 6D 5D 4D"
LAST = south_to_act(HAND, "west", (3, 3, 3))


def table(partner, opponents):
    return {Seat.NORTH: partner, Seat.EAST: opponents, Seat.WEST: opponents}


def test_a_bold_bid_has_a_better_chance_against_weaker_opponents():
    weak, strong = (bid_chances(LAST, 1, 300, levels=table("expert", level))[4] for level in ("beginner", "expert"))
    assert weak > strong + 0.1


def test_a_seat_with_no_level_is_taken_to_play_like_standard():
    assert bid_chances(LAST, 1, 60) == bid_chances(LAST, 1, 60, levels=table("standard", "standard"))


def test_an_unknown_level_is_refused_by_name():
    with pytest.raises(SpadesError, match="unknown level 'master'"):
        bid_chances(LAST, 1, 60, levels=table("master", "standard"))


def test_only_what_the_top_trumps_prove_is_shown_as_certain():
    chances = bid_chances(south_to_act(TOP_THREE, "south", (), sides="solo"), 1, 60)
    assert {bid: chance for bid, chance in chances.items() if chance in (0, 1)} == {1: 1, 2: 1, 3: 1, NIL: 0}


@pytest.mark.parametrize("sides", ["partners", "solo"])
@pytest.mark.parametrize("placed", range(4))
def test_at_any_table_more_playouts_made_is_a_better_chance(sides, placed):
    view = south_to_act(HAND, SEATS[2 - placed], (3,) * placed, sides=sides)
    for levels in (table(partner, opponents) for partner in FITTED_LEVELS for opponents in FITTED_LEVELS):
        for bid in (3, NIL):
            terms = seat_terms(view, Seat.SOUTH, levels)
            assert calibrated(0.3, kind_of(view, bid), terms) < calibrated(0.6, kind_of(view, bid), terms)
