"""Solo and the table customs. Most positions are played twice, to show that it is the rule that changes the choice."""

from dataclasses import replace

import pytest

from game.bots import make_bot
from game.bots.expert.evaluation import Evaluator, ResultCache
from game.bots.standard.bot import StandardBot
from game.engine import NIL, CallBlind, Reveal, Seat, Suit, parse_card, parse_cards
from tests.bots.expert.test_evaluation import tally
from tests.bots.positions import OUR_BOSTON, THEIR_BOSTON, south_to_act

BALANCED = "KS 8S 4S AH 10H 3H KC 7C 4C QD 8D 5D 3D"
TWO_ACES = "7S 4S 3S JH 5H 2H AC 7C 4C AD 8D 5D 3D"
TWO_DANGERS = "AS 4S 3S AH 5H 3H 2H 6C 4C 2C 7D 4D 3D"
# South has made a bid of 2, and is last to a trick that east is winning with the 9.
MADE = "AC 2C 3C 5C | AD 2D 4D 6D | 4C KC 6C 8C | 4H 6H 9H"
SOLO = {"sides": "solo"}
BLIND_SIX = {"blind_bid": 6, "blind_nil_behind": None}


@pytest.fixture(params=["standard", "expert"])
def act(request):
    bot = make_bot(request.param, 1, playouts=400)
    return lambda *position, **options: bot.act(south_to_act(*position, **options))


def ducks(action):
    return action.card in parse_cards("5H 2H")


def test_it_calls_blind_when_only_a_doubled_contract_can_win(act):
    assert act(BALANCED, "south", (), scores=(130, 230), **BLIND_SIX) == CallBlind(Seat.SOUTH)


def test_it_looks_when_the_call_is_a_needless_gamble(act):
    options = {"blind_bid": 9, "blind_nil_behind": None, "target": 500}
    assert act(BALANCED, "south", (), scores=(0, 100), **options) == Reveal(Seat.SOUTH)


def test_it_does_not_call_blind_with_time_in_hand_when_a_set_would_lose(act):
    options = BLIND_SIX | {"target": 500, "sets_to_lose": 2}
    assert act(BALANCED, "south", (), scores=(0, 100), sets=(1, 1), **options) == Reveal(Seat.SOUTH)


def test_it_does_not_take_a_blind_call_for_a_strong_hand(act):
    assert act(BALANCED, "east", (6,), scores=(100, 0), caller="east", target=500, **BLIND_SIX).bid in (2, 3)


def test_a_pass_lets_it_bid_nil_with_two_dangerous_cards(act):
    bids = [act(TWO_DANGERS, "west", (3, 4, 3), nil_pass=count).bid for count in (0, 2)]
    assert bids[0] != NIL == bids[1]


def test_an_ordinary_nil_sheds_its_dangerous_cards_by_its_own_count(act):
    assert act(TWO_DANGERS, "west", (3, 4, 3, NIL), nil_pass=1).cards == parse_cards("AS")


def test_an_ordinary_nil_is_sent_safe_cards(act):
    sent = act(BALANCED, "west", (3, NIL, 3, 4), passed="AS QC JH", nil_pass=3).cards
    assert len(sent) == 3 and all(card.suit is not Suit.SPADES and card.rank <= 7 for card in sent)


@pytest.mark.parametrize("sides", ["partners", "solo"])
@pytest.mark.parametrize("level", ["beginner", "standard", "expert"])
def test_it_takes_every_trick_in_a_hand_with_no_bids(level, sides):
    view = south_to_act(TWO_ACES, "south", (), MADE, bags=(9, 0, 9), first_hand_bids_itself=True, sides=sides)
    assert make_bot(level, 1, playouts=400).act(view).card == parse_card("JH")


def test_it_ducks_bags_that_score_minus_one_though_they_bring_no_penalty(act):
    position = TWO_ACES, "south", (1, 1, 1, 2), MADE
    assert [act(*position, bag_limit=None, bag_points=each).card.rank < 9 for each in (1, -1)] == [False, True]


@pytest.mark.parametrize("penalty", ["short", "none"])
def test_it_bids_more_when_a_set_costs_less(act, penalty):
    hands = [BALANCED, TWO_ACES, "AS QS 7S 4S AH 9H 3H KC 7C 2C 9D 5D 3D", "KS QS 7S KH 9H 3H AC 7C 2C KD 9D 5D 3D"]
    usual, bold = (
        sum(act(hand, "west", (3, 3, 3), target=500, set_penalty=each).bid for hand in hands)
        for each in ("bid", penalty)
    )
    assert bold > usual


def test_it_bids_less_when_a_second_set_would_lose(act):
    hands = [BALANCED, TWO_ACES, "AS QS 7S 4S AH 9H 3H KC 7C 2C 9D 5D 3D", "KS QS 7S KH 9H 3H AC 7C 2C KD 9D 5D 3D"]
    usual, careful = (
        sum(act(hand, "west", (3, 3, 3), target=500, **options).bid for hand in hands)
        for options in ({}, {"sets_to_lose": 2, "sets": (1, 0)})
    )
    assert careful < usual


def test_it_spares_a_nil_to_be_sure_of_its_contract_when_a_set_would_lose(act):
    position = BALANCED, "west", (3, 4, NIL, 3), "4H 6H 9H"
    assert act(*position, target=500).card == parse_card("3H")
    assert act(*position, target=500, sets_to_lose=2, sets=(1, 0)).card == parse_card("10H")


def test_it_takes_bags_to_finish_a_boston(act):
    cards = [act(*OUR_BOSTON, boston_wins=wins, bag_limit=4, target=500).card for wins in (False, True)]
    assert cards == list(parse_cards("2D QD"))


def test_it_takes_a_bag_to_stop_a_boston():
    views = (south_to_act(*THEIR_BOSTON, boston_wins=wins) for wins in (False, True))
    assert [StandardBot().act(view).card for view in views] == list(parse_cards("3D JD"))


def test_the_search_scores_a_boston_a_last_set_and_a_blind_call_as_the_rules_do():
    def result(tricks, bids=(3, 3, 3, 3), *, calling=False, **options):
        evaluator = Evaluator(south_to_act(BALANCED, "south", (3, 3, 3, 3), bag_limit=None, target=500, **options))
        return ResultCache(evaluator, bids, calling=calling)[tally(*tricks)]

    assert [result(tricks, boston_wins=True).win_chance for tricks in ((6, 0, 7, 0), (0, 6, 0, 7))] == [1, 0]
    assert result((2, 4, 3, 4), sets_to_lose=2, sets=(1, 0)).win_chance == 0
    assert result((3, 4, 3, 3), (0, 3, 6, 3), calling=True, blind_bid=6).points == 100 * (120 - 61)


def test_in_solo_it_takes_a_bag_from_the_leader_and_not_from_a_straggler(act):
    # East needs nearly every trick that is left, as it would whatever its score.
    position = TWO_ACES, "south", (2, 1, 1, 7), MADE
    assert not ducks(act(*position, scores=(60, 190, 150, 60), bags=(0, 0, 9), **SOLO))
    assert ducks(act(*position, scores=(60, -60, 150, 170), bags=(0, 0, 9), **SOLO))


def test_in_solo_it_leaves_the_nil_across_the_table_winning(act):
    position = BALANCED, "west", (4, NIL, 4, 2), "4H JH 7H"
    assert act(*position).card == parse_card("AH")
    assert act(*position, **SOLO).card != parse_card("AH")


@pytest.mark.parametrize("level", ["beginner", "standard", "expert"])
def test_in_solo_it_beats_the_seat_across_the_table(level):
    view = south_to_act("KS 8S 4S AH KH 3H KC 7C 4C QD 8D 5D 3D", "west", (3, 3, 3, 4), "4H QH 7H", **SOLO)
    assert make_bot(level, 1, playouts=400).act(view).card in parse_cards("AH KH")


def test_in_solo_it_needs_a_safer_hand_for_nil(act):
    position = "10S 7S 5S KH 6H 3H JC 7C 4C QD 8D 5D 3D", "west", (2, 5, 2)
    assert act(*position).bid == NIL != act(*position, **SOLO).bid


def test_in_solo_standard_bids_more_once_it_has_been_taking_bags():
    views = (south_to_act(TWO_ACES, "west", (3, 3, 3), bags=(0, 0, bags), **SOLO) for bags in (0, 5))
    few, many = (StandardBot().act(replace(view, hand_number=4)).bid for view in views)
    assert many == few + 1
