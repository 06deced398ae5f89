from game.engine import SEATS
from game.server.games.serialization import dump_snapshot, load_snapshot
from tools.harness.api_client import Login
from tools.harness.stored_games import game_steps


def test_a_snapshot_restores_the_table_and_holds_only_the_current_hands_actions():
    for step in game_steps({seat: Login("", seat.value) for seat in SEATS}, hand=3):
        snapshot = dump_snapshot(step.after)
        assert load_snapshot(step.after.seq, snapshot) == step.after
        assert snapshot.count(" play ") <= 52
