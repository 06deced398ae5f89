"""A lead's reason gives a merit of its own, answers the lead that a player would think of, and fits the position."""

import re

import pytest

from game.coach.hint import hint
from game.coach.reasons import Cause
from game.coach.reasons.cards import Rival, best_card, card_rather_than
from game.coach.reasons.nil_dangers import may_be_caught
from game.coach.reasons.reason import Contrast, Difference
from game.coach.reasons.speaker import Speaker
from game.engine import NAMED_GAMES, NIL, PlayCard, Seat, Team, parse_card, view_for
from tests.bots.positions import decisions, state_after
from tests.coach.explaining import rather_than
from tests.coach.facts import NAMES, Truth, check

SINGLETON = "KS 8S 4S 3S AH 10H 6H 3H 7C QD 8D 5D 3D"
BIDS, COVERING, ATTACKING = (4, 3, 3, 3), (4, 3, NIL, 4), (4, NIL, 3, 4)
CONTRACT, COVER, BREAK_NIL = (Cause.CONTRACT, Team.NS), (Cause.COVER, Seat.NORTH), (Cause.BREAK_NIL, Seat.WEST)


def advised(state, card, aim, close=()):
    """The reason for a lead, if the search had found all but those in `close` to be worse for one aim."""
    view, card = view_for(state, Seat.SOUTH), parse_card(card)
    worse = Contrast(9, True, False, (Difference(*aim, 0.9, 0.7, 9, 1),))
    alike = Contrast(0.2, False, False, (Difference(*aim, 0.9, 0.9, 0.2, 1),))
    rivals = [Rival(each, alike if str(each) in close else worse) for each in view.legal_cards if each != card]
    reason = best_card(Speaker(view, Seat.SOUTH, NAMES), card, rivals)
    check(Truth(state), reason)
    return reason.text


def test_a_lead_that_leaves_an_ace_uncashed_is_compared_with_the_ace():
    text = advised(state_after(SINGLETON, "south", BIDS), "7C", CONTRACT)
    assert text.startswith("Lead the 7 of clubs: it is your only club, so you can trump the next round. The ace of")


def test_a_lead_from_under_an_ace_gets_its_figures_and_no_story():
    text = advised(state_after(SINGLETON, "south", BIDS), "3H", CONTRACT)
    assert text.startswith("Your side needs 7 tricks. After the 3 of hearts,")
    assert "after the ace of hearts" in text


def test_a_merit_that_an_equally_good_lead_shares_is_said_to_be_shared():
    state = state_after("KS 8S 4S AH 6H 3H AC 7C 2C 9D 8D 5D 3D", "south", BIDS)
    assert "and then the ace of clubs, or the other way round" in advised(state, "AH", CONTRACT, close=["AC"])


def test_one_singleton_is_not_preferred_to_another_for_being_a_singleton():
    state = state_after("KS 8S 4S 3S 2S 10H 9H 6H 4H 3H 2H 7C 5D", "south", BIDS)
    assert "your only" not in rather_than(state, "7C", "5D") + rather_than(state, "5D", "7C")


def test_a_lead_that_covers_a_nil_with_a_better_cover_in_hand_says_to_keep_that():
    text = advised(state_after("8S 4S 3S QH 6H 3H AC 7C 2C 9D 8D 5D 3D", "south", COVERING), "QH", COVER)
    assert "should be high enough to cover Ada’s nil. Keep the ace of clubs to cover a later trick" in text


def test_a_card_is_not_called_hard_to_duck_beside_a_higher_one_when_a_lower_is_held():
    state = state_after("8S 4S 3S 2S AH KH QH JH 10H 9H KC 8C 2C", "south", ATTACKING)
    assert "duck" not in advised(state, "8C", BREAK_NIL)
    assert "no lower club is out, so it is hard for Otis’s nil to duck" in advised(state, "2C", BREAK_NIL)


def test_a_suit_that_both_rivals_lack_is_said_to_give_away_a_ruff():
    hand, plays = "8S 4S 9H AC 10C 9C 8C 7C 6C 5C 4C 3C AD", "AC 2D 2C 3D"
    text = rather_than(state_after(hand, "south", BIDS, plays), "AD", "3C")
    assert "The 3 of clubs could give away a cheap ruff, as Otis and Mei have no clubs" in text


def test_a_run_that_is_led_to_win_is_led_from_the_top():
    state = state_after("8S 4S 3S AH KH QH 9C 7C 2C 9D 8D 5D 3D", "south", COVERING)
    assert str(hint(view_for(state, Seat.SOUTH), playouts=200).action.card) == "AH"


@pytest.mark.parametrize("name", ["Classic", "Solo", "Suicide"])
def test_every_lead_that_is_named_comes_with_a_merit_and_all_that_is_said_is_true(name):
    played = decisions(NAMED_GAMES[name], ["standard"] * 4, 11, hands=2)
    leads = [state for state, action in played if isinstance(action, PlayCard) and not state.plays]
    texts = []
    for state in leads[::2]:
        advice = hint(view_for(state, state.turn), NAMES, playouts=30)
        for each in advice.choices:
            check(Truth(state), each.reason)
            texts.append(each.reason.text)
    assert sum(text.startswith("Lead ") for text in texts) > len(leads) / 2
    assert not [text for text in texts if re.match(r"Lead the \w+ of \w+\.", text)]


def test_trumps_are_not_drawn_to_stop_a_ruff_in_a_suit_with_no_winner_to_protect():
    hand, plays = "8S 7S 6S 4S 2S 7H 6H 3H 10C 3C AD 9D 5D", "AC 2C 3C 4C | KC 5C 10C 3S | 2H 4H 5H 7H"
    state = state_after(hand, "north", BIDS, plays)
    assert "has no clubs" not in advised(state, "2S", CONTRACT)


def test_a_nil_that_would_have_shed_every_higher_card_is_not_said_to_be_in_danger():
    hand = "8S 7S 6S AH KH QH 10H 2H AC 6C 2C JD 3D"
    kept, shed = (state_after(hand, "south", ATTACKING, f"AH {card} 3H 4H") for card in ("JH", "5H"))
    west, two = Seat.WEST, parse_card("2H")
    assert may_be_caught(Speaker(view_for(kept, Seat.SOUTH), Seat.SOUTH, NAMES), west, two)
    assert not may_be_caught(Speaker(view_for(shed, Seat.SOUTH), Seat.SOUTH, NAMES), west, two)


def test_a_side_that_needs_every_trick_is_not_told_to_give_one_up():
    hand = "AS KS QS JS 10S 9S AH 6H 3H KC QC 4D 3D"
    assert "drive out the ace" in advised(state_after(hand, "south", (7, 1, 3, 1)), "KC", CONTRACT)
    assert "drive out" not in advised(state_after(hand, "south", (10, 1, 3, 1)), "KC", CONTRACT)


def test_a_lead_is_not_put_down_to_bags_while_a_rivals_nil_can_be_broken():
    view = view_for(state_after("AS KS QS KH QH JH KC QC 2C AD KD QD JD", "south", (1, NIL, 1, 4)), Seat.SOUTH)
    bags = Difference(Cause.BAGS, Team.NS, 1, 2, 9, 1)
    said = []
    for broken in (0, 0.3):
        contrast = Contrast(9, True, False, (bags, Difference(*BREAK_NIL, broken, broken, 0, 1)))
        rivals = [Rival(each, contrast) for each in view.legal_cards if str(each) != "2C"]
        said.append(best_card(Speaker(view, Seat.SOUTH, NAMES), parse_card("2C"), rivals).cause)
    assert said == [Cause.BAGS, Cause.BREAK_NIL]


def test_a_low_lead_through_a_partners_nil_is_not_sold_as_a_way_to_a_ruff():
    assert advised(state_after(SINGLETON, "south", COVERING), "7C", CONTRACT).startswith("Your side needs 4 tricks.")


def test_what_a_lead_does_to_the_partners_nil_names_the_card():
    state = state_after("8S 4S 3S 2S 3H 10C 7C 6C AD 9D 8D 6D 5D", "south", (4, NIL, NIL, 4))
    view, low, ace = view_for(state, Seat.SOUTH), parse_card("3H"), parse_card("AD")
    found = Contrast(9, True, False, (Difference(*BREAK_NIL, 0.4, 0.2, 9, 1), Difference(*COVER, 0.7, 0.7, 0, 1)))
    text = card_rather_than(Speaker(view, Seat.SOUTH, NAMES), low, Rival(ace, found)).text
    assert "The 3 of hearts could catch Ada’s nil too" in text


def test_an_ace_is_not_said_to_wait_in_a_suit_of_six():
    state = state_after("QS 9S 4S 6H 3H AC 10C 9C 7C 6C 3C JD 7D", "south", BIDS)
    assert "can wait" not in advised(state, "7D", CONTRACT)


def test_an_honour_is_not_kept_back_by_leading_its_only_guard():
    state = state_after("8S 4S 3S KH 3H 10C 7C 6C 2C 9D 8D 3D 2D", "south", BIDS)
    assert "back" not in rather_than(state, "3H", "KH")


def test_the_order_is_not_called_free_when_a_top_trump_could_draw_the_rest():
    state = state_after(
        "KS QS 5S 4S 3S KH 10H 5H 2H QC 10C 10D 8D",
        "south",
        (4, 2, 3, 2),
        "8D 4D KD 2D | AC 4C 10C 2C | AD 3D 10D 9D | 5D 2S 3S QD | QC 3C 5C KC | 8C 4S JC 7C | 2H AH 7H 4H"
        " | 3H 8H JH KH | 5H 9H 9S 6H | AS 8S 5S 6S | 6D JS QS QH",
    )
    assert "either order" not in hint(view_for(state, Seat.SOUTH), NAMES, playouts=300).reason.text
