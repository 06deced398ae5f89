"""The count, the nil's dangers and the pass, on hands where a good player would have no doubt."""

import re
from random import Random

import pytest

from game.coach.hint import hint
from game.coach.reasons.bids import bid_rather_than
from game.coach.reasons.blind import blind_rather_than
from game.coach.reasons.counting import LEEWAY, count_toward, count_words, left_out, sources
from game.coach.reasons.nil_bids import nil_comforts, nil_danger, nil_risks, worst_cards
from game.coach.reasons.reason import LONGEST, Cause, Contrast
from game.coach.reasons.speaker import Speaker
from game.engine import (
    BLIND_NIL,
    NAMED_GAMES,
    NIL,
    PRESETS,
    CallBlind,
    Phase,
    PlaceBid,
    Reveal,
    Seat,
    apply,
    new_game,
    parse_cards,
    shuffle,
    view_for,
)
from tests.bots.positions import decisions, south_to_act, state_after
from tests.coach.facts import NAMES, Truth, check

CLEAR = Contrast(9, True, False, ())
STRONG = "AS KS QS AH KH 3H AC 7C 4C 2C 8D 5D 3D"


def speaker(hand, first="south", bids=(), **options):
    return Speaker(south_to_act(hand, first, bids, **options), Seat.SOUTH, NAMES)


def reason_for(bid, other, chances, hand, first="south", bids=(), **options):
    state = state_after(hand, first, bids, **options)
    reason = bid_rather_than(Speaker(view_for(state, Seat.SOUTH), Seat.SOUTH, NAMES), bid, other, CLEAR, chances)
    check(Truth(state, bid), reason)
    return reason


@pytest.mark.parametrize("name", ["Classic", "Joker-Joker-Deuce-Deuce"])
def test_no_holding_is_counted_far_from_its_worth_whatever_the_bid(name):
    rules, random = NAMED_GAMES[name], Random(1)
    for _ in range(100):
        state, _ = apply(new_game(rules), shuffle(rules, random))
        found = sources(Speaker(view_for(state, state.turn), state.turn, NAMES))
        for bid in (0, 13):
            assert all(round(abs(each.tricks - each.worth), 2) <= LEEWAY for each in count_toward(found, bid).holdings)


@pytest.mark.parametrize(
    ("hand", "bid", "words"),
    [
        ("QS 9S KH 7H QC 10C 9C 7C 6C 4C JD 8D 2D", 2, "½ for two spades headed by the queen"),
        ("4S AH 6H 5H 4H 10C 9C 6C 3C AD 7D 6D 3D", 1, "1 each for the aces of hearts and diamonds"),
        ("5S 4S 3S AH KH JH 3H 9C 6C 4C 8D 6D 2D", 1, "2 for the ace and king of hearts"),
        ("JS 7S 4S 9H 6H 5H 10C 9C 6C 2C 9D 6D 4D", 1, "no likely trick"),
    ],
)
def test_a_count_is_not_bent_to_reach_the_bid(hand, bid, words):
    say = speaker(hand)
    assert words in count_words(say, count_toward(sources(say), bid))


def test_a_bid_under_the_count_is_put_down_to_risk_only_if_the_chances_show_it():
    hand = "4S AH QH 5H 4H 10C 9C 6C 3C KD 7D 6D 3D"
    explained = reason_for(1, 2, {1: 0.95, 2: 0.7}, hand).text
    assert "Bid only 1, as the queen of hearts and the king of diamonds may both come to nothing" in explained
    assert reason_for(1, 2, {1: 0.95, 2: 0.93}, hand).cause is Cause.UNCLEAR
    unexplained = reason_for(1, 2, {1: 0.95, 2: 0.93}, "4S AH 6H 5H 4H 10C 9C 6C 3C AD 7D 6D 3D")
    assert unexplained.cause is Cause.UNCLEAR
    assert unexplained.text.endswith("95% of the time, and 93% with 2; 1 did better than 2 in the deals tried.")


def test_the_other_bids_are_blamed_only_if_they_leave_little_room_for_the_count():
    hand = "AS KS 4S AH 6H 3H 9C 7C 4C 2C 8D 5D 3D"
    assert "11 of the 13 tricks are claimed already" in reason_for(2, 3, {}, hand, "west", (4, 4, 3)).text
    assert "one more would make 14" in reason_for(5, 6, {}, STRONG, "west", (3, 3, 2)).text
    assert "claimed" not in reason_for(4, 5, {}, STRONG, "west", (3, 3, 2)).text  # 5 would fit too
    assert "claimed" not in reason_for(2, 3, {}, hand, "west", (3, 3, 2)).text


def test_in_suicide_a_bid_over_the_count_is_put_down_to_the_two_nils():
    hand = "AS 7S AH QH 10H AC 9C 7C 6C 5C 9D 8D 5D"
    assert "with a nil on each side" in reason_for(5, 4, {}, hand, bid_style="suicide").text


def test_a_nil_that_wins_the_game_says_so():
    hand = "4S 2S 9H 6H 5H 2H 8C 4C 3C 9D 7D 5D 2D"
    reason = reason_for(NIL, 1, {NIL: 0.9}, hand, "west", (2, 4, 3), scores=(170, 100))
    assert "A contract of 4 and the nil take you to 260, past the target; bidding 1 falls short" in reason.text


def test_a_nils_danger_is_not_laid_on_an_ace_with_many_cards_under_it():
    say = speaker("2S AH 7H 5H 4H 3H 9C 6C 5C 4C KD JD 3D")
    assert (
        nil_danger(say, 0.4)
        == "nil is risky, as the king and jack of diamonds have only 1 lower diamond to hide behind"
    )


def test_bare_honours_are_a_risk_to_a_nil_and_their_shortness_is_no_comfort():
    say = speaker("10S 6S KH JH 8H 7H 6H 4H 2H KC QC QD 10D")
    assert not any("short" in each for each in nil_comforts(say))
    assert nil_risks(say) == "the risk is in the king and queen of clubs, and in the queen and 10 of diamonds"


def test_a_trump_with_three_above_it_is_a_risk_to_a_nil():
    say = speaker("JS 5S 3S 3H 9C 8C 7C 5C 9D 8D 7D 5D 3D")
    assert not any("outrank" in each for each in nil_comforts(say))
    assert nil_risks(say) == "there is a risk in the jack of spades"


def test_a_nil_passes_from_the_top_of_a_suit():
    assert {*worst_cards(speaker("10S 9S 7S 5S 3S 6H 5H 9C 6C 3C 9D 8D 4D"), 2)} == {*parse_cards("10S 9S")}


def test_a_nil_is_not_called_hopeless_for_a_trump_that_it_can_pass():
    hand = "AS 3S 9H 6H 5H 2H 8C 4C 3C 9D 7D 5D 2D"
    assert "hopeless" in nil_danger(speaker(hand), 0)
    assert "hopeless" not in nil_danger(speaker(hand, nil_pass=2), 0.8)


def test_a_nil_is_sent_the_lowest_cards_and_not_those_that_a_noisy_search_likes():
    hand = "KH 9H 6H 5H 2H AC KC 7C 6C 5C 2C 10D 6D"
    view = south_to_act(hand, "west", (2, BLIND_NIL, 4, 2), passed="AS QS", scores=(0, 150))
    assert hint(view, NAMES, playouts=100).action.cards == parse_cards("2H 2C")


def test_a_blind_nil_that_cannot_catch_the_leader_says_that_a_set_is_needed_too():
    def text(theirs):
        say = speaker("", scores=(50, theirs))
        return blind_rather_than(say, PlaceBid(Seat.SOUTH, BLIND_NIL), Reveal(Seat.SOUTH), 0.8).text

    assert text(240).endswith("You will probably need a set as well.")
    assert "set" not in text(160)


def test_a_long_suit_with_no_low_card_is_blamed_for_that_and_not_for_its_honours():
    say = speaker("2S 4H 3H 2H 4C 3C 2C AD KD 9D 8D 7D 6D")
    assert nil_danger(say, 0.4).endswith("as you have no diamond lower than the 6")


def test_a_blind_call_warns_that_one_more_set_loses_the_game():
    say = speaker("", scores=(0, 200), sets=(1, 0), sets_to_lose=2, blind_bid=6, blind_nil_behind=None)
    reason = blind_rather_than(say, CallBlind(Seat.SOUTH), Reveal(Seat.SOUTH), 0.6)
    assert "one more set loses you the game" in reason.text


def test_a_count_is_rounded_down_for_its_weakest_trick_and_the_bags_are_weighed():
    hand, chances = "AS KS 9H 5H 2H KC 9C 8C 7C 5C AD KD 9D", {3: 0.99, 4: 0.91, 5: 0.7}
    assert "Round down to 4, as honours in your long clubs may be ruffed" in reason_for(4, 5, chances, hand).text
    text = reason_for(4, 5, chances, hand, scores=(109, 100), bags=(9, 0)).text
    assert "Bid only 4, even with 9 bags, as honours in your long clubs may be ruffed" in text


def test_a_bid_that_often_fails_is_called_a_risk_even_if_it_is_the_count():
    reason = reason_for(2, 1, {1: 0.9, 2: 0.5}, "4S AH 6H 5H 4H 10C 9C 6C 3C AD 7D 6D 3D", sides="solo")
    assert reason.cause is Cause.UNCLEAR
    assert reason.text.endswith("about 50% of the time: a risk, but 2 did better than 1 in the deals tried.")


def test_no_bid_is_argued_from_points_when_the_hand_can_end_the_game():
    hand, chances = "AS KS 9H 5H 2H KC 9C 8C 7C 5C AD KD 9D", {3: 0.99, 4: 0.91, 5: 0.7}
    lost = reason_for(4, 5, chances, hand, "west", (1, 2, 3), scores=(150, 245)).text
    assert "Mei and Otis are bidding for 285 and the game, so setting them matters more than your bid" in lost
    assert "less" not in lost
    won = reason_for(5, 4, chances | {5: 0.9}, hand, "west", (2, 2, 2), scores=(215, 130)).text
    assert "4 is enough too" in won
    assert "takes you to 285" not in won  # which would be no reason for 5
    assert "less" not in won


def test_only_the_ways_that_really_stop_a_rival_from_going_out_are_named():
    def text(theirs):
        return reason_for(5, 6, {5: 0.9, 6: 0.7}, STRONG, "west", (3, 2, NIL), scores=(40, theirs)).text

    assert text(180).endswith("so breaking Mei’s nil or setting them matters more than your bid.")
    assert text(246).endswith("so breaking Mei’s nil matters more than your bid.")


def test_a_bid_is_not_said_to_outscore_rivals_whose_overtricks_would_pass_it():
    def text(ours):
        return reason_for(6, 5, {5: 0.98, 6: 0.9}, STRONG, "west", (2, 2, 2), scores=(ours, 220)).text

    assert "takes you to 263, past the 260" in text(183)
    assert "past the" not in text(181)


def test_two_even_bids_say_what_each_gains_unless_a_set_loses_the_game():
    def text(**options):
        say = speaker(STRONG, **options)
        return bid_rather_than(say, 6, 5, Contrast(0, False, False, ()), {5: 0.98, 6: 0.9}).text

    assert "5 is safer, at 98%, but scores 10 less, so they are about even" in text()
    assert "even" not in text(sets=(1, 0), sets_to_lose=2)


def test_a_nil_does_not_count_on_passing_its_dangers_to_a_partner_on_nil():
    hand = "KS 4S 3S QH 4H 3H 2C QD 10D 9D 7D 4D 2D"
    assert "you can pass" in "".join(nil_comforts(speaker(hand, "west", (5, 3, 2), nil_pass=2)))
    assert "you can pass" not in "".join(nil_comforts(speaker(hand, "west", (5, NIL, 2), nil_pass=2)))


def test_a_low_contract_is_not_called_safe_near_the_bag_penalty():
    hand = "8S 9H 7H AC KC 8C KD QD 7D 6D 5D 3D 2D"
    assert "1 and a bid of 1 from Ada will do" in reason_for(1, 2, {}, hand, scores=(232, 150), bags=(2, 0)).text
    assert "will do" not in reason_for(1, 2, {}, hand, scores=(237, 150), bags=(7, 0)).text


def test_a_count_is_rounded_up_for_its_chances_and_never_for_a_stray_queen():
    hand = "10S 4S 2S AH QH 7H QC 5C 2C 9D 8D 5D 3D"
    assert (
        "Round up to 2, as the 10 points more are worth the small extra risk"
        in reason_for(2, 1, {1: 0.98, 2: 0.9}, hand).text
    )
    risky = reason_for(2, 1, {1: 0.98, 2: 0.8}, hand)
    assert risky.cause is Cause.UNCLEAR and "queen of clubs" not in risky.text


@pytest.mark.parametrize(
    ("bid", "other", "bids", "scores", "words"),
    [
        (4, 5, (2, NIL, 3), (0, 0), "covering Ada’s nil may waste some of your winners"),
        (4, 5, (2, 2, 2), (195, 100), "a contract of 6 takes you to 255, past the target"),
        (4, 5, (2, 2, 2), (180, 100), "5 would reach 250, but only 70% of the time"),
        (6, 5, (3, 2, 3), (100, 200), "you must set Mei and Otis to save the game, which takes 8 tricks anyway"),
    ],
)
def test_a_bid_off_the_count_is_put_down_to_the_nil_or_the_score(bid, other, bids, scores, words):
    hand, chances = "AS KS 9H 5H 2H KC 9C 8C 7C 5C AD KD 9D", {4: 0.91, 5: 0.7, 6: 0.4}
    assert words in reason_for(bid, other, chances, hand, "west", bids, scores=scores).text


def test_a_total_under_the_partners_number_is_not_called_cover_for_it():
    hand = "AS 4S 9H 5H 2H KC 9C 8C 7C 5C 8D 6D 3D"
    assert "cover" not in reason_for(3, 4, {}, hand, "west", (2, 4, 3), bidding="team_total").text


def test_an_uncounted_ace_among_jokers_is_not_taken_for_the_best_trump():
    rules, random, told = NAMED_GAMES["Joker-Joker-Deuce-Deuce"], Random(2), set()
    for _ in range(400):
        state, _ = apply(new_game(rules), shuffle(rules, random))
        say = Speaker(view_for(state, state.turn), state.turn, NAMES)
        if "best trump" in (words := left_out(say, count_toward(sources(say), 0)) or ""):
            best = rules.sort(state.hands[state.turn])[0]
            assert words == f"the {best.name}, your best trump, has {rules.cards.index(best)} above it"
            told.add(best.name)
    assert {"ace of spades", "2 of spades"} <= told


def test_a_nil_names_the_suits_in_which_it_can_duck_twice():
    assert "you can duck low in hearts and clubs" in nil_comforts(speaker("8S 9H 6H 4H 9C 8C 5C 3C QD 9D 8D 7D 6D"))
    assert "duck" not in "".join(nil_comforts(speaker("8S 9H 8H 4H 9C 8C 5C 3C QD 9D 8D 7D 6D")))


def test_a_suit_that_is_named_as_a_nils_risk_is_not_its_comfort_too():
    say = speaker("8S KH 6H 4H 9C 8C 5C 3C 10D 9D 8D 7D 6D")
    assert "king of hearts" in nil_risks(say)
    assert "hearts" not in "".join(nil_comforts(say))


@pytest.fixture(scope="module")
def bid_hints():
    games = [NAMED_GAMES[name] for name in ("Classic", "Solo", "Cookout", "Whiz", "Suicide")] + [PRESETS["partnership"]]
    played = (pair for seed, rules in enumerate(games) for pair in decisions(rules, ["standard"] * 4, seed, hands=4))
    states = [state for state, _ in played if state.phase is Phase.BIDDING and view_for(state, state.turn).hand]
    return [(state, hint(view_for(state, state.turn), NAMES, playouts=20)) for state in states]


def test_the_reason_for_each_other_bid_is_about_that_bid_and_no_third(bid_hints):
    compared = 0
    for state, advice in bid_hints:
        for each in (each for each in advice.choices if each.action != advice.action):
            text, bid, other = each.reason.text, advice.action.bid, each.action.bid
            check(Truth(state, bid), each.reason)
            if other == NIL:
                assert "nil" in text.lower()
            elif bid == NIL:
                assert re.search(rf"\b(bid|bidding|bid of|least|and|than|as) {other}\b", text), text
            else:
                assert text.startswith(f"A bid of {other} is ")
                assert re.search(rf"\b{other}\b(?!%)", text.split(". ")[-1]), text
            assert set(re.findall(r"\b(?:[Bb]id|bidding|bid only) (\d+)", text)) <= {str(bid), str(other)}, text
            compared += 1
    assert compared > 300


def test_nearly_every_bid_hint_is_short(bid_hints):
    assert sum(len(advice.reason.text) > LONGEST for _, advice in bid_hints) <= 0.03 * len(bid_hints)


WEAK = "3S 2S JH 9H 7H 5H 2H JC 7C 6C 9D 6D 3D"


def test_a_nil_is_priced_with_its_loss_and_beats_a_number_on_points_only_if_it_does_on_average():
    assert "to win or lose 50, where bidding 1 adds only 10" in reason_for(NIL, 1, {NIL: 0.9, 1: 0.8}, WEAK).text
    assert "adds only" not in reason_for(NIL, 3, {NIL: 0.7, 3: 0.7}, WEAK).text


def test_a_nil_that_wins_a_solo_game_says_what_it_passes():
    solo = {"scores": (172, 144, 206, 212), "sides": "solo"}
    text = reason_for(NIL, 1, {NIL: 0.4, 1: 0.5}, WEAK, "west", (4, 3, 3), **solo).text
    assert "the nil takes you to 256, past the 252 that Otis is bidding for" in text


def test_a_bid_one_short_of_the_bonus_for_ten_names_the_bonus():
    hand = "QS JH 10H 8H 7H 4H AC 3C QD 7D 6D 5D 3D"
    text = reason_for(1, 2, {1: 0.93, 2: 0.6}, hand, "north", (8, 3), ten_for_200=True).text
    assert "2 would score 110 more" in text


def test_a_first_bidder_is_told_when_any_contract_reaches_the_target():
    text = reason_for(6, 7, {6: 0.9, 7: 0.6}, STRONG, scores=(245, 100)).text
    assert "At 245, any contract that you make should reach the target" in text


def test_a_low_bid_is_not_called_enough_if_the_unbid_tricks_could_bring_the_bag_penalty():
    hand, chances = "QS AH 10H 7H 4H 2H KC QC 7C 6C AD 8D 5D", {2: 0.99, 3: 0.98}
    few, many = (
        reason_for(2, 3, chances, hand, "west", (1, 1, 1), scores=(225, 43), bags=(bags, 3)).text for bags in (0, 5)
    )
    assert "2 is enough to win" in few
    assert "enough to win" not in many
