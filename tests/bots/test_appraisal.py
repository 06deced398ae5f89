"""What each choice in a position is worth."""

from game.bots.appraisal import appraise
from game.engine import (
    BLIND_NIL,
    PassCards,
    PlaceBid,
    PlayCard,
    Reveal,
    Seat,
    parse_card,
    parse_cards,
)
from tests.bots.positions import south_to_act

HAND = "KS 8S 4S AH 10H 3H KC 7C 4C QD 8D 5D 3D"
LEAD = south_to_act(HAND, "south", (3, 3, 3, 3))
BID = south_to_act(HAND, "west", (3, 3, 3))
BLIND = south_to_act(HAND, "west", (3, 3, 3), scores=(0, 150))
PASS = south_to_act(HAND, "west", (3, 3, 3, BLIND_NIL), scores=(0, 150))


def play(text):
    return PlayCard(Seat.SOUTH, parse_card(text))


def test_an_appraisal_lists_every_legal_card_or_bid_with_the_most_points_first():
    for view, legal in ((LEAD, LEAD.legal_cards), (BID, BID.legal_bids)):
        candidates = appraise(view, 1, 600).candidates
        kind = PlayCard if view is LEAD else PlaceBid
        assert sorted(str(each.action) for each in candidates) == sorted(str(kind(Seat.SOUTH, x)) for x in legal)
        assert [each.points for each in candidates] == sorted((each.points for each in candidates), reverse=True)
        assert candidates[0].error == 0 < candidates[-1].error


def test_an_appraisal_prices_a_blunder_well_beyond_its_noise():
    appraisal = appraise(south_to_act(HAND, "west", (3, 3, 3, 3), "4H KH 7H"), 1, 1500)
    assert appraisal.cost(play("AH")) > max(10, 3 * appraisal.of(play("AH")).error)
    assert appraisal.cost(play("3H")) < 3


def test_an_appraisal_takes_in_a_pass_that_it_would_never_have_tried():
    foolish = PassCards(Seat.SOUTH, parse_cards("3H 3D"))
    assert appraise(PASS, 1, 300).of(foolish) is None
    assert appraise(PASS, 1, 1000, including=foolish).cost(foolish) > 30


def test_face_down_the_choice_is_to_look_or_to_bid_blind():
    actions = {each.action for each in appraise(BLIND, 1, 50).candidates}
    assert actions == {Reveal(Seat.SOUTH), PlaceBid(Seat.SOUTH, BLIND_NIL)}
