"""Keeping the player's own mixes under their names, and the rules page of any mix."""

from game.client.rules.page import RulesPage
from game.client.rules.picker import RulesPicker
from game.engine import NAMED_GAMES, Rules
from game.profile.mixes import MOST_MIXES
from game.text.rules import in_force
from tests.client.actions import press
from tests.client.test_every_screen import faults

PASSING, BOSTON = Rules(nil_pass=2), Rules(boston_wins=True)


def save_as(rig, name):
    rig.key("control-backspace")
    rig.type(name)
    rig.press("go")


def test_a_mix_is_saved_under_a_name_and_used_after_a_restart(fingers):
    rig, chosen = fingers(), []
    rig.ctx.show(RulesPicker(rig.ctx, Rules(), print))
    press(rig, "house-rules", "tab.endings", "boston_wins.true", "save-mix", "go")
    assert "Give your mix a name." in rig.words
    save_as(rig, "Friday night")
    rig = fingers()
    rig.ctx.show(RulesPicker(rig.ctx, Rules(), chosen.append))
    press(rig, "mixes", "mix.1")
    assert "Friday night · to 250" in rig.words
    rig.press("confirm")
    assert chosen == [BOSTON]


def test_a_mix_is_renamed_and_none_is_replaced_or_deleted_unasked(rig):
    rig.ctx.change_settings(mixes={"Office": PASSING, "Home": BOSTON})
    rig.ctx.show(RulesPicker(rig.ctx, Rules(), print))
    press(rig, "mixes", "mix.1.name")
    save_as(rig, "office")
    rig.press("keep-it")
    save_as(rig, "Porch")
    press(rig, "mix.2.delete", "keep-it")
    assert dict(rig.ctx.settings.mixes) == {"Office": PASSING, "Porch": BOSTON}
    press(rig, "mix.2.delete", "delete-it")
    assert dict(rig.ctx.settings.mixes) == {"Porch": BOSTON}


def test_the_oldest_of_a_full_list_of_long_names_can_be_reached(rig):
    rig.ctx.change_settings(mixes={f"{'W' * 22}{n}": Rules(target=100 + n) for n in range(MOST_MIXES)})
    rig.ctx.show(picker := RulesPicker(rig.ctx, Rules(), print))
    press(rig, "mixes", "next", "next")
    assert not list(faults(rig))
    rig.press(f"mix.{MOST_MIXES}")
    assert picker.rules.target == 100
    assert not list(faults(rig))


def test_the_rules_page_has_room_for_every_custom_at_once(rig):
    customs = {"nil_points": 100, "nil_pass": 2, "misdeal": "no_spades_or_faces", "opening_lead": "lowest_club"}
    scoring = {"set_penalty": "short", "bag_points": -1, "hand_limit": 12, "first_trick_spades": "forbidden"}
    rules = NAMED_GAMES["Cookout"].with_options(customs | scoring)
    rig.ctx.show(RulesPage(rig.ctx, rules))
    rig.step()
    assert len(in_force(rules)) == 8
    assert all(words in " ".join(rig.words) for words in in_force(rules).values())
    assert not list(faults(rig))
