"""The settings screen."""

from game.client.layout import atlas
from game.client.layout.metrics import Point
from game.client.table.mode import Mode
from tests.client.actions import press
from tests.client.test_every_screen import faults
from tools.harness.positions import my_turn, position


def test_every_setting_is_saved_as_it_is_changed(fingers):
    rig = fingers()
    rig.ctx.navigator.go_home()
    press(rig, "settings", "card_back.red", "four_colour", "sort_order.low_first", "spades_side.right")
    press(rig, "tab.play", "speed.fast", "one_click", "auto_play_forced")
    press(rig, "tab.display", "quality.low", "reduced_motion", "tab.sound", "haptics", "effects_volume")
    track = rig.ctx.stack.targets["music_volume"].rect
    rig.down(track.centre)
    rig.move(end := Point(track.x - 30, track.cy))
    rig.up(end)
    wanted = {
        "card_back": "red",
        "four_colour": True,
        "sort_order": "low_first",
        "spades_side": "right",
        "speed": "fast",
        "one_click": True,
        "auto_play_forced": True,
        "quality": "low",
        "reduced_motion": True,
        "haptics": False,
        "effects_volume": 0.5,
        "music_volume": 0,
    }
    settings = fingers().ctx.settings
    assert {key: getattr(settings, key) for key in wanted} == wanted


def test_settings_reach_the_table_at_once(rig):
    rig.sit(position(lambda s: my_turn(s) and len(s.legal_cards()) > 1), Mode.PLAYING)
    before = rig.table.hand.cards
    press(rig, "menu", "settings", "card_back.red", "sort_order.low_first", "spades_side.right")
    assert rig.table.hand.cards == before[::-1]
    assert rig.ctx.stage.deck.back == atlas.BACKS["red"]
    assert not rig.session.table.undo_skips_forced
    press(rig, "tab.play", "auto_play_forced")
    rig.step()
    assert rig.session.table.undo_skips_forced


def test_a_phone_is_offered_neither_full_screen_nor_speech(fingers):
    for phone in (False, True):
        rig = fingers(phone=phone)
        rig.ctx.navigator.go_home()
        press(rig, "settings", "tab.display")
        assert ("full_screen" in rig.ctx.stack.targets) is not phone
        assert ("tab.speech" in rig.ctx.stack.targets) is not phone


def test_the_speech_tab_fits_a_small_window_in_larger_type(rig):
    rig.ctx.change_settings(large_type=True, high_contrast=True)
    rig.ctx.navigator.go_home()
    press(rig, "settings", "tab.speech")
    assert "Style" in rig.words and list(faults(rig)) == []
