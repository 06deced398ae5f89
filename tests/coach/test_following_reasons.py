"""The reasons for a card that follows to a trick fit the position, and promise only what can happen."""

import pytest

from game.coach.reasons import Cause
from game.coach.reasons.aims import Aim
from game.coach.reasons.reason import Contrast, Difference
from game.coach.reasons.speaker import Speaker
from game.coach.reasons.stakes import nil_given_up, stake
from game.engine import NAMED_GAMES, NIL, Rules, Seat, Suit, parse_card, view_for
from tests.bots.positions import decisions, state_after
from tests.coach.explaining import advice_in, rather_than
from tests.coach.facts import NAMES


def test_a_partner_who_can_neither_follow_nor_trump_is_not_relied_on():
    state = state_after(
        "7S 6S 5S 3S 2S JH 4H 3H 10C 5C AD KD 2D",
        "north",
        (2, 4, 5, 2),
        "3C QC 5C 2C | KC 10C 6C QS | 10D 3D KD 6D | AD 7D 5D 4D | 2D 8D JD QD | 8S 2S KS AS | 2H 9S 3H 5H"
        " | 10S 3S 4S 6H | AC",
    )
    assert "throwing the 4 of hearts would probably give the trick up" in rather_than(state, "5S", "4H")


def test_a_nil_that_the_winning_card_already_covers_needs_no_higher_one():
    state = state_after(
        "KS 9S 4S QH JH 4H 2H KC AD KD JD 10D 3D",
        "north",
        (NIL, 4, 4, 5),
        "3C AC KC 2C | KH 2H 3H 8H | AH 4H 6H 7H | 5H JH 9H QC | QH 6S 5S 10H | 4C 5C 9C 4S | KD 9D QD 4D"
        " | 10D 7S 8D 6D | 8S JC AS 9S | 7D",
    )
    assert "Play high to cover" not in rather_than(state, "JD", "3D")


def test_the_lowest_card_of_a_suit_is_no_danger_to_a_nil():
    state = state_after(
        "7S 6S 8H 4H JC 8C 7C 4C 3C AD 8D 6D 2D",
        "west",
        (6, 3, NIL, NIL),
        "AH 7H 10H 8H | AC 2C KC JC | QC 2S 10C 8C | 9H 6H 4H 2H | JH 5H AD 4S | KS 10S 9S 7S | AS JS 3S 6S"
        " | JD 9D 10D 8D | 5C QS 9C 7C | QH 3H 6D 5D | KH QD",
    )
    assert "neither can win unless you lead it" in advice_in(state)[1].text


def test_a_ruff_names_a_rival_who_is_void_too():
    state = state_after(
        "9S 8S 6S 3S QH 5H 8C 6C AD KD 10D 8D 3D",
        "south",
        (3, 3, 2, 3),
        "KD 4D 2D 6D | AD 5D QD 7D | 6C 10C KC AC | JC 8C 4S 2C | KH 4H 6H 5H | AH 8H 7H QH | 2H 2S JH 3D | 4C QC",
    )
    assert "Otis has no clubs either and may overtrump" in rather_than(state, "3S", "8D")


def test_the_lowest_card_is_kept_against_a_rivals_nil_when_the_higher_has_no_hope():
    state = state_after("AS JS 9S 8S 3S 5H 3H 9C 8C 7C AD 5D 4D", "east", (6, 4, NIL, 2), "AH")
    card, reason = advice_in(state)
    assert (card, reason.cause) == ("5H", Cause.BREAK_NIL)
    assert "better hope" not in rather_than(state, "3H", "5H")


def test_a_card_that_goes_over_the_partners_nil_is_explained_as_cover():
    state = state_after("AS KS JS 9S 8S KH QH 10H 6H KC AD JD 9D", "north", (NIL, 4, 5, 1), "4H 3C 6H 8H | 3H 5H 9C")
    assert advice_in(state)[1].cause is Cause.COVER


def test_a_card_too_weak_to_hold_is_not_worth_playing_in_second_seat():
    state = state_after(
        "7S 4S 3S 10H 6H 5H QC 8C 7C 4C 3C AD 3D",
        "east",
        (5, 3, 3, 2),
        "AC 3C 6C 5C | AH 5H 2H 3H | 2C 4C KC 10C | 9C 10S JS 7C | 7H",
    )
    assert rather_than(state, "6H", "10H").startswith("Play low with the 6: the 10 is unlikely to hold")


def test_a_nil_is_not_lost_while_its_top_trump_can_go_under_a_higher_one():
    state = state_after(
        "KS 7S 2S KH QH 8H 6H 3H 6C 4C AD 10D 3D",
        "east",
        (5, NIL, NIL, 4),
        "AC 6C KC 2C | JD 10D 9D QD | 10C 5C 4C 7C | JC 8C AD 3C | QC 9C KH KD | 6D 8D 3D 5D | 4D QH 2D 7D"
        " | 10H 9H 8H 5H | 7H 4S 6H AH | AS",
    )
    assert advice_in(state)[1].text.startswith("Mei’s ace lets you shed the king safely: kept, it is likelier to break")


def test_a_trump_that_is_thrown_is_not_counted_as_sure():
    state = state_after(
        "JS 10S 9S 8S 5S 3S JH 7H 2H 9C 6C AD 9D",
        "west",
        (5, 1, NIL, 5),
        "KD 2D 6D AD | 2H 6H 4H 5H | 10D JD AH 9D | 8H 9H 7H 3H | KC 6C 7C 10C | 10H JH KS QH | AS 6S QS",
    )
    say = Speaker(view_for(state, Seat.SOUTH), Seat.SOUTH, NAMES)
    assert [say.sure_trumps_without(parse_card(card)) for card in ("9C", "3S", "8S")] == [4, 4, 3]
    assert "trumps are sure" not in rather_than(state, "8S", "3S")


def test_a_finesse_needs_other_cards_of_the_suit_to_be_out():
    state = state_after(
        "4S 2S KH QH 9H 3H KC 5C 2C KD 9D 8D 6D",
        "south",
        (2, 2, 5, 2),
        "QH 4H JH 2H | 2C AC 7C 8C | AD 2D 5D 6D | 10D 3D JD KD | KC 3C QC 9C | 8D 6S 4D QD | 5H AH 6H 3H"
        " | 7D 3S 9D 8H | 7H",
    )
    assert "Finesse" not in rather_than(state, "9H", "KH")


def test_a_trump_that_can_never_win_is_not_shed_as_a_bag():
    state = state_after(
        "10S 6S KH 3H 2H KC QC 9C 8C 2C AD KD 3D",
        "north",
        (NIL, 4, 4, NIL),
        "5D 10D KD JD | AD 9D QD 8D | KH JH QH AH | AC 2C 10C JC | 8H 2H 7H 6H | 5H 3H 4H 10H | 7C 3C 8C 5C"
        " | 3D 2D 6D 4S | 9H KC 4C 7D | JS 10S QS 9S | 4D 2S 6C",
    )
    assert "could win another trick" not in rather_than(state, "6S", "9C")


def test_a_duck_is_not_praised_when_it_keeps_a_card_that_is_no_better():
    state = state_after(
        "8S 5S 4S 3S 6H JC 10C 9C 5C 2C KD JD 6D",
        "south",
        (2, 4, 2, 5),
        "6H 2H AH 9H | 2D 4D KD AD | QD 3D 5D 6D | 9D 7S 7D JD | 3C AC 2C 6C | KH 3S 4H JH | 9C KC 7C 4C"
        " | 2S 10S AS 4S | 6S",
        sides="solo",
    )
    assert "Play low" not in rather_than(state, "5S", "8S")
    assert rather_than(state, "8S", "5S").startswith("The 8 beats Mei’s 6 at no cost")


@pytest.mark.parametrize("name", ["Classic", "Suicide", "Solo"])
def test_most_hints_for_following_give_a_tactic_or_say_why_the_cards_tie(name):
    played = decisions(NAMED_GAMES[name], ["standard"] * 4, 3)
    states = [state for state, _ in played if state.plays and len(state.legal_cards()) > 1]
    reasons = [advice_in(state)[1] for state in states[:: max(len(states) // 12, 1)]]
    bare = [
        each for each in reasons if each.cause is Cause.UNCLEAR or (each.cause is Cause.CLOSE and ": " not in each.text)
    ]
    assert len(bare) <= len(reasons) // 4


def test_a_tie_between_side_cards_names_the_seat_that_has_only_trumps():
    state = state_after(
        "4S QH JH 2H JC 9C 4C 3C 9D 8D 5D 4D 3D",
        "west",
        (4, 4, 2, NIL),
        "2C AC 5C JC | AH 3H QH 6H | AD 10D 9D 7D | 10H 4H 2H KH | 8C 10C QC 9C | 7H JH 8H 5H | 3D QD 6D JD"
        " | KD 2D 6C 8D | 9H 7C 9S 4S | KC 4C 7S 6S | 8S 3S 5S",
    )
    assert "Otis has only trumps left, so neither can win a trick" in rather_than(state, "5D", "3C")


def test_a_tie_between_two_losers_says_what_stops_each():
    state = state_after(
        "10S 8S 6S 4S QH 9H 3H QC 10C 6C 9D 8D 2D",
        "north",
        (NIL, 3, 2, 5),
        "3D AD 2D KD | QD 8D 4C JD | 4D 9D 2S 7D | 4H 2H 5H 9H | QC 8C 5C 7C | QH AH KH 10H | 9C 3C JC 6C"
        " | 7S 10S QS 3S | JH 8H 5D 3H | 5S 7H JS 4S | 6D 6S 6H AC",
    )
    words = "the 8 should lose, as 3 higher spades are out, and the 10 should lose, as 1 higher club and 3 trumps"
    assert words in advice_in(state)[1].text


def test_a_tie_between_two_winners_of_one_suit_is_told_as_the_habit_of_spending_the_lower():
    state = state_after(
        "AS 9S 8S 5S 3S KH JH 7H 5C 4C 2C QD 7D",
        "north",
        (2, 5, 4, NIL),
        "AH 3H 7H QH | 2D KD 7D JD | KC 2C QC 7C | AC 4C 10C 8C | 6H JH 9H 8H | 5C 3C 9C 2S | QS AS 10S 6S"
        " | KH 5H 10H 4H | QD 10D 5D 3D | 3S 9D JS 4S | JC 6D",
    )
    text = rather_than(state, "5S", "8S")
    assert "Both cards beat Ada’s jack, so spend the 5 of spades and keep the 8" in text
    assert "it changed no deal tried" in text


def test_a_nil_is_not_called_safe_because_a_higher_card_is_out():
    state = state_after(
        "3S JH 10H 7H 4H 2H 10C 9C 8C QD 10D 7D 3D",
        "south",
        (NIL, 3, 3, 5),
        "3D KD 2D 9D | AC 2C 3C 10C | AD 4D JC QD | 5D JD 4S 10D | 5S 3S 2S 7S | QS AS 9C 6S | QH JH 3H 5H"
        " | 9S 8C 8S 10S | KS JS 7D 8H | 9H KH",
    )
    assert "higher heart" not in rather_than(state, "10H", "2H")


def test_a_partner_who_is_sure_to_win_is_not_called_a_risk():
    state = state_after(
        "QS 7S 6S KH QH JH 5H KC 8C 4C AD JD 8D",
        "north",
        (5, 4, 3, NIL),
        "7C AC 4C 10C | KD AD QD 2D | JD 7D 5D 4D | KC 5C 2H 6C | 8C 3C 3S 9C | 10D 9D 8D 3D | 6H 4H 5H 3H"
        " | 7H 2S JH AH | JC 6S 2C 6D | 7S 9S 4S JS | QC",
        bid_style="whiz",
    )
    assert "rely on" not in advice_in(state)[1].text


def test_the_cover_for_a_partners_nil_is_not_used_up_to_save_a_bag():
    state = state_after(
        "KS 10S 3S AH 6H 2H AC QC JC 6C 4C 2C 8D",
        "north",
        (NIL, NIL, 4, 5),
        "3H 4H 2H 7H | KC 9C 8C AC | JC 7C AD 5C | QC 10C JD 3C | 2C 5S 4S JH | AS JS 8S 3S | QD 10D 7D 8D"
        " | QH 10H 9H 6H | KH 5H 8H AH | 4C 6D 9D KD | 6C 7S 6S 5D | 9S 2S 4D",
    )
    assert "to lose a later one" not in rather_than(state, "KS", "10S")


def test_a_card_that_wins_for_a_nil_in_last_seat_is_said_to_break_it():
    state = state_after("2H AC QC 9C 6C 5C 4C KD QD JD 8D 6D 4D", "west", (5, 3, 4, NIL), "2C 7C JC")
    say = Speaker(view_for(state, Seat.SOUTH), Seat.SOUTH, NAMES)
    found = Contrast(9, True, False, (Difference(Cause.NIL, Seat.SOUTH, 0, 0.6, -60, 1),))
    assert nil_given_up(say, parse_card("QC"), Cause.SET, found) == "this breaks your nil"


def test_a_card_that_is_sure_of_the_contract_is_advised_for_that_and_not_for_bags():
    state = state_after(
        "10S 9S 5S KH 7H 3H 10C 6C KD JD 10D 9D 4D",
        "east",
        (2, 2, 2, 5),
        "QC 6C 2C 3C | 10H KH 4H 8H | 10C AC 9C 4C | AD 8D 3D 4D | 6D 2S 5D 9D | QH 2H 3H 5H | KS 7S 5S 3S"
        " | AS 8S 9S QS | AH JH 7H 6H | JC 7C",
    )
    card, reason = advice_in(state)
    assert (card, reason.cause) == ("10D", Cause.CONTRACT)  # as sure as the ruff
    assert "Play safe with the 10 of spades" in rather_than(state, "10S", "KD")


def test_a_side_that_wants_tricks_is_told_to_lose_with_the_lowest_of_a_suit():
    state = state_after(
        "5S AH QH 9H 8H 5H 4H QC 8C 4C QD 10D 5D",
        "east",
        (6, 1, NIL, 5),
        "KC 4C JC 2S | 2H 6H 4H 10H | AD 2D 6D 5D | 7H 3H 6S 5H | AS 5S QS 3S | JD 10D 4D KD | KS 8S 8H 2C"
        " | 3D 9S QD 8D | 10S",
    )
    assert advice_in(state)[0] == "9H"
    assert "give up the 9 of hearts and keep the queen of hearts" in rather_than(state, "9H", "QH")
    assert "keep the queen of clubs" not in rather_than(state, "8C", "QC")  # the 8 is its only guard


def test_a_trump_that_is_thrown_away_is_not_counted_on_for_the_contract():
    for state, _ in (each for seed in range(40) for each in decisions(Rules(), ("standard",) * 4, seed)):
        say = Speaker(view_for(state, state.turn), state.turn, NAMES) if len(state.tricks) > 8 and state.plays else None
        if say and say.partner_has_won and say.memory.need == say.memory.sure_trumps() == 1:
            trump = say.memory.mine[Suit.SPADES][-1]
            if not say.sure_trumps_without(trump):
                assert "makes your contract" in stake(say, Aim(Cause.BAGS, say.team), trump)
                return
    pytest.fail("no such position came up")


def test_a_nil_ducks_for_its_own_sake_before_it_attacks_another():
    state = state_after("JS 9S 7S 4S 2S KH QH QC 7C AD KD 7D 6D", "east", (4, NIL, NIL, 4), "10D")
    assert "the king could break your nil" in rather_than(state, "7D", "KD")
