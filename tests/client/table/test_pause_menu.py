"""The pause menu, and the screens that it leads to."""

from game.client.layout import atlas
from game.client.layout.metrics import Point
from game.client.learning.how_to_play import PAGES
from game.client.menus.title import TitleScreen
from game.client.table.feature import TableFeature, Tool
from game.client.table.features.menu import MenuButton
from game.client.table.mode import Mode
from game.client.table.screen import TableScreen
from game.engine import Phase, Rules, Team
from game.tables.local import LocalTable
from tests.client.test_title import press
from tools.harness.positions import fresh, my_turn, position


class Elsewhere:
    """A table with nothing of `Offline`."""

    def __init__(self, record):
        table = LocalTable(record)
        self.view, self.players, self.submit = table.view, table.players, table.submit
        self.poll, self.close = table.poll, table.close


def test_escape_pauses_the_bots_until_the_game_is_resumed(rig):
    rig.sit(position(my_turn), Mode.PLAYING)
    rig.play(rig.session.view.legal_cards[0])
    rig.key("escape")
    shown = rig.session.view
    rig.wait(3)
    assert "Paused" in rig.words and rig.session.view == shown
    rig.key("escape")
    rig.until(lambda: len(rig.session.view.tricks) > len(shown.tricks))


def test_finish_this_hand_plays_on_to_the_score_sheet(fingers):
    rig = fingers(speed="instant")
    rig.sit(position(lambda s: my_turn(s) and len(s.tricks) == 9), Mode.PLAYING)
    press(rig, "Menu", "Finish this hand for me")
    rig.reach(Mode.SCORE_SHEET)
    assert len(rig.session.view.history) == 1
    rig.key("escape")
    assert not rig.ctx.stack.targets["finish-hand"].enabled


def test_conceding_needs_a_confirmation_and_ends_the_saved_game(rig):
    rig.sit(position(my_turn), Mode.PLAYING)
    press(rig, "Menu", "Concede", "Play on")
    assert rig.session.table.view().phase is Phase.PLAYING
    press(rig, "Concede", "Concede")
    rig.reach(Mode.GAME_OVER)
    assert rig.session.view.winner is Team.EW
    rig.press("home")
    assert "play" in rig.ctx.stack.targets


def test_home_keeps_the_game_to_be_continued(rig):
    rig.sit(position(my_turn), Mode.PLAYING)
    view = rig.session.view
    press(rig, "Menu", "Home", "Continue")
    assert rig.session.view == view


def test_a_remote_table_has_its_companions_items_and_none_that_are_offline_only(rig):
    waved = []

    class Waver(TableFeature):
        def menu_items(self):
            return [Tool("Wave", "hand", lambda: waved.append(rig.ctx.stack.top))]

    rig.ctx.show(TableScreen(rig.ctx, Elsewhere(position(my_turn)), [MenuButton, Waver]))
    rig.press("menu")
    assert {"Finish this hand for me", "New game"}.isdisjoint(rig.ctx.stack.targets)
    rig.press("how-to-play")
    assert "play-a-guided-hand" not in rig.ctx.stack.targets
    press(rig, "Close", "Wave")
    assert waved == [rig.table]
    press(rig, "Menu", "Home", "Stay", "Home", "Go home")
    assert isinstance(rig.ctx.stack.top, TitleScreen)


def test_the_score_sheet_is_one_tap_from_the_end_and_opens_every_hand(rig):
    rig.sit(position(lambda s: s.winner and s.hand_number == 6, fresh(Rules(target=1000, hand_limit=6))))
    press(rig, "See the result", "Score sheet")
    history, seen = rig.session.view.history, []
    for _ in range(2):
        for name in [name for name in rig.ctx.stack.targets if name.startswith("Hand ")]:
            result = history[int(name.split()[1]) - 1]
            scores = {str(score).replace("-", "−") for score in result.scores_after.values()}
            assert scores <= set(rig.words)
            rig.press(name)
            assert scores | {name, "This hand"} <= set(rig.words)
            rig.press("all-hands")
            seen.append(result.number)
        rig.press("previous")
    assert seen == [3, 4, 5, 6, 1, 2]


def test_every_setting_is_saved_as_it_is_changed(fingers):
    rig = fingers()
    rig.ctx.navigator.go_home()
    press(rig, "Settings", "Card back: Red", "Four-colour deck", "Sort order: Low to high", "Spades: Right")
    press(rig, "Tab: Play", "Speed: Fast", "One click plays", "Play an only legal card")
    press(rig, "Tab: Display", "Quality: Low", "Reduced motion", "Tab: Sound", "Haptics", "Effects")
    track = rig.ctx.stack.targets["music"].rect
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
    press(rig, "Menu", "Settings", "Card back: Red", "Sort order: Low to high", "Spades: Right")
    assert rig.table.hand.cards == before[::-1]
    assert rig.ctx.stage.deck.back == atlas.BACKS["red"]
    assert not rig.session.table.undo_skips_forced
    press(rig, "Tab: Play", "Play an only legal card")
    rig.step()
    assert rig.session.table.undo_skips_forced


def test_only_a_window_is_offered_full_screen(fingers):
    for phone in (False, True):
        rig = fingers(phone=phone)
        rig.ctx.navigator.go_home()
        press(rig, "Settings", "Tab: Display")
        assert ("full-screen" in rig.ctx.stack.targets) is not phone


def test_enter_turns_through_how_to_play_to_the_guided_hand(rig):
    rig.ctx.navigator.go_home()
    rig.press("how-to-play")
    for page in PAGES:
        assert page.heading in rig.words
        rig.key("enter")
    rig.until(lambda: "Welcome to the table" in rig.words)
