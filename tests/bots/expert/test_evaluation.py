"""The worth of a hand's end."""

import pytest
from hypothesis import given

from game.bots.expert.evaluation import Evaluator, ResultCache
from game.bots.expert.positions import bids_of
from game.bots.expert.win_chance import hands_left, win_chance
from game.bots.sets import chance_with_sets
from game.engine import SEATS, Rules, Seat, Team, is_nil, view_for
from tests.bots.positions import south_to_act
from tests.engine.games import BEHIND, examples, mixes, random_steps, seeds

LONG = Rules(target=500)
HAND = "8S 4S 3S AH 10H 3H KC 7C 4C QD 8D 5D 3D"


def tally(*tricks):
    return sum(count << 4 * seat for seat, count in enumerate(tricks))


@examples(60)
@given(mixes(), seeds)
def test_a_result_is_the_engines_score_seen_from_the_seat(rules, seed):
    *_, (_, before, _), (_, after, _) = random_steps(rules, seed, 1, BEHIND)
    seat, hand = SEATS[seed % 4], after.history[-1]
    team = rules.team(seat)
    view = view_for(before, seat)
    results = ResultCache(Evaluator(view), bids_of(view))
    result = results[tally(*(hand.tricks_won[each] for each in SEATS))]
    scores, bags = ([each[side] for side in (team, *rules.rivals(team))] for each in (after.scores, after.bags))
    expected = after.winner is team if after.winner else win_chance(rules, scores, bags, 1)
    if rules.sets_to_lose and not after.winner:
        left = [rules.sets_to_lose - after.sets[side] for side in (team, team.other)]
        expected = chance_with_sets(expected, *left, hands_left(rules, scores, 1))
    assert result.win_chance == expected
    assert result.made == (not hand.tricks_won[seat] if is_nil(hand.bids.get(seat)) else hand.teams[team].made)


def test_the_two_teams_chances_sum_to_one():
    assert win_chance(LONG, (-180, 90), (8, 2), 4) + win_chance(LONG, (90, -180), (2, 8), 4) == pytest.approx(1)


def test_the_four_solo_chances_sum_to_one_and_a_point_from_the_leader_is_worth_the_most():
    solo, scores, bags = Rules(sides="solo"), (100, 160, 40, 90), (1, 7, 0, 3)
    turned = (win_chance(solo, scores[at:] + scores[:at], bags[at:] + bags[:at], 5) for at in range(4))
    assert sum(turned) == pytest.approx(1)
    assert win_chance(solo, (100, 130, 40, 90), bags, 5) > win_chance(solo, (100, 160, 10, 90), bags, 5) + 0.03


def test_the_team_nearer_to_losing_on_sets_has_the_worse_chance_and_the_two_sum_to_one():
    assert chance_with_sets(0.5, 1, 2, 6) < chance_with_sets(0.5, 1, 2, 1) < 0.5
    assert chance_with_sets(0.7, 1, 2, 4.3) + chance_with_sets(0.3, 2, 1, 4.3) == pytest.approx(1)


def test_a_lead_counts_for_more_as_the_game_nears_its_end():
    assert 0.5 < win_chance(LONG, (100, 40), (0, 0), 2) < win_chance(LONG, (460, 400), (0, 0), 9) < 1
    assert win_chance(Rules(target=500, hand_limit=3), (100, 40), (0, 0), 2) > win_chance(LONG, (100, 40), (0, 0), 2)


@pytest.mark.parametrize(("options", "points"), [({}, -9), ({"bag_limit": None}, 1), ({"bag_limit": 5}, -19)])
def test_early_in_a_long_game_a_bag_costs_its_share_of_the_penalty(options, points):
    view = south_to_act(HAND, "south", (2, 4, 2, 4), target=500, **options)
    results = ResultCache(Evaluator(view), (2, 4, 2, 4))
    assert view.rules.team(Seat.SOUTH) is Team.NS
    assert results[tally(4, 3, 3, 3)].points - results[tally(3, 4, 3, 3)].points == 100 * points
