from game.engine import BLIND_NIL, NIL, CallBlind, PlaceBid, Rules, view_for
from game.text import prompts
from game.text.names import SEAT_NAMES
from tests.engine.games import BEHIND, EAST, NORTH, SOUTH, position


def test_the_call_is_offered_out_of_turn_and_blind_nil_only_in_turn():
    rules = Rules(blind_bid=6)
    early, on_turn = (view_for(position(rules, actions, BEHIND), SOUTH) for actions in ("", "east bid 3"))
    assert prompts.must_choose_blind(early) and prompts.earlier_bids(early, SEAT_NAMES) == "Nobody has bid yet."
    assert [choice.action for choice in prompts.blind_choices(early)] == [CallBlind(SOUTH)]
    assert [choice.action for choice in prompts.blind_choices(on_turn)] == [
        CallBlind(SOUTH),
        PlaceBid(SOUTH, BLIND_NIL),
    ]
    assert not prompts.must_choose_blind(view_for(position(Rules(), "", BEHIND), NORTH))


def test_no_advice_on_a_solo_bid_speaks_of_a_team():
    view = view_for(position(Rules(sides="solo")), EAST)
    assert [prompts.bid_advice(view, bid).words for bid in (None, 3, NIL)] == [
        "You have no partner: only your own tricks count.",
        "Take 3 tricks to score 30.",
        "Take no trick to win 50; any trick loses it",
    ]
