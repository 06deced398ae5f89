"""The pause menu, and the screens that it leads to."""

from game.client.layout import atlas
from game.client.layout.metrics import Point
from game.client.learning.how_to_play import PAGES
from game.client.menus.title import Title, show_title
from game.client.table.feature import Companion, Tool
from game.client.table.features.menu import MenuButton
from game.client.table.screen import TableScreen
from game.engine import Phase, Rules, Team
from game.tables.local import LocalTable
from tests.client.test_title import press
from tools.gallery.positions import fresh, my_turn, position


class Elsewhere:
    """A table with nothing of `Offline`."""

    def __init__(self, record):
        table = LocalTable(record)
        self.view, self.players, self.submit = table.view, table.players, table.submit
        self.poll, self.close = table.poll, table.close


def test_escape_pauses_the_bots_until_the_game_is_resumed(rig):
    rig.sit(position(my_turn), "Playing")
    rig.play(rig.table.view.legal_cards[0])
    rig.key("escape")
    shown = rig.table.view
    rig.wait(3)
    assert "Paused" in rig.words and rig.table.view == shown
    rig.key("escape")
    rig.until(lambda: len(rig.table.view.tricks) > len(shown.tricks))


def test_finish_this_hand_plays_on_to_the_score_sheet(fingers):
    rig = fingers(speed="instant")
    rig.sit(position(lambda s: my_turn(s) and len(s.tricks) == 9), "Playing")
    press(rig, "Menu", "Finish this hand for me")
    rig.reach("ScoreSheet")
    assert len(rig.table.view.history) == 1
    rig.key("escape")
    assert not rig.app.stack.targets["Finish this hand for me"].enabled


def test_conceding_needs_a_confirmation_and_ends_the_saved_game(rig):
    rig.sit(position(my_turn), "Playing")
    press(rig, "Menu", "Concede", "Play on")
    assert rig.table.table.view().phase is Phase.PLAYING
    press(rig, "Concede", "Concede")
    rig.reach("GameOver")
    assert rig.table.view.winner is Team.EW
    rig.press("Home")
    assert "Play" in rig.app.stack.targets


def test_home_keeps_the_game_to_be_continued(rig):
    rig.sit(position(my_turn), "Playing")
    view = rig.table.view
    press(rig, "Menu", "Home", "Continue")
    assert rig.table.view == view


def test_a_remote_table_has_its_companions_items_and_none_that_are_offline_only(rig):
    waved = []

    class Waver(Companion):
        def menu_items(self):
            return [Tool("Wave", "hand", lambda: waved.append(rig.app.stack.top))]

    rig.app.show(TableScreen(rig.app, Elsewhere(position(my_turn)), [MenuButton, Waver]))
    rig.press("Menu")
    assert {"Finish this hand for me", "New game"}.isdisjoint(rig.app.stack.targets)
    rig.press("How to play")
    assert "Play a guided hand" not in rig.app.stack.targets
    press(rig, "Close", "Wave")
    assert waved == [rig.table]
    press(rig, "Menu", "Home", "Stay", "Home", "Go home")
    assert isinstance(rig.app.stack.top, Title)


def test_the_score_sheet_is_one_tap_from_the_end_and_opens_every_hand(rig):
    rig.sit(position(lambda s: s.winner and s.hand_number == 6, fresh(Rules(target=1000, hand_limit=6))))
    press(rig, "See the result", "Score sheet")
    history, seen = rig.table.view.history, []
    for _ in range(2):
        for name in [name for name in rig.app.stack.targets if name.startswith("Hand ")]:
            result = history[int(name.split()[1]) - 1]
            scores = {str(score).replace("-", "−") for score in result.scores_after.values()}
            assert scores <= set(rig.words)
            rig.press(name)
            assert scores | {name, "This hand"} <= set(rig.words)
            rig.press("All hands")
            seen.append(result.number)
        rig.press("Previous")
    assert seen == [3, 4, 5, 6, 1, 2]


def test_every_setting_is_saved_as_it_is_changed(fingers):
    rig = fingers()
    show_title(rig.app)
    press(rig, "Settings", "Card back: Red", "Four-colour deck", "Sort order: Low to high", "Spades: Right")
    press(rig, "Tab: Play", "Speed: Fast", "One click plays", "Play an only legal card")
    press(rig, "Tab: Display", "Quality: Low", "Reduced motion", "Tab: Sound", "Haptics", "Effects")
    track = rig.app.stack.targets["Music"].rect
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
    settings = fingers().app.settings
    assert {key: getattr(settings, key) for key in wanted} == wanted


def test_settings_reach_the_table_at_once(rig):
    rig.sit(position(lambda s: my_turn(s) and len(s.legal_cards()) > 1), "Playing")
    before = rig.table.hand.cards
    press(rig, "Menu", "Settings", "Card back: Red", "Sort order: Low to high", "Spades: Right")
    assert rig.table.hand.cards == before[::-1]
    assert rig.app.stage.deck.back == atlas.BACKS["red"]
    assert not rig.table.table.undo_skips_forced
    press(rig, "Tab: Play", "Play an only legal card")
    rig.step()
    assert rig.table.table.undo_skips_forced


def test_only_a_window_is_offered_full_screen(fingers):
    for phone in (False, True):
        rig = fingers(phone=phone)
        show_title(rig.app)
        press(rig, "Settings", "Tab: Display")
        assert ("Full screen" in rig.app.stack.targets) is not phone


def test_enter_turns_through_how_to_play_to_the_guided_hand(rig):
    show_title(rig.app)
    rig.press("How to play")
    for page in PAGES:
        assert page.heading in rig.words
        rig.key("enter")
    rig.until(lambda: "Welcome to the table" in rig.words)
