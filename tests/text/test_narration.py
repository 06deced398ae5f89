import pytest
from hypothesis import given

from game.engine import SEATS, Rules, filter_events, view_for
from game.text.names import SEAT_NAMES
from game.text.narration import call_to_move, narration, sheet_aloud
from game.text.pronunciation import pronounced, spelled
from game.text.questions import QUESTIONS
from tests.engine.games import SOUTH, bids, examples, mixes, play_out, position, random_steps, seeds
from tests.text.spoken_cards import cards_named


@examples(15)
@given(mixes(), seeds)
def test_nothing_that_is_told_or_answered_names_a_hidden_card(rules, seed):
    for _, state, events in random_steps(rules, seed, hands=1):
        for seat in (SOUTH, None):
            view = view_for(state, seat)
            told = [narration(event, view, SEAT_NAMES, terse=seed % 2) for event in filter_events(rules, events, seat)]
            answers = [question.answer(view, SEAT_NAMES) for question in QUESTIONS.values()]
            asked = call_to_move(view, SEAT_NAMES, view.hand or ())
            known = {*(view.hand or ()), *view.passed, *view.received}
            named = cards_named(". ".join([*told, *answers, asked]))
            assert all(answers) and named >= set(view.hand or ())
            assert not named & {card for each in SEATS for card in state.hands[each]} - known


def test_a_score_sheet_gives_each_sides_total_before_its_sources():
    state, _ = play_out(position(Rules(), bids(1, "nil", 1, 11)))
    assert next(sheet_aloud(view_for(state, SOUTH), state.history[0], SEAT_NAMES)) == (
        "Us: +162, making 162, with 2 bags",
        "North bid 11, took 13. South bid nil, took 0. Bid 11, took 13: made, +110. Nil made (South), +50. 2 bags, +2.",
    )


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Us: −40 · Them +5", "Us: minus 40, Them plus 5"),
        ("Partner 4 + you 3 = 7", "Partner 4 plus you 3 makes 7"),
        ("Nil ±50, 2/4", "Nil plus or minus 50, 2 of 4"),
        ("http://10.0.0.2:80/234567", "http://10.0.0.2:80/234567"),
        ("Zoë\0\ud800<b>…", "Zoë <b>"),
    ],
)
def test_signs_that_a_voice_skips_become_words(written, spoken):
    assert pronounced(written) == spoken


def test_a_code_is_spelled():
    assert spelled("K7.x") == "K, 7, dot, x"
