"""Setting up a game against bots."""

from game.engine import NAMED_GAMES, Rules
from game.profile.setup import Setup
from tests.client.actions import press
from tools.harness.positions import my_turn, position


def test_a_new_game_has_the_chosen_game_length_and_levels(rig):
    rig.ctx.navigator.go_home()
    press(
        rig,
        "new-game",
        "game.mirror",
        "target.more",
        "hand_limit.more",
        "partner_level.less",
        "opponent_level.less",
        "confirm",
    )
    record = rig.session.offline.record()
    assert record.rules == rig.ctx.settings.rules == Rules(bid_style="mirror", target=300, hand_limit=1)
    assert (Setup.of(record).partner, Setup.of(record).opponents) == ("standard", "beginner")
    assert rig.ctx.settings.own_mix is None


def test_a_game_in_progress_is_replaced_only_when_the_player_says_so(rig):
    saved = position(my_turn)
    rig.ctx.profile.save_game(saved)
    rig.ctx.navigator.go_home()
    press(rig, "new-game", "game.jokers", "confirm", "keep-it")
    assert rig.ctx.profile.load_game().hands == saved.hands
    press(rig, "confirm", "replace-it")
    assert rig.ctx.profile.load_game().rules == NAMED_GAMES["Jokers"]
