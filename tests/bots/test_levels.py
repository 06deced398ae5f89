"""What holds for every level."""

import json
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.bots import LEVELS, make_bot
from game.bots.bot import check_decision
from game.engine import (
    SEATS,
    TEAMS,
    OutOfTurn,
    Phase,
    Rules,
    Seat,
    SpadesError,
    Start,
    apply,
    new_game,
    shuffle,
    view_for,
)
from game.wire.actions import action_from_json, action_to_json
from game.wire.views import view_from_json, view_to_json
from tests.bots.positions import decisions, south_to_act
from tests.engine.games import BEHIND, examples, mixes, seeds
from tests.engine.test_properties import check_game

starts = st.builds(
    Start,
    st.fixed_dictionaries(dict.fromkeys((*TEAMS, *SEATS), st.integers(-200, 240))),
    dealer=st.sampled_from(SEATS),
)


@pytest.mark.parametrize("level", LEVELS)
@examples(40)
@given(mixes(), starts, st.integers(0, 2**32), st.sampled_from(["random", "standard"]))
def test_every_action_is_legal_under_any_mix_of_rules(level, rules, start, seed, other):
    for state, action in decisions(rules, (level, other, other, level), seed, start=start):
        check_decision(view_for(state, state.turn))
        after, _ = apply(state, action)
    assert after.history


@pytest.mark.parametrize("level", LEVELS)
@examples(8)
@given(mixes(), seeds)
def test_a_game_among_bots_under_any_mix_ends_hides_its_hands_and_replays(level, rules, seed):
    bot = make_bot(level, seed, playouts=4)

    def steps(rules, seed, hands, start):
        state, deals = new_game(rules, start), Random(seed)
        while state.phase is not Phase.GAME_OVER:
            # Through the protocol, so that a bot is shown to need nothing that a view's JSON lacks.
            view = state.turn and view_from_json(json.loads(json.dumps(view_to_json(view_for(state, state.turn)))))
            action = action_from_json(view.seat, action_to_json(bot.act(view))) if view else shuffle(rules, deals)
            state, events = apply(state, action)
            yield action, state, events

    assert check_game(replace(rules, hand_limit=2), seed, steps=steps).winner


@pytest.mark.parametrize("level", LEVELS)
def test_changing_the_hidden_cards_never_changes_a_seeded_decision(level):
    random, phases = Random(1), set()
    start = replace(BEHIND, scores=dict(zip(TEAMS, (100, 220), strict=True)))
    for state, _ in decisions(Rules(), ["standard"] * 4, 3, start=start):
        hidden = [seat for seat in SEATS if seat is not state.turn or seat in state.face_down]
        stock = [card for seat in hidden for card in state.hands[seat]]
        random.shuffle(stock)
        redealt = {seat: state.rules.sort([stock.pop() for _ in state.hands[seat]]) for seat in hidden}
        other = replace(state, hands={**state.hands, **redealt})
        first, second = (make_bot(level, 7, playouts=60).act(view_for(each, state.turn)) for each in (state, other))
        assert first == second
        phases.add(state.phase)
    assert phases == {Phase.BIDDING, Phase.EXCHANGE, Phase.PLAYING}


@pytest.mark.parametrize("level", LEVELS)
def test_a_seeded_bot_keeps_no_state_between_decisions(level):
    for state, action in decisions(Rules(), [level] * 4, 5, playouts=40):
        assert make_bot(level, 5, playouts=40).act(view_for(state, state.turn)) == action


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_refuses_to_act_out_of_turn(level):
    with pytest.raises(OutOfTurn):
        make_bot(level).act(replace(south_to_act("AS", "south", ()), turn=Seat.WEST))


def test_an_unknown_level_is_refused_by_name():
    with pytest.raises(SpadesError, match="unknown level 'master'"):
        make_bot("master")


def test_the_experts_weights_are_not_loaded_until_an_expert_is_made():
    script = """
import sys
import game.coach.reasons
from game.bots import make_bot
for level in ("random", "beginner", "standard", "expert"):
    make_bot(level)
    print("game.bots.expert.weights" in sys.modules)
"""
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert loaded.split() == ["False", "False", "False", "True"]


def test_a_view_whose_pass_overfills_the_partners_hand_is_refused():
    state = next(state for state, _ in decisions(Rules(), ["standard"] * 4, 1) if len(state.tricks) == 11)
    passed = state.hands[state.turn.left] + state.hands[state.turn.right]
    with pytest.raises(SpadesError, match="passedCards"):
        check_decision(replace(view_for(state, state.turn), passed=passed))
