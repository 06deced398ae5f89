"""The coach in solo and under the table customs."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.coach.hands import margin
from game.coach.par import Points
from game.coach.review import review
from game.coach.verdict import what_decided
from game.engine import (
    NAMED_GAMES,
    SEATS,
    CallBlind,
    HandResult,
    Record,
    Reveal,
    Rules,
    Start,
    Team,
    apply,
    new_game,
    replay,
)
from game.engine.record import moments
from game.engine.scoring import score_hand
from tests.engine.games import EAST, NORTH, SOUTH, WEST, examples, mixes, random_action, random_record

SOLO = NAMED_GAMES["Solo"]
NAMES = {NORTH: "Ada", EAST: "Mei", SOUTH: "You", WEST: "Otis"}


def after_one_hand(rules, bids, tricks, blind_calls=(), **state):
    """A game that one hand has decided. Bids and tricks run north, east, south, west."""
    game = new_game(rules)
    bids, tricks = dict(zip(SEATS, bids, strict=False)), dict(zip(SEATS, tricks, strict=True))
    teams = score_hand(rules, WEST, bids, tricks, game.bags, blind_calls)
    played = replay(random_record(1, rules, hands=1)).history[0]
    result: HandResult = replace(played, dealer=WEST, bids=bids, tricks_won=tricks, teams=teams)
    result = replace(result, sets_after=state.get("sets", {}))
    return replace(game, history=(result,), scores={side: score.total for side, score in teams.items()}, **state)


def test_a_solo_verdict_names_the_rival_that_it_speaks_of():
    game = after_one_hand(SOLO, [2, 7, 2, 2], [2, 7, 2, 2], winner=EAST)
    assert what_decided(game, SOUTH, NAMES) == "Mei’s bigger contracts"
    assert what_decided(game, EAST, NAMES) == "your bigger contracts"


def test_a_blind_call_is_named_whether_it_was_made_or_lost():
    rules = Rules(blind_bid=6)
    made, lost = (after_one_hand(rules, [6, 3, 0, 3], tricks, [Team.NS]) for tricks in ([4, 3, 3, 3], [2, 4, 3, 4]))
    assert what_decided(made, Team.NS) == "our blind call"
    assert what_decided(lost, Team.EW) == "their lost blind call"


def test_a_hand_with_no_bids_is_not_put_down_to_contracts():
    game = after_one_hand(Rules(first_hand_bids_itself=True), [], [5, 2, 4, 2])
    assert what_decided(game, Team.EW) == "their strong first hand"


def test_an_ending_by_custom_outweighs_the_score():
    bids, sets = [3, 3, 3, 3], {Team.NS: 2, Team.EW: 1}
    boston = after_one_hand(Rules(boston_wins=True), bids, [0, 7, 0, 6], winner=Team.EW)
    out = after_one_hand(Rules(sets_to_lose=2), bids, [2, 5, 3, 3], winner=Team.EW, sets=sets)
    assert (what_decided(boston, Team.NS), what_decided(out, Team.NS)) == ("their Boston", "our two sets")


def test_in_solo_par_is_against_the_best_rival_and_the_review_against_their_average():
    result = replay(random_record(3, SOLO, hands=1)).history[0]
    totals = {seat: result.teams[seat].total for seat in SEATS}
    own = totals.pop(SOUTH)
    assert Points.of(result, SOUTH) == Points(own, max(totals.values()))
    assert margin(SOLO, result, SOUTH) == round(own - sum(totals.values()) / 3)


@pytest.mark.parametrize("choice", [CallBlind, Reveal])
def test_the_choice_between_a_blind_call_and_a_look_is_reviewed(choice):
    rules, random = Rules(blind_bid=6, blind_nil_behind=None), Random(5)
    record = Record(rules, Start({Team.NS: 0, Team.EW: 120}, dealer=EAST))
    state, fixed = new_game(rules, record.start), [choice(SOUTH)]
    while not state.history:
        action = fixed.pop() if fixed and state.turn is SOUTH else random_action(state, random)
        record, (state, _) = record.then(action), apply(state, action)
    open_choices = sum(
        step.before.turn is SOUTH and len(step.before.legal_cards() or step.before.legal_bids()) > 1
        for step in moments(record)
        if getattr(step.action, "seat", None) is SOUTH and not isinstance(step.action, CallBlind | Reveal)
    )
    assert review(record, playouts=24).decisions == open_choices + 1


@examples(5)
@given(mixes(), st.integers(0, 1000))
def test_every_better_choice_is_legal_under_any_mix_of_rules(rules, seed):
    record = random_record(seed, rules, hands=1)
    before = {step.number: step.before for step in moments(record)}
    for mistake in review(record, playouts=24).mistakes:
        assert mistake.reason
        assert mistake.better != mistake.played
        apply(before[mistake.action], mistake.better)
