import pytest

from game.bots import make_bot
from game.bots.arena import Match, play_match
from game.engine import NAMED_GAMES, NIL, parse_card
from tests.bots.positions import south_to_act

FIVE_TRICKS = "AS KS 7S 4S AH 9H 3H AC 7C 2C 9D 5D 3D"
NO_TRICKS = "5S 3S 8H 4H 3H 9C 6C 4C 3C 8D 5D 4D 3D"


def act(*position, **options):
    return make_bot("standard").act(south_to_act(*position, **options))


@pytest.mark.parametrize(
    ("hand", "bids", "options", "bid"),
    [
        (FIVE_TRICKS, (3, 2, 2), {}, 5),
        (FIVE_TRICKS, (3, 2, 2), {"bidding": "team_total"}, 7),
        (FIVE_TRICKS, (4, NIL, NIL), {"bid_style": "suicide"}, 5),
        (NO_TRICKS, (3, 4, 4), {}, NIL),
        (NO_TRICKS, (3, 4, 4), {"nil_points": None}, 1),
        (NO_TRICKS, (4, 2, 5), {"min_team_bid": 4}, 2),
    ],
)
def test_a_bid_follows_the_options(hand, bids, options, bid):
    assert act(hand, "west", bids, **options).bid == bid


@pytest.mark.parametrize("style", ["whiz", "suicide"])
def test_a_forced_choice_of_nil_goes_by_the_hand(style):
    assert act(NO_TRICKS, "south", (), bid_style=style).bid == NIL
    assert act(FIVE_TRICKS, "south", (), bid_style=style).bid == 4


def test_ten_for_200_is_worth_a_stretch():
    hand = "AS KS 7S 4S AH QH 3H AC 7C 2C QD 5D 3D"
    assert [act(hand, "west", (1, 4, 1), target=500, ten_for_200=bonus).bid for bonus in (False, True)] == [5, 6]


def test_nil_is_bid_more_freely_opposite_a_large_bid():
    hand = "QS 5S QH 6H 3H KC 7C 4C 2C QD 8D 5D 3D"
    assert [act(hand, "west", bids).bid == NIL for bids in [(5, 1, 5), (2, 8, 2)]] == [False, True]


def test_trumps_that_the_contract_counts_on_are_not_dumped():
    hand, plays = "KS QS 2S 7H 5H 2H 4H 4C 7D 8D 5D 3D 2D", "AC 2C 3C 4C | KC 5C 3S 2D | AS"
    assert act(hand, "west", (3, 1, 3, 1), plays).card == parse_card("2S")


def test_a_king_is_led_once_the_ace_has_gone():
    hand = "8S 4S 3S KH 5H 3H 9C 7C 4C AD 8D 5D 3D"
    assert act(hand, "west", (3, 3, 3, 3), "AH 2H 4H 3H | 2D 4D 6D AD").card == parse_card("KH")


def test_the_promoted_deuce_of_diamonds_is_used_as_a_trump():
    hand = "2D 9C 8C 7C 6C 5C 4C 3C 9D 8D 7D 5D 3D"
    assert act(hand, "west", (3, 4, 3, 2), "4H 6H AS", deck="jokers_deuces").card == parse_card("2D")


@pytest.mark.parametrize("game", NAMED_GAMES)
def test_standard_outscores_random_in_each_named_game(game):
    assert play_match(Match(("standard", "random"), NAMED_GAMES[game], pairs=15, single_hands=True)).margin.low > 0


def test_beginner_stands_between_random_and_standard():
    for teams in [("standard", "beginner"), ("beginner", "random")]:
        assert play_match(Match(teams, pairs=100, single_hands=True)).margin.low > 0
