import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game.engine import (
    NAMED_GAMES,
    SEATS,
    BlindCalled,
    CallBlind,
    Concede,
    Ending,
    HandShown,
    IllegalAction,
    InvalidRecord,
    Looked,
    Phase,
    Record,
    Reveal,
    Rules,
    Start,
    apply,
    dump_record,
    filter_events,
    load_record,
    new_game,
    replay,
    shuffle,
    view_for,
)
from game.engine.record import moments
from game.engine.scoring import game_winner
from game.wire.views import view_to_json
from tests.engine.games import BEHIND, EAST, EW, NORTH, NS, SOUTH, WEST, after, bids, deal, play_out, position

CASES = [json.loads(line) for line in Path(__file__).with_name("customs-cases.jsonl").read_text().splitlines()]
SOLO = NAMED_GAMES["Solo"]
BLIND_6 = Rules(blind_bid=6, blind_nil_behind=None)
DEAL = "N:AK94.Q73.K65.J82 Q83.AT6.QT72.K95 72.K952.943.A743 JT65.J84.AJ8.QT6"


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_worked_case_comes_out_as_given(case):
    text, expected = json.dumps(case["record"]), case["expect"]
    hands = len(case["record"]["hands"])
    if expected.get("error"):
        with pytest.raises(InvalidRecord, match=f"^hand {hands}" if hands else "cannot be combined"):
            replay(load_record(text))
        return
    record = load_record(text)
    states = {(moment.hand, moment.number): moment.after for moment in moments(record)}
    for probe in case.get("probes", []):
        state = states[probe["hand"], probe["after"]]
        assert (state.turn, set(map(str, state.legal_cards()))) == (probe["turn"], set(probe["legal"].split()))
    end = replay(record)
    found = vars(end) | {"tricks": [hand.tricks_won for hand in end.history]}
    assert {key: found[key] for key in expected} == expected


def test_a_solo_concession_goes_to_the_highest_other_seat_and_the_first_clockwise_on_a_tie():
    state = new_game(SOLO, Start({NORTH: 50, EAST: 50, SOUTH: 90, WEST: 10}))
    assert [apply(state, Concede(seat))[0].winner for seat in SEATS] == [SOUTH, SOUTH, NORTH, SOUTH]


def test_solo_plays_on_only_after_a_tie_for_the_highest():
    assert game_winner(SOLO, dict(zip(SEATS, (260, 260, 0, 0), strict=True)), 5) is None
    assert game_winner(SOLO, dict(zip(SEATS, (20, 30, 20, -250), strict=True)), 5) is EAST


def test_a_typed_solo_start_names_seats_and_is_saved_by_seat():
    record = load_record('{"rules": "Solo", "start": {"Scores": {"N": "40", "West": -10}}, "hands": []}')
    assert json.loads(dump_record(record))["start"]["scores"] == {"north": 40, "east": 0, "south": 0, "west": -10}
    assert load_record(dump_record(Record(SOLO))) == Record(SOLO)
    with pytest.raises(InvalidRecord, match="'ns', which is not a side in solo"):
        load_record('{"rules": "Solo", "start": {"scores": {"ns": 40}}, "hands": []}')


def test_a_start_has_sets_only_where_they_can_lose_the_game():
    text = '{"rules": %s, "start": {"sets": {"N/S": 1}}, "hands": []}'
    assert replay(load_record(dump_record(load_record(text % '"Cookout"')))).sets == {NS: 1, EW: 0}
    assert "sets" not in dump_record(load_record(text % '"classic"'))


def test_a_pbn_file_may_be_of_solo_or_of_a_hand_with_no_bids():
    solo = replay(load_record(f'[Rules "Solo"]\n[Deal "{DEAL}"]\n[Auction "E"]\n3 2 3 nil'))
    assert view_for(solo, None).contracts == {NORTH: None, EAST: 3, SOUTH: 2, WEST: 3}
    jokers = DEAL.replace("K952", "K95").replace("J82", "J8").replace("N:", "N:BIG").replace(" 72.", " LITTLE72.")
    cookout = replay(load_record(f'[Rules "Cookout"]\n[Deal "{jokers}"]\n[Play "E"]\nC5 CA C6 C8'))
    assert (cookout.turn, cookout.bids, len(cookout.tricks)) == (SOUTH, {}, 1)


def test_a_call_out_of_turn_shows_both_partners_their_cards_and_fixes_their_bids():
    state, events = apply(position(BLIND_6, start=BEHIND), CallBlind(NORTH))
    assert filter_events(BLIND_6, events, SOUTH) == (BlindCalled(NORTH), HandShown(SOUTH, state.hands[SOUTH]))
    assert after(state, bids(3)).legal_bids() == (6,)
    assert after(state, bids(3, 6, 3)).legal_bids() == (0,)
    with pytest.raises(IllegalAction, match="already called"):
        apply(state, CallBlind(SOUTH))


def test_a_look_is_public_ends_the_call_and_leaves_the_partner_face_down_only_for_blind_nil():
    dealt = position(BLIND_6, start=BEHIND)
    before = view_for(dealt, SOUTH)
    assert (before.hand, before.can_call_blind, before.blind_nil_eligible) == (None, True, False)
    state, events = apply(dealt, Reveal(NORTH))
    assert filter_events(BLIND_6, events, EAST) == (Looked(NORTH),)
    assert view_for(state, SOUTH).hand == state.hands[SOUTH]
    both = view_for(position(Rules(blind_bid=6), "north reveal", BEHIND), SOUTH)
    assert (both.hand, both.can_call_blind, both.blind_nil_eligible) == (None, False, True)
    assert both.looked == (NORTH, EAST, WEST)


def test_a_view_has_the_new_keys_only_under_their_options():
    plain, cookout = (
        view_to_json(view_for(position(rules), SOUTH)) for rules in (Rules(), Rules(blind_bid=6, sets_to_lose=2))
    )
    assert cookout.keys() - plain.keys() == {"sets", "looked", "blindCall", "canCallBlind"}


def test_each_nil_exchanges_its_own_number_of_cards_in_bidding_order():
    state = position(Rules(nil_pass=1), bids("nil", "blind_nil", 3, 3), BEHIND)
    assert (state.turn, state.pass_count) == (EAST, 1)
    state = after(state, "east pass AH, west pass AD")
    assert (state.turn, state.pass_count) == (SOUTH, 2)


def test_the_lowest_club_leads_from_where_an_exchange_has_left_it():
    state = position(
        Rules(nil_pass=1, opening_lead="lowest_club"), bids(3, "nil", 3, 3) + "south pass 2C, north pass 2S"
    )
    assert (state.turn, str(state.legal_cards())) == (NORTH, "(2C,)")
    with pytest.raises(IllegalAction, match="must lead the 2 of clubs"):
        after(state, "north play AS")


def test_a_misdeal_is_dealt_again_told_and_not_recorded():
    rules = Rules(misdeal="no_spades")
    dealt = next(each for seed in range(200) if (each := shuffle(rules, Random(seed))).redeals)
    assert apply(new_game(rules), dealt)[1][0].redeals == dealt.redeals
    assert next(moments(load_record(dump_record(Record(rules).then(dealt))))).events[0].redeals == 0
    with pytest.raises(IllegalAction, match="East is dealt no spade, which is a misdeal"):
        apply(new_game(rules), deal(rules))


def test_a_boston_wins_whatever_the_score_and_comes_before_the_sets():
    start = replace(Start({NS: 0, EW: 900}), sets={NS: 2})
    rules = Rules(boston_wins=True, sets_to_lose=2, blind_nil_behind=None)
    state, _ = play_out(position(rules, bids(0, 1, 0, 1), start))
    assert (state.phase, state.winner, state.ending) == (Phase.GAME_OVER, NS, Ending.BOSTON)


@pytest.mark.parametrize(
    ("scores", "sets", "winner"),
    [((200, 0), (2, 1), EW), ((200, 0), (1, 1), None), ((10, 0), (2, 2), NS), ((0, 0), (2, 3), None)],
)
def test_too_many_sets_lose_unless_both_teams_have_them(scores, sets, winner):
    scores, sets = (dict(zip((NS, EW), pair, strict=True)) for pair in (scores, sets))
    assert game_winner(Rules(sets_to_lose=2), scores, 3, sets) is winner
