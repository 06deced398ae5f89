"""House rules that have no effect beside the others."""

import pytest

from game.client.rules.picker import RulesPicker
from game.engine import NAMED_GAMES, Rules
from game.text.rules import TABS, describe, in_force
from tests.client.actions import press

BLIND = set(TABS["Blind nil"])


def open_options(rig, rules):
    rig.ctx.show(picker := RulesPicker(rig.ctx, rules, print))
    rig.press("house-rules")
    return picker


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (NAMED_GAMES["Joker-Joker-Deuce-Deuce"], {*BLIND, "nil_tricks_count", "nil_pass"}),
        (NAMED_GAMES["Mirror"], BLIND),
        (NAMED_GAMES["Whiz"], BLIND),
        (NAMED_GAMES["Suicide"], {"blind_nils_per_team"}),
        (Rules(blind_nil_behind=None, bag_limit=None), BLIND - {"blind_nil_behind"} | {"bag_penalty"}),
        (Rules(), set()),
    ],
)
def test_an_option_with_no_effect_shows_as_unavailable_and_offers_no_value(rig, rules, expected):
    open_options(rig, rules)
    shown, expected = set(), expected | {"blind_bid_behind"}  # none of these games has a blind bid
    for tab, keys in TABS.items():
        rig.press(f"tab.{tab.name.lower()}")
        for key in keys:
            if [name for name in rig.ctx.stack.targets if name.startswith(f"{key}.")] == [f"{key}.unavailable"]:
                shown.add(key)
        assert rig.words.count("Unavailable") == len(expected.intersection(keys))
    assert shown == expected


def test_an_unavailable_option_names_what_to_change_and_comes_back_with_its_value(rig):
    open_options(rig, Rules(nil_points=None, blind_nil_behind=150))
    press(rig, "tab.blind_nil", "blind_nil_behind.unavailable")
    assert "To use it, change “Nil: No nil” under Nil." in rig.words
    press(rig, "tab.nil", "nil_points.more", "tab.blind_nil")
    assert "150 behind" in rig.words


def test_an_unavailable_option_stands_in_no_others_way(rig):
    picker = open_options(rig, Rules(nil_points=None, blind_nils_per_team=1))
    press(rig, "tab.bidding", "sealed_bids.true")
    assert picker.rules.sealed_bids


def test_the_words_for_a_game_leave_out_what_has_no_effect():
    assert describe(Rules(bid_style="mirror", blind_nil_points=200)) == "Mirror · to 250"
    assert "for one partner" in in_force(NAMED_GAMES["Suicide"])["Blind nil"]
