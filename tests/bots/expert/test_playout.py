"""The search's copy of trick play, held equal to the engine."""

import shutil
from random import Random

import pytest
from hypothesis import given

from game.bots.card_sets import card_codes, suit_masks
from game.bots.expert import layouts
from game.bots.expert.options import cards
from game.bots.expert.packed import SEAT_NUMBERS
from game.bots.expert.playout import Position, play_on, play_out
from game.bots.expert.positions import bids_of, led_by_holder, opening, opening_code, position_of
from game.engine import NAMED_GAMES, SEATS, Phase, PlayCard, apply, view_for
from tests.bots.positions import south_to_act
from tests.engine.games import BEHIND, examples, mixes, random_steps, seeds
from tools.training.fast import compile_search


def layout_of(state):
    codes = card_codes(state.rules.deck)
    return [mask for seat in SEATS for mask in suit_masks(codes[card] for card in state.hands[seat])]


def first_lead(rules, seed):
    return next(state for _, state, _ in random_steps(rules, seed, start=BEHIND) if state.phase is Phase.PLAYING)


def what_matters(position):
    return position if position.place else position._replace(led=0, to_beat=0, winner=0)


@examples(200)
@given(mixes(), seeds)
def test_every_step_matches_the_engine_whether_the_card_is_forced_or_the_policys(rules, seed):
    random, codes, state = Random(seed), card_codes(rules.deck), first_lead(rules, seed)
    ignore_bags = random.randrange(4)
    position, layout = list(position_of(view_for(state, None), ignore_bags)), layout_of(state)
    if first_card := opening_code(rules):
        start = opening(rules, SEAT_NUMBERS[state.dealer.left], bids_of(view_for(state, None)), ignore_bags)
        assert list(led_by_holder(start, layout, first_card)) == position
    while state.phase is Phase.PLAYING:
        assert what_matters(Position(*position)) == what_matters(position_of(view_for(state, None), ignore_bags))
        assert (position[0], layout) == (SEAT_NUMBERS[state.turn], layout_of(state))
        forced = codes[random.choice(state.legal_cards())] if random.random() < 0.3 else first_card
        first_card = 0
        at = SEAT_NUMBERS[state.turn] * 4
        tally = play_on(position, layout, forced, 1)
        (card,) = (card for card in state.hands[state.turn] if not layout[at + (codes[card] & 3)] & codes[card] >> 2)
        assert forced in (0, codes[card])
        state, _ = apply(state, PlayCard(state.turn, card))
    assert [tally >> seat * 4 & 15 for seat in range(4)] == [state.history[-1].tricks_won[seat] for seat in SEATS]


@examples(30)
@given(mixes(), seeds)
def test_a_playout_is_its_steps_in_one_call_and_leaves_the_layout_alone(rules, seed):
    state = first_lead(rules, seed)
    start, layout = position_of(view_for(state, None), 0), layout_of(state)
    position, hands = list(start), layout[:]
    tallies = [play_on(position, hands, 0, 1) for _ in range(52)]
    assert play_out(start, layout, 0) == tallies[-1]
    assert layout == layout_of(state)


def test_cards_are_equal_only_when_nothing_in_play_lies_between_them():
    view = south_to_act(
        "KS 8S 4S AH QH 10H 8H 7H 4C QD 8D 5D 3D", "west", (3, 3, 3, 3), "KH 2H 3H AH | 4C AC 2C 3C | 9H 4H 5H"
    )
    assert [" ".join(map(str, run)) for run in cards.equal_cards(view)] == ["7H 8H", "10H", "QH"]


def test_a_card_that_has_already_lost_the_trick_divides_none():
    view = south_to_act("KS 8S 4S AH QH 10H 8H 7H 4C QD 8D 5D 3D", "west", (3, 3, 3, 3), "9H KH 5H")
    assert [" ".join(map(str, run)) for run in cards.equal_cards(view)] == ["7H 8H 10H", "QH", "AH"]


@pytest.mark.skipif(not shutil.which("gcc"), reason="needs gcc")
def test_the_compiled_copy_that_is_measured_gives_the_same_layouts_and_playouts(monkeypatch):
    compiled = compile_search()
    for seed, rules in enumerate(NAMED_GAMES.values()):
        for _, state, _ in list(random_steps(rules, seed, 1, BEHIND))[::5]:
            if state.phase is Phase.PLAYING:
                view = view_for(state, state.turn)
                position, plain = position_of(view, 0), layouts.layouts(view, Random(seed))
                expected = [next(plain)[:] for _ in range(5)]
                with monkeypatch.context() as patch:
                    patch.setattr(layouts, "swap_cards", compiled.swap_cards)
                    fast = layouts.layouts(view, Random(seed))
                    assert [next(fast)[:] for _ in range(5)] == expected
                assert all(compiled.play_out(position, each, 0) == play_out(position, each, 0) for each in expected)
