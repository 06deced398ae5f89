from game.engine import Rules, Suit, parse_cards, view_for
from game.text.questions import QUESTIONS, suit_holding
from tests.engine.games import EAST, NORTH, SOUTH, WEST, after, bids, position

NAMES = {NORTH: "Ada", EAST: "Mei", SOUTH: "You", WEST: "Otis"}


def ask(question, state, seat=SOUTH):
    return QUESTIONS[question].answer(view_for(state, seat), NAMES)


def test_each_question_is_answered_by_the_players_names():
    state = position(Rules(), east="4H 3D", south="KH AS 2S 9C 8C 7C 6C 5C 4C 3C 2C AD 2D", west="5H", north="2H")
    assert ask("turn", state) == "Mei is bidding."
    assert ask("bids", state) == "Nobody has bid yet."
    assert ask("hand", state) == "2 spades: ace, 2. 1 heart: king. 8 clubs: 9, 8, 7, 6, 5, 4, 3, 2. 2 diamonds: ace, 2."
    state = after(state, bids(3, 4, "nil", 2) + "east play 4H")
    assert ask("turn", state) == "Your turn. Follow hearts."
    assert ask("last_trick", state) == "No trick has been played in this hand."
    state = after(state, "south play KH")
    assert ask("trick", state) == "Mei, 4 of hearts. You, king of hearts. You are winning."
    state = after(state, "west play 5H, north play 2H")
    assert ask("turn", state) == "Your lead."
    assert ask("trick", state) == "No card is on the table."
    assert ask("last_trick", state).startswith("You won trick 1. Mei, 4 of hearts. You, king of hearts. Otis, 5")
    assert ask("bids", state) == (
        "You bid 4, took 1. Ada bid 2, took 0. Us: need 5. Otis bid nil, took 0. Mei bid 3, took 0. Them: need 3."
    )
    assert ask("score", state).startswith("Us: 0, 0 bags. Them: 0, 0 bags. Hand 1, to ")
    assert ask("score", state, None).startswith("Ada and You: 0, 0 bags. Mei and Otis: 0")


def test_a_trump_that_is_printed_in_another_suit_is_named_whole():
    assert suit_holding(Suit.SPADES, parse_cards("BIG 2D AS")) == "3 spades: big joker, 2 of diamonds, ace"
