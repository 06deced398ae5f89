from functools import cache
from pathlib import Path

import pytest

from game.bots.bot import never
from game.coach.choices import Survey
from game.coach.explanation import explain
from game.coach.hands import hand_steps
from game.coach.hint import hint
from game.coach.reasons import Cause, partner_reason
from game.engine import (
    BLIND_NIL,
    NAMED_GAMES,
    NIL,
    PlaceBid,
    Seat,
    Suit,
    apply,
    load_record,
    parse_action,
    parse_cards,
    replay,
    view_for,
)
from tests.bots.positions import decisions, south_to_act
from tests.coach.facts import NAMES, Truth, check

HAND = "AS KS 4S QH 6H 3H 9C 7C 4C 2C AD 5D 3D"


@cache
def case(name):
    return load_record((Path(__file__).parent / "cases" / f"{name}.json").read_bytes())


def hint_for(name, playouts=300):
    state = replay(case(name))
    advice = hint(view_for(state, state.turn), NAMES, playouts=playouts)
    check(Truth(state), advice.reason)
    return str(advice.action).partition(" ")[2], advice.reason


def advice_on(*position, hand=HAND, playouts=150, **options):
    return hint(south_to_act(hand, *position, **options), NAMES, playouts=playouts)


def test_a_hint_names_the_players_the_rejected_card_and_what_the_search_found():
    reason = advice_on("west", (4, NIL, 4, 3), "4H JH 7H").reason
    assert reason.cause is Cause.COVER
    assert reason.text.startswith("Cover Ada’s nil: Ada’s jack is winning, and the queen beats it where the ")
    assert "of deals tried, against 0%" in reason.text


def test_asking_twice_gives_the_same_answer_with_every_legal_card_in_it():
    view = south_to_act(HAND, "south", (4, 3, 3, 2))
    advice = hint(view, playouts=100)
    assert advice == hint(view, playouts=100)
    assert sorted(each.action.card for each in advice.choices) == sorted(view.legal_cards)
    assert (advice.choices[0].action, advice.choices[0].choice.cost) == (advice.action, 0)


@pytest.mark.parametrize("name", ["Solo", "Cookout", "Suicide"])
def test_all_that_a_hint_says_of_any_choice_is_true_under_other_rules(name):
    for state, _ in list(decisions(NAMED_GAMES[name], ["standard"] * 4, 5))[::5]:
        advice = hint(view_for(state, state.turn), NAMES, playouts=20)
        apply(state, advice.action)
        for each in advice.choices:
            check(Truth(state, getattr(advice.action, "bid", None)), each.reason)


def test_a_bid_comes_with_a_count_of_tricks_and_the_chance_of_each_number_near_it():
    advice = advice_on("west", (3, 3, 2), playouts=400)
    bid, chances = advice.action.bid, advice.chances
    assert advice.reason.text.startswith("Count 2 for the ace and king of spades, 1 for the ace of diamonds")
    assert chances[bid - 1] >= chances[bid] > chances[bid + 1]
    assert chances[bid] > 0.6
    assert chances[NIL] == 0


def test_a_bids_reason_says_when_the_score_changed_the_count():
    view = south_to_act(HAND, "west", (3, 3, 2), scores=(180, 200))
    text = explain(view, PlaceBid(Seat.SOUTH, 5), PlaceBid(Seat.SOUTH, 3), NAMES, playouts=60).text
    assert "Stretch to 5: a contract of 8 takes you to 260, past the 250 that Mei and Otis" in text


def test_a_blind_nil_is_explained_from_the_score_to_the_exchange():
    assert advice_on("west", (3, 5, 2), scores=(100, 220)).reason.text.startswith(
        "You are 120 behind, with Mei and Otis only 30 from the game, and blind nil wins back 100"
    )
    assert "Ada’s nil needs your cover" in advice_on("west", (4, NIL, 4), scores=(0, 100)).reason.text
    shed = advice_on("west", (3, 4, 3, BLIND_NIL), scores=(0, 150))
    assert shed.action.cards == parse_cards("AS KS")
    assert "sure to win a trick" in shed.reason.text
    sent = advice_on("west", (3, BLIND_NIL, 3, 4), passed="QS KC", scores=(0, 150))
    assert sent.reason.text.startswith("Ada must lose with what you send")


def test_each_other_pass_is_told_by_the_cards_in_which_it_differs():
    advice = advice_on("west", (3, 4, 3, BLIND_NIL), scores=(0, 150))
    assert advice.choices[1:]
    for other in advice.choices[1:]:
        swapped_in = [card for card in other.action.cards if card not in advice.action.cards]
        assert "in place of" in other.reason.text
        assert all(card.rank_name in other.reason.text.partition("in place of")[0] for card in swapped_in)


def test_a_blind_call_is_explained_and_so_is_declining_it():
    def reason(**position):
        return advice_on("south", (), blind_nil_behind=None, playouts=200, **position).reason.text

    assert "blind 6 wins back 120" in reason(scores=(130, 230), blind_bid=6)
    assert reason(scores=(0, 100), blind_bid=9, target=500).startswith("Look at your cards: blind 9 fails in")
    assert reason(scores=(0, 100), blind_bid=6, caller="south") == "Your side called blind 6, so you must bid 6."


def test_in_solo_a_bids_chance_is_that_of_the_seats_own_tricks():
    chances = advice_on("west", (3, 3, 2), sides="solo").chances
    assert chances[2] == 1 > chances[5]


def test_a_cancelled_hint_still_gives_a_legal_bid():
    view = south_to_act(HAND, "west", (3, 3, 2))
    assert hint(view, playouts=10**9, cancelled=lambda: True).action.bid in view.legal_bids


def test_a_nil_that_discards_an_ace_is_told_that_it_sheds_its_most_dangerous_card():
    action, reason = hint_for("nil-discards-an-ace")
    assert action == "play AC"
    assert reason.text.startswith("Shed the ace of clubs, the most dangerous card")


def test_a_nil_with_the_ace_of_spades_is_told_what_outranks_it_and_what_else_helps():
    state = replay(case("nil-with-the-ace-among-jokers"))
    text = explain(view_for(state, Seat.SOUTH), *map(parse_action, ("s bid nil", "s bid 2")), NAMES, playouts=200).text
    assert "the ace of spades, which must be lost to one of the 4 trumps that outrank it" in text
    assert "being short in hearts lets you throw high cards; Ada’s 4 promises cover" in text
    assert "in your diamonds, whose lowest are the 5 and 8" in text


def test_a_top_card_that_nobody_can_follow_is_not_called_a_winner():
    action, reason = hint_for("top-card-that-will-be-ruffed")
    assert (action, reason.cause) == ("play 10S", Cause.BAGS)
    assert "Nobody else has a diamond, so the 8 of diamonds can wait: it cannot win unless you lead it" in reason.text
    assert "higher diamond" not in reason.text


def test_the_lower_of_two_equals_is_led_for_its_suit_and_the_two_are_said_to_be_equal():
    action, reason = hint_for("lower-of-equals", playouts=1500)
    assert action == "play 9H"
    assert "you hold only two hearts" in reason.text
    assert "10 and 9 of hearts are equal" in reason.text


def test_trumping_a_partners_ace_is_explained_as_shedding_a_bag_to_the_player_and_to_the_partner():
    action, reason = hint_for("trumps-partner-unexplained")
    assert (action, reason.cause) == ("play KS", Cause.BAGS)
    assert reason.text.startswith("Otis’s ace has won this for your side anyway, so shed the king of spades")
    after, _ = apply(replay(case("trumps-partner-unexplained")), parse_action("east play KS"))
    assert partner_reason(view_for(after, Seat.WEST), -1, NAMES).text == (
        "Your ace was winning anyway, so Mei shed a trump that could have won a bag later,"
        " or else had only trumps left."
    )


def instead(name, hand, played, better):
    step = next(step for step in hand_steps(case(name), hand) if str(step.action) == played)
    view = view_for(step.before, step.before.turn)
    return explain(view, parse_action(better), step.action, NAMES, playouts=300, for_points=True).text


def test_a_bid_under_the_sure_tricks_is_explained_as_cover_for_the_partner():
    text = instead("blames-three-sure-tricks", 1, "north bid 3", "north bid 2")
    assert (
        "Count 3 for the ace, king and queen of spades. Bid only 2, and keep a sure trick as cover for Kofi’s 4" in text
    )


def test_a_ruff_with_the_ace_in_place_of_the_2_says_why_the_ace():
    text = instead("whole-game", 2, "south play 2S", "south play AS")
    assert "use up the ace of spades on this trick, and keep the 2 of spades to lose a later one" in text


def test_an_overbid_is_answered_with_a_count_of_tricks():
    text = instead("whole-game", 4, "south bid 6", "south bid 4")
    assert text.startswith("Count 1 for three spades headed by the queen and jack, 1 for the ace of hearts, 2 for")


def test_a_forecast_follows_who_wins_this_trick_and_what_the_kept_cards_go_on_to_do():
    view = south_to_act(HAND, "west", (3, 3, 3, 3), "4H JH 7H")
    forecast, (queen, three, ace) = Survey(view, []).run(1, 120, never).forecast, parse_cards("QH 3H AS")
    assert (forecast.takes_trick(Seat.SOUTH, queen), forecast.takes_trick(Seat.NORTH, three)) == (1, 1)
    assert forecast.wins_later(ace, three) == 1 > forecast.wins_later(three, queen)
    assert forecast.wins_later(queen, queen) == forecast.ruffs_later(Suit.SPADES, queen) == 0
