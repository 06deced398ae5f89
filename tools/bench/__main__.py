"""Measure the game beside its baselines, in one run on one private display, and print the table. Linux only."""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from game.client.shell.frames import REPAINT_SECONDS
from tools.harness.xvfb import private_display

STARTS, PLAY_SECONDS = 9, 45


class Row(NamedTuple):
    """One line of the table: a figure, its target, and whether that holds."""

    measure: str
    figure: str
    target: str
    holds: bool | None


def run(module: str, *words: object) -> dict[str, Any]:
    """Run one measuring process, with a player's folder of its own, and return its results."""
    with TemporaryDirectory() as home:
        command, started = [sys.executable, "-m", f"tools.bench.{module}", *map(str, words)], time.time()
        done = subprocess.run(command, env=os.environ | {"SPADES_HOME": home}, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return {"started": started, **json.loads(done.stdout.splitlines()[-1])}


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms"


def _tail(frames: list[float]) -> float:
    return quantiles(frames, n=100)[98] / median(frames)


def _tail_row(frames: list[float], plain_frames: list[float]) -> Row:
    ratio, plain = _tail(frames), _tail(plain_frames)
    figure = f"{ratio:.2f}x its median of {_ms(median(frames))} (plain window: {plain:.2f}x)"
    target = "at most 2x, or the plain window's"
    return Row("99th-percentile frame while cards move", figure, target, ratio <= max(2, plain))


def tail() -> Iterator[Row]:
    """Measure only the 99th-percentile frame, as `frames` does, in under a minute."""
    yield _tail_row(run("probe", "play", PLAY_SECONDS)["frames"], run("baseline", "plain", 200)["frames"])


def frames() -> Iterator[Row]:
    """Measure draw calls, frame times and peak memory."""
    # Short turns each, so that a machine whose speed drifts treats both alike.
    turns = [(run("baseline", "plain", 200), run("probe", "deal", 3)) for _ in range(3)]
    play, empty, before = run("probe", "play", PLAY_SECONDS), run("baseline", "empty", 30), turns[0][0]
    plain_frames = [seconds for baseline, _ in turns for seconds in baseline["frames"]]
    frame, python = (median(seconds for _, deal in turns for seconds in deal[key]) for key in ("frames", "python"))
    plain = median(plain_frames)
    calls = f"{play['card_calls']} with shadows; {play['calls']}"
    holds = play["card_calls"] <= 2 and play["calls"] <= 25
    yield Row("Draw calls for the cards; for a whole frame in play", calls, "1, and 1 for shadows; at most 25", holds)
    figure = f"{frame / plain:.2f}x ({_ms(frame)} against {_ms(plain)})"
    yield Row("Median frame during the deal", figure, "at most 2x", frame <= 2 * plain)
    figure = f"{python / plain:.0%} ({_ms(python)})"
    yield Row("Python time for a frame during the deal", figure, "at most 15%", python <= 0.15 * plain)
    yield _tail_row(play["frames"], plain_frames)
    figure = f"{median(play['playouts']):.0f} at the median, and {min(play['playouts'])} at least"
    yield Row("Playouts in an expert's decision", figure, "none", None)
    over_plain, over_empty = play["peak"] / before["peak"], play["peak"] / empty["peak"]
    figure = f"{over_plain:.2f}x the plain window, {over_empty:.2f}x an empty one ({play['peak'] / 1024:.0f} MB)"
    yield Row("Peak memory", figure, "at most 1.25x; 2.2x", over_plain <= 1.25 and over_empty <= 2.2)


def idle() -> Iterator[Row]:
    """Measure the response to a touch, and the CPU used while nothing moves."""
    result = run("probe", "idle", REPAINT_SECONDS)
    yield Row("Touch to visible response", f"{result['touch']} frame", "the next frame", result["touch"] == 1)
    thinking, hidden = result["cpu"]
    figure = f"{thinking:.1%}; {hidden:.1%}"
    yield Row("CPU while the player thinks; minimised", figure, "at most 5%; 1%", thinking <= 0.05 and hidden <= 0.01)


def start() -> Iterator[Row]:
    """Measure the time to the first frame."""
    pairs = [(run("start"), run("baseline", "empty", 0)) for _ in range(STARTS)]
    game, empty = (median(each["ready"] - each["started"] for each in runs) for runs in zip(*pairs, strict=True))
    figure = f"{game / empty:.2f}x an empty window ({game:.2f} s against {empty:.2f} s)"
    yield Row("Start to first interactive frame", figure, "at most 4x", game <= 4 * empty)


def soak() -> Iterator[Row]:
    """Measure what grows over many games."""
    before, after = run("probe", "soak", 50)["counts"]
    nodes, tasks, intervals = (late - early for early, late in zip(before[:3], after[:3], strict=True))
    growth = after[3] / before[3] - 1
    figure = f"{nodes} nodes, {tasks} tasks, {intervals} intervals; {growth:.1%} in memory"
    yield Row("Growth over 50 games", figure, "none; under 5%", max(nodes, tasks, intervals) <= 0 and growth < 0.05)


def review() -> Iterator[Row]:
    """Measure the wait for a six-hand game's review, and the frames of the game in which it is prepared."""
    result = run("probe", "review", 6)
    figure = f"{result['first']:.2f} s; {result['whole']:.2f} s"
    yield Row("End screen to a review's first finding; to all of it", figure, "at most 3 s; none", result["first"] <= 3)
    figure = f"{_tail(result['frames']):.2f}x its median of {_ms(median(result['frames']))}"
    yield Row("99th-percentile frame while cards move in that game", figure, "none", None)


def size() -> Iterator[Row]:
    """Measure the packed Linux build, if there is one."""
    packed = [path.stat().st_size / 1e6 for path in Path("dist").glob("*linux*") if path.is_file()]
    figure = f"{max(packed):.1f} MB" if packed else "not built: run `make dist`"
    yield Row("Packed Linux build, with the server", figure, "under 60 MB", max(packed) < 60 if packed else None)


def main() -> int:
    parts = {part.__name__: part for part in (frames, idle, start, soak, size, tail, review)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"only these of {', '.join(parts)}, which may repeat")
    chosen = parser.parse_args().parts or [name for name in parts if name not in ("tail", "review")]
    if unknown := set(chosen) - parts.keys():
        parser.error(f"no such part: {', '.join(unknown)}")
    missed = False
    with private_display("1280x720") as display:
        os.environ.update(DISPLAY=display, ALSOFT_DRIVERS="null", LIBGL_ALWAYS_SOFTWARE="1")
        print("| Measure | Figure | Target | Holds |\n|---|---|---|---|")
        for row in (row for name in chosen for row in parts[name]()):
            print("|", " | ".join([*row[:3], {True: "yes", False: "no", None: ""}[row.holds]]), "|", flush=True)
            missed |= row.holds is False
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
