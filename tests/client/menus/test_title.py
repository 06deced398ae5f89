"""The title screen, and setting up a game from it."""

import subprocess
import sys

from game.client.menus.title import TitleScreen
from game.client.rules.picker import RulesPicker
from game.engine import NAMED_GAMES, Rules
from game.profile.setup import Setup
from tools.harness.positions import fresh, my_turn, position


def press(rig, *names):
    for name in names:
        rig.press(name)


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
    assert "play" in rig.ctx.stack.targets and "new-to-spades" not in rig.ctx.stack.targets


def test_each_button_opens_a_screen_that_escape_leaves(rig):
    rig.ctx.navigator.go_home()
    for name in ("Rules", "New game", "Play with friends", "Daily deal", "Statistics", "How to play", "Settings"):
        rig.press(name)
        assert not isinstance(rig.ctx.stack.top, TitleScreen), name
        rig.key("escape")
        assert isinstance(rig.ctx.stack.top, TitleScreen), name
    rig.key("escape")
    assert isinstance(rig.ctx.stack.top, TitleScreen)
    assert any(sprite.visible for sprite in rig.ctx.stage.deck.sprites)


def test_the_title_loads_none_of_the_screens_behind_it():
    code = "import sys, game.client.menus.title; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    behind = ("pause", "new_game", "settings", "how_to_play", "daily", "statistics")
    unwanted = {f"game.client.screens.{name}" for name in behind} | {"game.client.online", "game.client.tutorial"}
    assert "game.client.menus.title" in loaded
    assert unwanted.isdisjoint(loaded)


def test_a_new_game_has_the_chosen_game_length_and_levels(rig):
    rig.ctx.navigator.go_home()
    press(rig, "New game", "Mirror", "Play to: more", "Hand limit: more", "Partner: less", "Opponents: less", "Deal")
    record = rig.session.offline.record()
    assert record.rules == rig.ctx.settings.rules == Rules(bid_style="mirror", target=300, hand_limit=1)
    assert (Setup.of(record).partner, Setup.of(record).opponents) == ("standard", "beginner")
    assert rig.ctx.settings.own_mix is None


def test_a_game_in_progress_is_replaced_only_when_the_player_says_so(rig):
    saved = position(my_turn)
    rig.ctx.profile.save_game(saved)
    rig.ctx.navigator.go_home()
    press(rig, "New game", "Jokers", "Deal", "Keep it")
    assert rig.ctx.profile.load_game().hands == saved.hands
    press(rig, "Deal", "Replace it")
    assert rig.ctx.profile.load_game().rules == NAMED_GAMES["Jokers"]


def test_an_own_mix_is_remembered_after_a_restart(fingers):
    rig, chosen = fingers(), []
    rig.ctx.show(RulesPicker(rig.ctx, Rules(), chosen.append))
    press(rig, "Your own mix", "Ten for 200: Yes", "Tab: Cards", "Deck: Jokers", "Done", "Use these rules")
    rig = fingers()
    rig.ctx.show(RulesPicker(rig.ctx, NAMED_GAMES["Whiz"], chosen.append))
    press(rig, "Your own mix", "Use these rules")
    assert chosen == [Rules(ten_for_200=True, deck="jokers")] * 2


def test_a_refused_mix_cannot_be_chosen_and_says_why(rig):
    picker = RulesPicker(rig.ctx, NAMED_GAMES["Suicide"], print)
    rig.ctx.show(picker)
    press(rig, "House rules", "Tab: Bidding")
    for name in ("Sealed bids: Yes", "The contract: Team total", "Least team bid: more"):
        press(rig, "Tab: Bidding", name)
        assert not rig.ctx.stack.targets[name].enabled
        assert picker.rules == NAMED_GAMES["Suicide"]
        assert "Not with “Style of bidding: Suicide”" in " ".join(rig.words)
    press(rig, "Style of bidding: Free", "Sealed bids: Yes")
    assert picker.rules == Rules(sealed_bids=True)


def test_a_number_from_the_command_line_is_shown_and_steps_to_its_neighbour(rig):
    picker = RulesPicker(rig.ctx, Rules(target=321), print)
    rig.ctx.show(picker)
    rig.step()
    assert "321" in rig.words
    rig.press("play-to.more")
    assert picker.rules.target == 350
