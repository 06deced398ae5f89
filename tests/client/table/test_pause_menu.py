"""The pause menu, and the score sheet that it leads to."""

from game.client.input.command import Command
from game.client.menus.title import TitleScreen
from game.client.table.feature import TableFeature
from game.client.table.features.menu import MenuFeature
from game.client.table.mode import Mode
from game.client.table.screen import TableScreen
from game.engine import Phase, Rules, Team
from game.tables.local import LocalTable
from tests.client.actions import press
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
    press(rig, "menu", "finish-hand")
    rig.reach(Mode.SCORE_SHEET)
    assert len(rig.session.view.history) == 1
    rig.key("escape")
    assert not rig.ctx.stack.targets["finish-hand"].enabled


def test_conceding_needs_a_confirmation_and_ends_the_saved_game(rig):
    rig.sit(position(my_turn), Mode.PLAYING)
    press(rig, "menu", "concede", "play-on")
    assert rig.session.table.view().phase is Phase.PLAYING
    press(rig, "concede", "concede")
    rig.reach(Mode.GAME_OVER)
    assert rig.session.view.winner is Team.EW
    rig.press("home")
    assert rig.ctx.stack.targets["play"].label == "Play"


def test_home_keeps_the_game_to_be_continued(rig):
    rig.sit(position(my_turn), Mode.PLAYING)
    view = rig.session.view
    press(rig, "menu", "home")
    assert rig.ctx.stack.targets["play"].label == "Continue"
    rig.press("play")
    assert rig.session.view == view


def test_a_remote_table_has_its_features_items_and_none_that_are_offline_only(rig):
    waved = []

    class Waver(TableFeature):
        def menu_items(self):
            return [Command("wave", "Wave", "hand", lambda: waved.append(rig.ctx.stack.top))]

    rig.ctx.show(TableScreen(rig.ctx, Elsewhere(position(my_turn)), [MenuFeature, Waver]))
    rig.press("menu")
    assert {"finish-hand", "new-game"}.isdisjoint(rig.ctx.stack.targets)
    rig.press("how-to-play")
    assert "play-a-guided-hand" not in rig.ctx.stack.targets
    press(rig, "close", "wave")
    assert waved == [rig.table]
    press(rig, "menu", "home", "stay", "home", "go-home")
    assert isinstance(rig.ctx.stack.top, TitleScreen)


def test_the_score_sheet_is_one_tap_from_the_end_and_opens_every_hand(rig):
    rig.sit(position(lambda s: s.winner and s.hand_number == 6, fresh(Rules(target=1000, hand_limit=6))))
    press(rig, "go-on", "score-sheet")
    history, seen = rig.session.view.history, []
    for _ in range(2):
        for name in [name for name in rig.ctx.stack.targets if name.startswith("hand.")]:
            result = history[int(name.removeprefix("hand.")) - 1]
            scores = {str(score).replace("-", "−") for score in result.scores_after.values()}
            assert scores <= set(rig.words)
            rig.press(name)
            assert scores | {f"Hand {result.number}", "This hand"} <= set(rig.words)
            rig.press("all-hands")
            seen.append(result.number)
        rig.press("previous")
    assert seen == [3, 4, 5, 6, 1, 2]
