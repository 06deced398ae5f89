"""What a long history costs at the start and on the statistics screen, beside replaying one game."""

from __future__ import annotations

import argparse
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from game.bots import make_bot
from game.coach.statistics import over_time, statistics
from game.engine import Phase, Record, apply, dump_record, load_record, replay, view_for
from game.profile import Profile
from game.profile.setup import Setup


def played_game() -> Record:
    """A whole game between standard bots."""
    record, bot = Record(), make_bot("standard")
    state = replay(record)
    while state.phase is not Phase.GAME_OVER:
        turn = state.turn
        action = bot.act(view_for(state, turn)) if turn else Setup(seed=1).deal(state.rules, state.hand_number + 1)
        state, record = apply(state, action)[0], record.then(action)
    return record


def cpu(work: Callable[[], object]) -> float:
    """The least CPU time, in seconds, of five runs of `work`."""
    times = []
    for _ in range(5):
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return min(times)


def open_statistics(folder: Path) -> None:
    """Do the work that opening the statistics screen needs."""
    with closing(Profile(folder)) as profile:
        games = profile.history.games()
        statistics(games)
        over_time(games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    args, game = parser.parse_args(), played_game()
    text = dump_record(game)
    with TemporaryDirectory() as full, TemporaryDirectory() as empty:
        with closing(Profile(Path(full))) as profile:
            for hour in range(args.games):
                date = datetime(2020, 1, 1) + timedelta(hours=hour)
                profile.finish_game(replace(game, extra={"date": date.isoformat()}))
        baseline = cpu(lambda: replay(load_record(text)))
        with closing(Profile(Path(empty))) as profile:
            save = cpu(lambda: profile.save_game(game))
        rows = {
            "Read and replay one game (the baseline)": baseline,
            "Save a game": save,
            "Open a profile with no history": cpu(lambda: Profile(Path(empty)).close()),
            f"Open a profile with {args.games} games": cpu(lambda: Profile(Path(full)).close()),
            f"Statistics and their chart over {args.games} games": cpu(lambda: open_statistics(Path(full))),
        }
    for label, seconds in rows.items():
        print(f"{label:<48}{seconds * 1000:8.1f} ms of CPU{seconds / baseline:8.2f} x")


if __name__ == "__main__":
    main()
