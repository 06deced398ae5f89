"""Each score here is reckoned by the text of docs/players/rules.md."""

import pytest

from game.engine import NAMED_GAMES, GameOver, HandScored, Phase, Rules, Start, TrickWon, apply
from game.engine.scoring import game_winner, score_team
from tests.engine.games import EW, NS, after, bids, deal, play_out, position

LONG = NAMED_GAMES["Long game"]


@pytest.mark.parametrize(
    ("rules", "bid", "took", "bags", "points", "bags_after"),
    [
        pytest.param(Rules(), (3, 4), (3, 4), 0, 70, 0, id="ten a trick bid"),
        pytest.param(Rules(), (3, 4), (6, 3), 0, 70 + 2, 2, id="a point and a bag a trick over"),
        pytest.param(Rules(), (3, 4), (3, 3), 4, -70, 4, id="a miss has no bags"),
        pytest.param(Rules(), (7, 7), (7, 6), 0, -140, 0, id="a contract may pass thirteen"),
        pytest.param(Rules(), (0, 0), (1, 1), 0, 2, 2, id="zero is not nil"),
        pytest.param(Rules(), ("nil", 4), (0, 4), 0, 50 + 40, 0, id="a nil counts once"),
        pytest.param(Rules(), ("nil", 4), (0, 3), 0, 50 - 40, 0, id="a nil stands beside a miss"),
        pytest.param(Rules(), ("nil", 4), (1, 3), 0, -50 + 40, 0, id="a failed nil's trick counts"),
        pytest.param(Rules(), ("nil", "nil"), (0, 3), 0, 50 - 50 + 3, 3, id="two nils make every trick a bag"),
        pytest.param(Rules(), ("blind_nil", 4), (0, 5), 0, 100 + 40 + 1, 1, id="blind nil made"),
        pytest.param(Rules(), ("blind_nil", 4), (2, 4), 0, -100 + 40 + 2, 2, id="blind nil lost"),
        pytest.param(Rules(), (2, 2), (4, 3), 8, 40 + 3 - 100, 1, id="spare bags carry over"),
        pytest.param(Rules(), (1, 1), (7, 6), 9, 20 + 11 - 200, 0, id="two penalties in a hand"),
        pytest.param(Rules(bag_limit=5, bag_penalty=30), (2, 2), (4, 3), 3, 43 - 30, 1, id="bag limit and penalty"),
        pytest.param(Rules(bag_limit=None), (2, 2), (4, 3), 9, 43, 12, id="no bag limit"),
        pytest.param(Rules(bidding="team_total"), (5, 3), (2, 2), 0, 30 + 1, 1, id="the second number, even if lower"),
        pytest.param(Rules(bidding="team_total"), (5, "nil"), (5, 0), 0, 50 + 50, 0, id="the lone number"),
        pytest.param(LONG, ("nil", 4), (0, 4), 0, 100 + 40, 0, id="nil points"),
        pytest.param(LONG, ("blind_nil", 4), (0, 4), 0, 200 + 40, 0, id="blind nil points"),
        pytest.param(LONG, ("nil", 4), (1, 3), 0, -100 - 40 + 1, 1, id="a nil's trick is only a bag"),
        pytest.param(LONG, ("nil", 4), (2, 5), 0, -100 + 40 + 3, 3, id="a nil's bags join the partner's"),
        pytest.param(Rules(ten_for_200=True), (5, 5), (6, 5), 0, 200 + 1, 1, id="ten for 200"),
        pytest.param(Rules(ten_for_200=True), (6, 6), (6, 6), 0, 200, 0, id="twelve for 200"),
        pytest.param(Rules(ten_for_200=True), (5, 4), (5, 5), 0, 90 + 1, 1, id="ten taken is not ten bid"),
        pytest.param(Rules(ten_for_200=True), (5, 5), (5, 4), 0, -100, 0, id="ten missed is as usual"),
    ],
)
def test_a_team_scores_as_the_rules_say(rules, bid, took, bags, points, bags_after):
    score = score_team(rules, bid, took, bags)
    assert (score.total, score.bags_after) == (points, bags_after)


@pytest.mark.parametrize(
    ("rules", "ns", "ew", "hands", "winner"),
    [
        (Rules(), 249, 0, 5, None),
        (Rules(), 250, 0, 5, NS),
        (Rules(), 251, 260, 5, EW),
        (Rules(), 260, 260, 5, None),
        (Rules(target=500), 499, 0, 5, None),
        (Rules(), -249, 0, 5, None),
        (Rules(), -250, 0, 5, EW),
        (Rules(lose_at=-200), 0, -200, 5, NS),
        (Rules(lose_at=None), -900, 0, 5, None),
        (Rules(hand_limit=3), 10, 0, 2, None),
        (Rules(hand_limit=3), 10, 0, 3, NS),
        (Rules(hand_limit=3), 10, 10, 3, None),
        (Rules(hand_limit=3), 10, 11, 4, EW),
        (Rules(), 10, 0, 199, None),
        (Rules(), 10, 0, 200, NS),
    ],
)
def test_the_game_ends_at_the_target_the_floor_or_the_hand_limit_unless_tied(rules, ns, ew, hands, winner):
    assert game_winner(rules, {NS: ns, EW: ew}, hands) is winner


def test_a_limit_of_two_hands_plays_exactly_two():
    rules = Rules(hand_limit=2, blind_nil_behind=None)
    state, _ = play_out(position(rules, bids(1, 0, 1, 12)))
    assert state.phase is Phase.DEALING
    state, _ = apply(state, deal(rules))
    state, _ = play_out(after(state, "south bid 0, west bid 1, north bid 12, east bid 1"))
    assert (state.phase, state.scores) == (Phase.GAME_OVER, {NS: 242, EW: -40})


def test_the_thirteenth_trick_is_won_before_the_hand_is_scored():
    _, events = play_out(position(Rules(), bids(1, 0, 1, 13), Start({NS: 200, EW: 200})))
    assert [type(event) for event in events[-3:]] == [TrickWon, HandScored, GameOver]
    assert events[-2].result.last_trick == events[-3].trick
