from dataclasses import replace

import pytest
from hypothesis import given

from game.coach.verdict import what_decided
from game.engine import Concede, HandResult, Rules, Start, apply, new_game, replay, view_for
from game.engine.scoring import score_hand
from game.text.sheet import format_score_sheet, sheet_lines
from tests.engine.games import BEHIND, EAST, EW, NORTH, NS, SOUTH, examples, mixes, random_record, seeds


def game(*hands, rules=None, start=None):
    """A game of these hands, each its bids and tricks from east round to north."""
    state = new_game(rules, start)
    for number, numbers in enumerate(hands, 1):
        bids, won = (dict(zip(EAST.clockwise(), four, strict=True)) for four in numbers)
        teams = score_hand(state.rules, NORTH, bids, won, state.bags)
        result = HandResult(number, NORTH, bids, won, None, state.scores, state.bags, teams)
        state = replace(state, scores=result.scores_after, bags=result.bags_after, history=(*state.history, result))
    return state


def lines(state):
    return [line[:2] for line in sheet_lines(state.history[0], state.rules)[NS]]


def test_a_nil_is_one_line():
    assert lines(game(((4, "nil", 4, 4), (4, 0, 4, 5)))) == [
        ("Bid 4, took 5: made", 40),
        ("Nil made (South)", 50),
        ("1 bag", 1),
    ]


def test_two_nils_have_no_contract_line():
    assert lines(game(((4, "blind_nil", 4, "nil"), (5, 2, 6, 0)))) == [
        ("Blind nil broken (South)", -100),
        ("Nil made (North)", 50),
        ("2 bags", 2),
    ]


def test_a_second_bag_penalty_is_on_the_sheet():
    state = game(((1, 1, 1, 1), (0, 7, 0, 6)), start=Start(bags={NS: 9, EW: 0}))
    assert lines(state) == [("Bid 2, took 13: made", 20), ("11 bags", 11), ("Penalty for 10 bags × 2", -200)]


@examples(30)
@given(mixes(), seeds)
def test_the_lines_add_up_to_the_score(rules, seed):
    state = replay(random_record(seed, rules, hands=3, start=BEHIND))
    for team in rules.teams:
        points = sum(line.points for result in state.history for line in sheet_lines(result, rules)[team])
        assert BEHIND.scores.get(team, 0) + points == state.scores[team]
    assert format_score_sheet(state).isascii()


SET = ((3, 3, 3, 4), (4, 3, 3, 3))
BAGS = ((3, 1, 3, 1), (3, 4, 3, 3))
EVEN = ((3, 3, 3, 3), (3, 4, 3, 3))


@pytest.mark.parametrize(
    ("state", "team", "words"),
    [
        (game(SET, SET, BAGS, BAGS), NS, "our two sets and a bag penalty"),
        (game(SET), EW, "their set"),
        (game(SET, (("nil", 3, 7, 3), (0, 3, 7, 3))), EW, "their set and East’s nil"),
        (game(((4, 2, 4, 2), (4, 3, 4, 2))), NS, "their bigger contracts"),
        (game(((4, 2, 5, "nil"), (4, 2, 5, 2))), EW, "North’s broken nil and our bigger contracts"),
        (game(((4, 2, 5, "nil"), (4, 2, 5, 2))), NS, "their bigger contracts and North’s broken nil"),
        (game(EVEN, start=BEHIND), NS, "their head start"),
        (game(EVEN), NS, "our extra tricks"),
        (apply(new_game(Rules()), Concede(SOUTH))[0], NS, "our concession"),
    ],
)
def test_the_verdict_names_the_largest_swings(state, team, words):
    assert what_decided(state, team) == words


def test_the_verdict_says_your_only_of_what_the_viewer_did():
    broken = game(((3, 6, 3, "nil"), (3, 6, 3, 1)))
    assert what_decided(view_for(broken, NORTH), NS) == "your broken nil"
    assert what_decided(view_for(broken, SOUTH), NS) == "North’s broken nil"
    conceded, _ = apply(new_game(Rules()), Concede(NORTH))
    assert what_decided(view_for(conceded, SOUTH), NS) == "our concession"
