"""The menus as they are heard."""

import os

import pytest

from game.client.platform.screen_reader import has_process
from game.client.shell.dialog import Dialog
from game.client.shell.screen import Screen
from game.client.shell.speech import SPEECH_OFF, SPEECH_ON
from game.client.widgets import controls
from tests.client.speech.listener import Listener
from tools.harness.rig import WrittenVoice


@pytest.fixture
def player(rig):
    rig.ctx.navigator.go_home()
    listener = Listener(rig, rig.listen().take)
    assert listener.hear() == f"{SPEECH_ON} Spades. Play, button."
    return listener


def test_a_rule_is_changed_by_ear(player):
    player.find("^New game, button")
    assert player.press("enter").startswith("New game. ")
    player.find("^House rules, button", "arrow_up")
    player.press("enter")
    player.find("^Bidding: Nil, tab")
    assert "Nil: less, button, 50." in player.press("enter", "button")
    assert player.press("arrow_down") == "Nil: more, button, 50."
    assert player.press("enter").startswith("75. ")
    assert player.press("escape").startswith("New game. ")


def test_a_dialog_is_read_whole_and_the_screen_beneath_is_only_named(player):
    player.rig.ctx.stack.push(Dialog(player.rig.ctx, "Could not join", words := "Nothing answers there. " * 6))
    assert player.hear() == f"Could not join. {words}OK, button."
    assert player.press("arrow_up") == words.strip()
    assert player.press("enter") == "Spades. Play, button."


def test_typing_is_echoed_and_speechs_letters_are_only_letters_in_a_field(player):
    rig = player.rig
    rig.ctx.navigator.open_online()
    player.find("^Set your name")
    assert player.press("enter").endswith("Name, text field, empty.")
    rig.type("r.?")
    assert player.hear() == "r. dot. question mark."
    assert player.press("backspace") == "question mark deleted."
    assert player.press("arrow_left") == "dot."
    assert player.press("f3").endswith("Name, text field, r.")


def test_new_text_is_read_as_it_appears_but_a_countdown_only_once(player):
    class Counting(Screen):
        lines = ("Waiting", "10 seconds")

        def draw(self, ui):
            room = controls.sheet(ui, "Table", 300, 200)
            for n, line in enumerate(self.lines):
                ui.text(line, room.x, room.y + 30 * n)

    player.rig.ctx.stack.push(screen := Counting(player.rig.ctx))
    assert player.hear() == "Table. Waiting. 10 seconds."
    screen.lines = ("Mei is here", "9 seconds")
    screen.refresh()
    assert player.hear() == "Mei is here."


def test_one_key_turns_speech_off_and_on_and_another_lists_the_keys(player):
    assert player.press("f2") == SPEECH_OFF
    assert player.rig.ctx.settings.speech == "off"
    assert player.press("f2").startswith(f"{SPEECH_ON} Spades.")
    assert "W: Whose turn it is." in player.press("f1")
    player.rig.type("?")
    assert player.hear().startswith("Spades.")


@pytest.mark.parametrize(("setting", "on"), [("auto", True), ("off", False)])
def test_a_running_screen_reader_turns_speech_on_unless_the_player_has_turned_it_off(rig, setting, on):
    speech = rig.ctx.speech
    speech.open_voice = WrittenVoice
    rig.ctx.change_settings(speech=setting)
    assert not speech.on
    speech.reader_running = True
    rig.ctx.apply_settings()
    assert speech.on is on


def test_only_the_players_own_orca_counts(tmp_path):
    for number, name in (("7", "orca\n"), ("8", "orcas\n"), ("self", "jaws\n")):
        (tmp_path / number).mkdir()
        (tmp_path / number / "comm").write_bytes(name.encode())
    (tmp_path / "9").mkdir()
    user = os.stat(tmp_path).st_uid
    assert has_process("orca", user, tmp_path)
    assert not has_process("orca", user + 1, tmp_path) and not has_process("jaws", user, tmp_path)
