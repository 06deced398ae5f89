"""Decisions that the first release's review judged wrongly, and the kinds of judgement that it lacked."""

from pathlib import Path

import pytest

from game.bots.bot import never
from game.coach.bid_confirmation import confirmed
from game.coach.comparison import Gap, better_rival
from game.coach.findings import Grade
from game.coach.hands import hand_steps
from game.coach.judge import judge
from game.coach.review import Reviewer, decisions_in
from game.engine import PlaceBid, Rules, Seat, load_record, parse_action, parse_cards, replay, view_for
from game.text.names import SEAT_NAMES
from tests.bots.positions import south_to_act
from tests.engine.games import BEHIND, random_record

CASES = Path(__file__).with_name("cases")


def decision(case, hand, action, seat=Seat.SOUTH):
    record = load_record((CASES / f"{case}.json").read_bytes())
    return next(each for each in decisions_in(hand_steps(record, hand), seat) if each.action == action)


def judged(case, hand, action, seat=Seat.SOUTH, playouts=360, played=None):
    _, view, real = decision(case, hand, action, seat)
    return Reviewer(seat, playouts=playouts).judge_move(view, parse_action(played) if played else real)


@pytest.mark.parametrize("action", [43, 48])
def test_cards_that_are_equal_in_every_layout_get_no_mark(action):
    assert judged("prices-equal-cards", 1, action).grade is Grade.SOUND


def test_a_bid_of_three_sure_tricks_has_no_mark_or_a_small_price_as_cover():
    found = judged("blames-three-sure-tricks", 1, 4, Seat.NORTH, playouts=600)
    assert found.grade is Grade.SOUND or (found.cost <= 10 and "cover" in found.reason)


def test_the_reason_for_the_ace_of_spades_sets_it_against_the_2():
    found = judged("whole-game", 2, 35)
    assert found.grade is Grade.MISTAKE
    assert found.better.card.name in found.reason and "2 of spades" in found.reason
    assert found.played not in found.answers


def test_a_cards_equal_is_a_right_answer_and_a_good_play_where_rules_of_thumb_go_wrong():
    king, ace = (parse_action(f"south play {card}") for card in parse_cards("KC AC"))
    assert set(judged("whole-game", 4, 7, playouts=200).answers) == {king, ace}
    for best in (king, ace):
        found = judged("whole-game", 4, 7, playouts=200, played=str(best))
        assert (found.grade, str(found.other), found.better, found.cost) == (Grade.GOOD, "south play 4C", best, 0)


@pytest.mark.parametrize(
    "rules", [Rules(sealed_bids=True, nil_pass=2), Rules(sides="solo", blind_nil_behind=None), Rules(blind_bid=6)]
)
def test_pricing_a_bid_again_never_raises_a_price_and_refuses_a_gap_that_is_not_there(rules):
    states = (replay(random_record(seed, rules, actions=4, start=None if rules.solo else BEHIND)) for seed in range(99))
    view = next(view for state in states if (view := view_for(state, state.turn)).hand and 13 in view.legal_bids)
    wild, gap = PlaceBid(view.seat, 13), Gap(20, 1, 0.01)
    assert confirmed(view, PlaceBid(view.seat, 2), wild, gap, 0, 120, never) == gap
    assert confirmed(view, wild, PlaceBid(view.seat, 2), gap, 0, 120, never) is None


def test_an_overbid_is_answered_with_a_count_of_tricks():
    found = judged("whole-game", 4, 3, playouts=100)
    assert (found.grade, found.is_bid) == (Grade.MISTAKE, True)
    assert found.better.bid < 6 and found.reason.startswith("Count ") and "the ace of hearts" in found.reason


def test_a_few_points_that_no_tactic_explains_are_not_called_a_slip():
    hand = "KH QH JH 10H 2H AC 10C 7C KD QD JD 10D 5D"
    view = south_to_act(hand, "north", (4, 3, 1, 4), "AH 5H")
    low, high = parse_action("south play 2H"), parse_action("south play 10H")
    assert better_rival(view, low, [high], 1, 600, never)  # the playouts prefer the 10 under the partner's ace
    assert judge(view, low, SEAT_NAMES, 0, 600, never).grade is Grade.SOUND
