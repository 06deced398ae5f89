from dataclasses import replace

from game.engine import BlindCalled, Concede, HandDealt, Rules, Start, apply, new_game, view_for
from game.text.customs import blind_call_terms, custom_news, ending_words, sets_tally
from game.text.events import bag_penalty_news
from game.text.ranking import ranking
from game.text.rules import describe, in_force
from game.text.sheet import format_score_sheet, sheet_lines
from game.text.standing import standing
from tests.engine.games import BEHIND, EAST, EW, NORTH, NS, SOUTH, WEST, bids, play_out, position

NAMES = {NORTH: "Ada", EAST: "Mei", SOUTH: "Sam", WEST: "Otis"}
SOLO = Rules(sides="solo")


def played(rules, actions="", start=None):
    """A hand in which north holds every spade, and so takes every trick: its last state, and what south is told."""
    state, events = play_out(position(rules, actions, start))
    return state, [news for event in events for news in custom_news(event, view_for(state, SOUTH), NAMES)]


def lines(state, side):
    return [line[:2] for line in sheet_lines(state.history[0], state.rules)[side]]


def test_a_redeal_and_a_hand_with_no_bids_are_told_at_the_deal():
    view = view_for(new_game(Rules(misdeal="no_spades", first_hand_bids_itself=True)), SOUTH)
    assert custom_news(HandDealt(1, NORTH, None, 1), view, NAMES) == [
        "Dealt again: a hand had no spades",
        "The first hand bids itself: each trick scores 10",
    ]
    assert custom_news(HandDealt(2, NORTH, None), view, NAMES) == []


def test_a_hand_with_no_bids_counts_tricks():
    rules = Rules(first_hand_bids_itself=True)
    assert standing(view_for(position(rules), SOUTH), NS).words == "took 0"
    assert lines(played(rules)[0], NS) == [("No bids: 13 tricks at 10", 130)]


def test_a_blind_call_is_told_and_its_doubling_has_a_line():
    rules = Rules(blind_bid=6)
    state, _ = played(rules, "north blind," + bids(1, 6, 1, 0), BEHIND)
    assert custom_news(BlindCalled(NORTH), view_for(state, SOUTH), NAMES) == ["Ada calls blind 6, for double points"]
    assert lines(state, NS) == [("Blind 6, took 13: made", 60), ("Doubled for calling blind", 60), ("7 bags", 7)]
    assert blind_call_terms(rules).endswith("you win 120. Take fewer and you lose 120.")


def test_a_boston_is_told_and_on_the_sheet():
    state, news = played(Rules(boston_wins=True), bids(1, 6, 1, 7))
    assert news == ["Boston! All 13 tricks win the game for us"]
    assert lines(state, NS)[-1] == ("Boston: wins the game", 0)
    assert "North-South win by a Boston" in format_score_sheet(state)


def test_a_first_set_warns_and_a_second_loses():
    rules, actions = Rules(sets_to_lose=2), bids(1, 6, 1, 7)
    state, news = played(rules, actions)
    assert news == ["First set for Mei and Otis: one more loses the game"]
    assert sets_tally(view_for(state, SOUTH), EW) == "1 of 2 sets"
    state, news = played(rules, actions, replace(Start(), sets={EW: 1}))
    assert news == ["Second set for Mei and Otis: that loses the game"]
    assert lines(state, EW)[-1] == ("Second set: loses the game", 0)
    assert ending_words(view_for(state, SOUTH)) == "Decided by 2 sets, whatever the score"


def test_solo_ranks_four_sides_by_name_with_shared_places_and_the_winner_first():
    state = new_game(SOLO, Start({NORTH: 50, EAST: 50, SOUTH: 90, WEST: 10}))

    def rows(state):
        return [(rank.place_name, rank.name) for rank in ranking(view_for(state, SOUTH), NAMES)]

    assert rows(state) == [("1st", "You"), ("2nd", "Ada"), ("2nd", "Mei"), ("4th", "Otis")]
    assert rows(apply(state, Concede(SOUTH))[0])[0] == ("1st", "Ada")


def test_solo_speaks_of_players_and_never_of_teams():
    view = view_for(position(SOLO, bids("nil", 3, 3, 3)), SOUTH)
    assert standing(view, EAST).words == "nil"
    assert bag_penalty_news(view, EAST, 100, NAMES) == "Bag penalty for Mei: −100"
    assert describe(replace(SOLO, deck="jokers")) == "Solo with 1 house rule · to 250"
    page = " ".join(in_force(SOLO).values()).lower()
    assert "team" not in page
    assert "partner" not in page


def test_a_set_that_costs_the_tricks_short_says_how_many():
    rules = Rules(set_penalty="short", blind_bid=6)
    state, _ = played(rules, bids(1, 6, 2, 7))
    assert lines(state, EW) == [("Bid 3, took 0: 3 short", -30)]
    assert blind_call_terms(rules).endswith("you lose 20 for each trick short.")
