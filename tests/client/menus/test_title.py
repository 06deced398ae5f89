"""The title screen."""

import subprocess
import sys
from importlib.util import find_spec

from game.client.menus.title import TitleScreen
from game.engine import NAMED_GAMES
from game.profile.setup import Setup
from tools.harness.positions import fresh, my_turn, position


def test_one_tap_starts_a_game_with_the_last_rules_and_an_expert_partner(rig):
    rig.ctx.change_settings(rules=NAMED_GAMES["Jokers"])
    rig.ctx.navigator.go_home()
    rig.press("play")
    record = rig.session.offline.record()
    assert record.rules == NAMED_GAMES["Jokers"]
    assert (Setup.of(record).partner, Setup.of(record).opponents) == ("expert", "standard")


def test_one_tap_continues_the_saved_game_whose_rules_are_named(rig):
    saved = position(lambda s: my_turn(s) and s.tricks, fresh(NAMED_GAMES["Whiz"]))
    rig.ctx.profile.save_game(saved)
    rig.ctx.navigator.go_home()
    rig.step()
    assert "Whiz · to 250" in rig.words
    assert rig.ctx.stack.targets["play"].label == "Continue"
    rig.press("play")
    assert rig.session.offline.record().hands == saved.hands


def test_the_guided_hand_is_offered_until_a_game_has_been_started(rig):
    rig.ctx.navigator.go_home()
    rig.step()
    assert "new-to-spades" in rig.ctx.stack.targets
    rig.press("play")
    rig.ctx.stack.clear()
    rig.ctx.profile.shelve_game()
    rig.ctx.navigator.go_home()
    rig.step()
    assert rig.ctx.stack.targets["play"].label == "Play"
    assert "new-to-spades" not in rig.ctx.stack.targets


def test_each_button_opens_a_screen_that_escape_leaves(rig):
    rig.ctx.navigator.go_home()
    for name in (
        "rules",
        "new-game",
        "play-with-friends",
        "daily-deal",
        "practice",
        "statistics",
        "how-to-play",
        "settings",
    ):
        rig.press(name)
        assert not isinstance(rig.ctx.stack.top, TitleScreen), name
        rig.key("escape")
        assert isinstance(rig.ctx.stack.top, TitleScreen), name
    rig.key("escape")
    assert isinstance(rig.ctx.stack.top, TitleScreen)
    assert any(sprite.visible for sprite in rig.ctx.stage.deck.sprites)


def test_the_title_loads_none_of_the_screens_behind_it():
    code = "import sys, game.client.app, game.client.menus.title; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    behind = (
        "table.features.pause_menu",
        "offline.new_game",
        "offline.daily",
        "menus.settings",
        "learning",
        "history",
        "review",
        "online",
    )
    unwanted = {f"game.client.{name}" for name in behind}
    assert all(map(find_spec, unwanted))
    assert "game.client.menus.title" in loaded
    assert unwanted.isdisjoint(loaded)
