import json
from pathlib import Path

import pytest

from game.engine import (
    Concede,
    IllegalPlay,
    InvalidRecord,
    NilBroken,
    OutOfTurn,
    Play,
    Rules,
    apply,
    load_record,
    parse_action,
    replay,
)
from game.engine import parse_cards as cards
from game.engine.trick import winning_play
from tests.engine.games import EAST, EW, NORTH, SOUTH, WEST, after, bids, deal, play_out, position

CASES = [json.loads(line) for line in Path(__file__).with_name("edge-cases.jsonl").read_text().splitlines()]
BIDS = bids(3, 3, 3, 3)
# East holds the hearts, south eleven clubs and two spades, and west the diamonds.
RUFF = {"north": "AS KS QS JS 10S 9S 8S 7S 6S 5S 4S 2C 3C", "south": "2S 3S AC KC QC JC 10C 9C 8C 7C 6C 5C 4C"}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_an_edge_case_comes_out_as_worked(case):
    text, expected = json.dumps(case["record"]), dict(case["expect"])
    if expected.get("error"):
        with pytest.raises(InvalidRecord, match="hand 1"):
            replay(load_record(text))
        return
    state = replay(load_record(text))
    if "legal" in expected:
        assert set(state.legal_cards()) == set(cards(expected.pop("legal")))
    assert {key: getattr(state, key) for key in expected} == expected


def test_bids_cards_and_the_deal_go_clockwise():
    state, turns = position(Rules()), []
    for action in ["bid 3"] * 4 + ["play AH", "play AC", "play AD", "play AS"]:
        turns.append(state.turn)
        state = after(state, f"{state.turn} {action}")
    assert turns == [EAST, SOUTH, WEST, NORTH] * 2
    state, _ = apply(play_out(state)[0], deal(Rules()))
    assert (state.dealer, state.turn) == (EAST, SOUTH)


def test_a_second_card_from_one_seat_is_refused():
    with pytest.raises(OutOfTurn):
        position(Rules(), BIDS + "east play AH, east play KH")


@pytest.mark.parametrize("first_trick", ["breaks", "does_not_break", "forbidden"])
def test_a_hand_of_only_spades_always_has_a_lead(first_trick):
    spades = "AS KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S"
    assert position(Rules(first_trick_spades=first_trick), BIDS, east=spades).legal_cards() == cards(spades)


@pytest.mark.parametrize(("option", "broken"), [("breaks", True), ("does_not_break", False)])
def test_a_first_trick_ruff_breaks_spades_only_where_the_rules_say(option, broken):
    trick = "east play AH, south play 2S, west play 2D, north play 2C"
    state = position(Rules(first_trick_spades=option), BIDS + trick, **RUFF)
    assert (cards("3S")[0] in state.legal_cards()) is broken


@pytest.mark.parametrize("lead_spades", ["when_broken", "any_time"])
def test_forbidden_keeps_spades_off_the_first_trick(lead_spades):
    with pytest.raises(IllegalPlay, match="first trick"):
        position(
            Rules(first_trick_spades="forbidden", lead_spades=lead_spades), BIDS + "east play AH, south play 2S", **RUFF
        )


def test_spades_need_no_breaking_when_they_may_be_led_any_time():
    assert position(Rules(lead_spades="any_time"), BIDS + "east play 2S", east="2S").spades_broken
    with pytest.raises(IllegalPlay, match="until they are broken"):
        position(Rules(), BIDS + "east play 2S", east="2S 2H", north="3H")


@pytest.mark.parametrize(
    ("deck", "trick", "winner"),
    [
        ("standard", "5H KH AD AC", "KH"),
        ("standard", "AH 2S KH AD", "2S"),
        ("standard", "AH 2S 3S AD", "3S"),
        ("jokers", "AS LITTLE KS 2D", "LITTLE"),
        ("jokers", "AS LITTLE BIG 2S", "BIG"),
        ("jokers", "3D 2D 3H 3C", "3D"),
        ("jokers_deuces", "AS 2S KS 3H", "2S"),
        ("jokers_deuces", "AS 2S 2D 3H", "2D"),
        ("jokers_deuces", "AD 2D AS KD", "2D"),
        ("jokers_deuces", "2D LITTLE AD 2S", "LITTLE"),
    ],
)
def test_the_highest_trump_wins_or_else_the_highest_card_of_the_suit_led(deck, trick, winner):
    plays = [Play(seat, card) for seat, card in zip(EAST.clockwise(), cards(trick), strict=True)]
    assert str(winning_play(Rules(deck=deck), plays).card) == winner


@pytest.mark.parametrize("deck", ["jokers", "jokers_deuces"])
def test_the_jokers_replace_the_twos_of_hearts_and_clubs(deck):
    assert set(Rules(deck=deck).cards) ^ set(Rules().cards) == set(cards("BIG LITTLE 2H 2C"))
    assert len(Rules(deck=deck).cards) == 52


def test_the_promoted_two_of_diamonds_follows_spades_and_not_diamonds():
    rules = Rules(deck="jokers_deuces", lead_spades="any_time")
    hands = {"east": "AD 3S", "south": "2D 3D AC KC QC JC 10C 9C 8C 7C 6C 5C 4C"}
    assert position(rules, BIDS + "east play AD", **hands).legal_cards() == cards("3D")
    assert position(rules, BIDS + "east play 3S", **hands).legal_cards() == cards("2D")


def test_a_nil_breaks_once():
    state, broken = position(Rules(), bids(3, 3, 3, "nil")), []
    while state.turn:
        state, events = apply(state, parse_action(f"{state.turn} play {state.legal_cards()[0]}"))
        broken += [event for event in events if isinstance(event, NilBroken)]
    assert broken == [NilBroken(NORTH)]


def test_conceding_gives_the_game_to_the_other_team():
    state, _ = apply(position(Rules(), BIDS), Concede(SOUTH))
    assert (state.winner, state.conceded) == (EW, True)
