from dataclasses import replace
from random import Random

import pytest

from game.engine import NAMED_GAMES, PRESETS, InvalidRules, Rules
from game.engine.options import DECLARATIONS, GROUPS
from game.engine.rules import CATALOGUE, OPTIONS
from game.text.rules import TABS, describe, in_force, label, refusal


def test_every_option_has_a_place_of_its_own_in_the_picker():
    assert sorted(key for keys in TABS.values() for key in keys) == sorted(OPTIONS)
    assert len({option.place for option in DECLARATIONS.values()}) == len(OPTIONS)


@pytest.mark.parametrize("key", OPTIONS)
def test_the_picker_offers_each_value_that_a_named_game_uses_and_labels_all_differently(key):
    offered = DECLARATIONS[key].offered
    assert {getattr(rules, key) for rules in (*NAMED_GAMES.values(), *PRESETS.values())} <= set(offered)
    assert len({label(key, value) for value in offered}) == len(offered)


@pytest.mark.parametrize(
    ("rules", "line"),
    [
        (Rules(), "Classic · to 250"),
        (NAMED_GAMES["Long game"], "Long game · to 500"),
        (Rules(deck="jokers", target=400, hand_limit=8), "Jokers · to 400 or 8 hands"),
        (Rules(bid_style="whiz", bag_limit=5), "Whiz with 1 house rule · to 250"),
        (PRESETS["online"], "Classic with 2 house rules · to 250"),
    ],
)
def test_the_line_names_the_nearest_game_and_its_length(rules, line):
    assert describe(rules) == line


def test_a_value_has_a_refusal_exactly_when_the_engine_refuses_it():
    random, rules, refused = Random(1), Rules(), 0
    for _ in range(1500):
        key = random.choice(list(DECLARATIONS))
        value = random.choice(DECLARATIONS[key].offered)
        reason = refusal(rules, key, value)
        try:
            rules = replace(rules, **{key: value})
        except InvalidRules:
            refused += 1
            assert reason
        else:
            assert reason is None
    assert refused > 20


def test_a_refusal_names_the_option_in_the_way():
    assert "Style of bidding: Mirror" in refusal(NAMED_GAMES["Mirror"], "nil_points", None)


@pytest.mark.parametrize("key", OPTIONS)
def test_each_value_of_an_option_reads_differently_in_the_rules_in_force(key):
    values, base = DECLARATIONS[key].offered, Rules(blind_bid=6 if key == "blind_bid_behind" else None)
    assert len({str(in_force(replace(base, **{key: value}))) for value in values}) == len(values)


def test_every_page_of_the_picker_is_in_one_group_and_has_at_most_four_options():
    assert [tab for tabs in GROUPS.values() for tab in tabs] == list(TABS)
    assert max(map(len, TABS.values())) <= 4


def test_a_named_games_note_counts_its_extra_trumps_rightly():
    game = CATALOGUE["Joker-Joker-Deuce-Deuce"]
    extra = [card for card in game.rules.trumps_above_ace if str(card) != "2S"]
    assert (len(extra), game.note.split(",")[0]) == (3, "Three extra trumps")
