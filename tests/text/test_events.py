from dataclasses import replace

import pytest

from game.engine import SEATS, Seat, Team, new_game, parse_action, view_for
from game.text.events import advice, bag_penalty_news, nil_news, told, trick_winner
from game.text.names import team_names
from game.text.numbers import counted, number, signed

NAMES = dict(zip(SEATS, ("Ada", "Mei", "Sam", "Wolfgang Amadeus"), strict=True))
EAST, SPECTATOR = (view_for(new_game(), seat) for seat in (Seat.EAST, None))


@pytest.mark.parametrize(
    ("action", "past", "to_do"),
    [
        ("north play QH", "Ada played the queen of hearts", "play the queen of hearts"),
        ("east bid blind_nil", "Mei bid blind nil", "bid blind nil"),
        ("south pass BIG 2C", "Sam passed 2 cards", "pass the big joker and the 2 of clubs"),
        ("west reveal", "Wolfgang Ama looked at the cards", "look at your cards"),
        ("east concede", "Mei conceded", "concede"),
    ],
)
def test_each_action_is_told_by_the_players_name_and_can_be_advised(action, past, to_do):
    assert (told(parse_action(action), NAMES), advice(parse_action(action))) == (past, to_do)


def test_news_says_you_to_the_viewer_and_names_everyone_else():
    view = replace(EAST, bids={Seat.EAST: "nil", Seat.NORTH: "blind_nil"})
    assert nil_news(view, Seat.EAST, NAMES, made=True) == "Your nil is made: +50"
    assert nil_news(view, Seat.NORTH, NAMES, made=False) == "Ada’s nil is broken: −100"
    assert [trick_winner(view, seat, NAMES) for seat in (Seat.EAST, Seat.NORTH)] == ["You win it", "Ada wins"]


def test_a_spectator_has_no_us_and_them():
    assert list(team_names(EAST).items()) == [(Team.EW, "Us"), (Team.NS, "Them")]
    assert list(team_names(SPECTATOR).items()) == [(Team.NS, "N–S"), (Team.EW, "E–W")]
    assert bag_penalty_news(EAST, Team.EW, -100) == "Bag penalty for us: −100"
    assert bag_penalty_news(EAST, Team.NS, -200) == "Bag penalty for them: −200"
    assert bag_penalty_news(SPECTATOR, Team.NS, -100) == "Bag penalty for North and South: −100"


def test_numbers_have_a_true_minus_sign_and_nouns_agree_with_them():
    assert [number(-4), signed(-4), signed(0), signed(4)] == ["−4", "−4", "0", "+4"]
    assert [counted(n, "bag") for n in (0, 1, 2)] == ["0 bags", "1 bag", "2 bags"]
