"""Measure how long a hand takes at the normal speed, on a simulated clock, here and at an earlier commit.

Both play the same games, move for move, and nobody takes any time to think. Needs offscreen OpenGL.
"""

import argparse
import json
import pickle
import subprocess
import sys
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from game.bots import Bot, make_bot
from game.client.platform.window import open_window
from game.client.table.mode import Mode
from game.client.table.screen import TableScreen
from game.engine import Action, Phase, View, apply, new_game, view_for
from game.profile.setup import Setup
from game.tables.local import LocalTable
from tools.harness.positions import fresh
from tools.harness.release import checked_out
from tools.harness.rig import Rig

BEFORE_THE_MOMENTS = "36862bd"
MOST_GROWTH = 0.05
Moves = dict[str, Action]


def _position(view: View) -> str:
    counts = len(view.bids_placed), len(view.passed), len(view.tricks)
    return f"{view.hand_number} {view.seat} {counts} {view.hand is None}"


class Scripted(Bot):
    """Makes the moves of a game that has been played already."""

    def __init__(self, moves: Moves) -> None:
        self._moves = moves

    def act(self, view: View, cancelled: object = None) -> Action:
        return self._moves[_position(view)]


def _moves(seed: int) -> Moves:
    record, bot, moves = fresh(seed=seed), make_bot("standard", seed), {}
    state = new_game(record.rules, record.start)
    while state.phase is not Phase.GAME_OVER:
        if state.turn:
            view = view_for(state, state.turn)
            action = moves[_position(view)] = bot.act(view)
            state, _ = apply(state, action)
        else:
            state, _ = apply(state, Setup.of(record).deal(state.rules, state.hand_number + 1))
    return moves


def _hands(rig: Rig, seed: int, bot: Scripted) -> list[float]:
    """The seconds from each deal of a game to its score sheet."""
    rig.ctx.show(TableScreen(rig.ctx, LocalTable(fresh(seed=seed), bot=lambda: bot)))
    session, seconds, dealt = rig.session, [], rig.ctx.clock.now
    while session.mode is not Mode.GAME_OVER:
        if session.mode is Mode.SCORE_SHEET:
            seconds.append(rig.ctx.clock.now - dealt)
            dealt = rig.ctx.clock.now
            session.leave_sheet()
        elif session.mode.asks_for_move:
            session.submit(bot.act(session.view))
        thinking = not rig.table.busy and not session.view.my_turn
        rig.step(0 if thinking else 1 / 30)
    return seconds


def _measure(games: list[Moves]) -> list[float]:
    with TemporaryDirectory() as home:
        rig = Rig(open_window((800, 360), offscreen=True), Path(home))
        seconds = [each for seed, moves in enumerate(games) for each in _hands(rig, seed, Scripted(moves))]
        rig.close()
    return seconds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=8)
    parser.add_argument("--before", default=BEFORE_THE_MOMENTS, metavar="COMMIT")
    parser.add_argument("--replay", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.replay:
        print(json.dumps(_measure(pickle.load(sys.stdin.buffer))))
        return 0
    games = [_moves(seed) for seed in range(max(1, args.games))]
    with checked_out(args.before) as release:
        command = release.python(Path(__file__).read_text(), "--replay")
        done = subprocess.run(command, input=pickle.dumps(games), capture_output=True)
    if done.returncode:
        sys.exit(done.stderr.decode())
    before, now = json.loads(done.stdout.splitlines()[-1]), _measure(games)
    growth, most = mean(now) / mean(before) - 1, max(a / b for a, b in zip(now, before, strict=True)) - 1
    print(f"{len(now)} hands: {mean(now):.1f} s against {mean(before):.1f} s, {growth:+.1%}")
    print(f"The hand that grew most: {most:+.1%}")
    return int(most > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
