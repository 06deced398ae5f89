from game.bots import make_bot
from game.coach.hint import hint
from game.engine import BLIND_NIL, NIL, parse_cards
from tests.bots.positions import south_to_act

HAND = "AS KS 4S QH 6H 3H 9C 7C 4C 2C AD 5D 3D"


def test_a_hint_is_the_experts_card_with_its_reason():
    view = south_to_act(HAND, "west", (4, NIL, 4, 3), "4H JH 7H")
    advice = hint(view, seed=1, playouts=100)
    assert advice.action == make_bot("expert", 1, playouts=100).act(view)
    assert (advice.reason, advice.chances) == ("Cover the nil: beat your partner's jack", {})


def test_a_bid_comes_with_the_chance_of_each_number_near_it_and_of_nil():
    advice = hint(south_to_act(HAND, "west", (3, 3, 2)), seed=1, playouts=400)
    bid, chances = advice.action.bid, advice.chances
    assert chances[bid - 1] >= chances[bid] > chances[bid + 1]
    assert chances[bid] > 0.6
    assert chances[NIL] == 0


def test_a_blind_nil_is_explained_from_the_score_to_the_exchange():
    def advice(*bids, **position):
        return hint(south_to_act(HAND, "west", bids, **position), seed=1, playouts=200)

    assert advice(3, 5, 2, scores=(100, 220)).reason == "You are 120 behind, and blind nil is worth 100"
    assert advice(4, NIL, 4, scores=(0, 100)).reason == "See your cards: a failed blind nil costs 100"
    shed = advice(3, 4, 3, BLIND_NIL, scores=(0, 150))
    assert (shed.action.cards, shed.reason) == (parse_cards("AS KS"), "Your highest spade is a danger to your nil")
    sent = advice(3, BLIND_NIL, 3, 4, passed="QS KC", scores=(0, 150))
    assert sent.reason == "Low cards are the safest for your partner's nil"


def test_a_blind_call_is_explained_and_so_is_declining_it():
    def reason(*bids, **position):
        view = south_to_act(HAND, "south", bids, blind_nil_behind=None, **position)
        return hint(view, seed=1, playouts=200).reason

    assert reason(scores=(130, 230), blind_bid=6) == "You are 100 behind, and blind 6 is worth 120"
    assert reason(scores=(0, 100), blind_bid=9, target=500) == "See your cards: blind 9 promises 9 tricks unseen"
    assert reason(scores=(0, 100), blind_bid=6, caller="south") == "The rules allow you no other bid"


def test_in_solo_a_bids_chance_is_that_of_the_seats_own_tricks():
    chances = hint(south_to_act(HAND, "west", (3, 3, 2), sides="solo"), seed=1, playouts=300).chances
    assert chances[2] == 1 > chances[5]


def test_a_cancelled_hint_still_gives_a_legal_bid():
    view = south_to_act(HAND, "west", (3, 3, 2))
    assert hint(view, seconds=3600, cancelled=lambda: True).action.bid in view.legal_bids
