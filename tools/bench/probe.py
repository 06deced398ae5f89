"""Measures the game from inside its own loop, with sound and saves on.

Usage: python -m tools.bench.probe deal|play|idle|soak|review AMOUNT. Prints one line of JSON.
"""

from __future__ import annotations

import argparse
import gc
import json
import resource
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, cast

from direct.interval.IntervalManager import ivalMgr
from direct.task.Task import Task
from panda3d.core import GeomNode, GraphicsWindow, NodePath
from Xlib import X
from Xlib.display import Display
from Xlib.ext import xtest

from game.bots import make_bot
from game.bots.expert import bot as expert
from game.bots.expert.search import Budget, Option, search
from game.cli.window import run_window
from game.client.app import App
from game.client.layout.fan import touch_point
from game.client.navigation import Navigation
from game.client.offline.game import start_game
from game.client.review.screen import ReviewScreen
from game.client.shell.frames import AMBIENT_SECONDS
from game.client.table.mode import Mode
from game.client.table.screen import TableScreen
from game.client.table.session import TableSession
from game.engine import Rules
from game.engine.options import MOST_POINTS
from game.profile import Profile
from game.profile.folder import player_folder
from game.tables.local import new_record

Script = Iterator[None]  # one step between each two turns of the loop

THINKING_SECONDS = 0.7  # of a quick player, at each move and score sheet


def draw_calls(*roots: NodePath) -> int:
    """Count the draw calls under these nodes: one for each Geom that is not hidden."""
    found = [path for root in roots for path in root.find_all_matches("**/+GeomNode") if not path.is_hidden()]
    return sum(node.get_num_geoms() for path in found if isinstance(node := path.node(), GeomNode))


def _resident_kb() -> int:
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() // 1024


def _count_playouts() -> list[int]:
    """A list that gains the playouts of each of the expert's searches that runs until its time is up."""
    counts: list[int] = []

    def counted(options: Sequence[Option], layouts: Iterator[list[int]], budget: Budget) -> None:
        search(options, layouts, budget)
        if budget.deadline and time.perf_counter() >= budget.deadline:
            counts.append(sum(len(option.results) for option in options))

    vars(expert)["search"] = counted
    return counts


class Probe:
    """Plays the game from a script that runs between turns of the frame loop, and times each turn."""

    def __init__(self, app: App) -> None:
        self.app, self.ctx = app, app.ctx
        self.results: dict[str, Any] = {}
        self.frame: float | None = None  # the last turn's length, if it drew
        self.python = self._rendering = 0.0
        self._player = make_bot("standard", 1)
        app.base.task_mgr.add(self._mark, "before drawing", sort=49)
        app.base.task_mgr.add(self._mark, "after drawing", sort=51)

    def _mark(self, task: Task) -> int:
        self._rendering = time.perf_counter() - self._rendering
        return Task.cont

    def drive(self, script: Script) -> None:
        """Advance the script after each turn of the loop, and quit when it ends."""
        step = self.app.loop.step

        def timed_step() -> None:
            drawn, self._rendering, started = self.ctx.frames.drawn, 0.0, time.perf_counter()
            step()
            took = time.perf_counter() - started
            self.frame, self.python = took if self.ctx.frames.drawn > drawn else None, took - self._rendering
            if next(script, True):
                self.ctx.quit()

        self.app.loop.step = timed_step  # type: ignore[method-assign]

    @property
    def table(self) -> TableScreen:
        return next(screen for screen in self.ctx.stack.screens if isinstance(screen, TableScreen))

    @property
    def session(self) -> TableSession:
        return self.table.session

    def new_game(self, level: str, seed: int | None = None) -> None:
        start_game(self.ctx, new_record(Rules(), partner=level, opponents=level, seed=seed))

    def answer(self) -> None:
        """Do at once whatever the table is asking of the player."""
        if self.session.mode is Mode.SCORE_SHEET:
            self.session.leave_sheet()
        elif self.session.mode.asks_for_move:
            self.session.submit(self._player.act(self.session.view))

    def wait(self, seconds: float) -> Script:
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            yield

    def deal(self, deals: int) -> Script:
        """Time the frames of so many deals."""
        frames, python = [], []
        for seed in range(deals):
            self.new_game("standard", seed)
            yield
            while self.ctx.stage.piles.dealing:
                if self.frame:
                    frames.append(self.frame)
                    python.append(self.python)
                yield
        self.results = {"frames": frames, "python": python}

    def play(self, seconds: int) -> Script:
        """Time the frames in which cards move, against three experts with their real time budget."""
        frames, calls, card_calls, base = [], 0, 0, self.app.base
        backdrop = [self.ctx.stage.backdrop.root] if self.ctx.stage.backdrop else []
        playouts = _count_playouts()
        self.new_game("expert")
        for _ in self.wait(seconds):
            if self.frame and any(sprite.moving for sprite in self.ctx.stage.deck.sprites):
                frames.append(self.frame)
                calls = max(calls, draw_calls(base.render, base.render2d, *backdrop))
                card_calls = max(card_calls, draw_calls(base.render.find("**/cards")))
            self.answer()
            yield
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        self.results = {"frames": frames, "calls": calls, "card_calls": card_calls, "peak": peak, "playouts": playouts}

    def _cpu_share(self, seconds: float) -> Iterator[None]:
        cpu, wall = time.process_time(), time.monotonic()
        yield from self.wait(seconds)
        self.results.setdefault("cpu", []).append((time.process_time() - cpu) / (time.monotonic() - wall))

    def idle(self, seconds: int) -> Script:
        """Measure the CPU used while waiting and while minimised, and the frames that a touch takes to show."""
        ctx, display = self.ctx, Display()
        self.new_game("standard", 1)
        while self.session.mode is not Mode.PLAYING:
            self.answer()
            yield
        yield from self.wait(AMBIENT_SECONDS + 1)
        yield from self._cpu_share(seconds)

        # With the avatars held still, any change in the picture is the hand's answer to the touch.
        ctx.stage.avatars.bob = lambda now, strength: None  # type: ignore[method-assign]
        handle = cast(GraphicsWindow, self.app.base.win).get_window_handle()
        window = display.create_resource_object("window", handle.get_int_handle())

        def picture() -> object:
            return window.get_image(0, 500, 1280, 220, X.ZPixmap, 0xFFFFFF).data

        before, corner, turns = picture(), window.get_geometry(), 0
        x, y = (round(dp * ctx.metrics.scale) for dp in touch_point(ctx.layout, len(self.table.hand.cards), 3))
        xtest.fake_input(display, X.MotionNotify, x=corner.x + x, y=corner.y + y)
        xtest.fake_input(display, X.ButtonPress, 1)
        display.sync()
        while picture() == before and turns < 60:
            turns += 1
            yield
        self.results["touch"] = turns
        xtest.fake_input(display, X.ButtonRelease, 1)

        window.unmap()  # what a window manager does to minimise it
        display.sync()
        yield from self.wait(2)
        if not ctx.frames.hidden:
            raise RuntimeError("the game did not notice that it was minimised")
        yield from self._cpu_share(seconds)

    def review(self, hands: int) -> Script:
        """Play so many hands briskly, press Review as soon as the end screen offers it, and time what it shows."""
        ctx, frames, asked = self.ctx, [], time.monotonic()
        ctx.clock.speed = "fast"
        start_game(ctx, new_record(Rules(target=MOST_POINTS, lose_at=None, hand_limit=hands)))
        while self.session.mode is not Mode.GAME_OVER:
            if self.frame and any(sprite.moving for sprite in ctx.stage.deck.sprites):
                frames.append(self.frame)
            if self.session.mode is Mode.WAITING:
                asked = time.monotonic()
            elif time.monotonic() > asked + THINKING_SECONDS:
                ctx.frames.wake(ctx.clock.now)  # as a touch would
                self.answer()
            yield
        ended = time.monotonic()
        while not isinstance(screen := ctx.stack.top, ReviewScreen):
            if target := ctx.stack.targets.get("review-game"):
                self.app.loop.input.press(target.rect.centre)
                self.app.loop.input.release(target.rect.centre)
            yield
        self.results = {"frames": frames}
        while "whole" not in self.results:
            yield
            if screen.session.moments or screen.session.review.complete:
                self.results.setdefault("first", time.monotonic() - ended)
            if screen.session.review.complete:
                self.results["whole"] = time.monotonic() - ended

    def soak(self, games: int) -> Script:
        """Count what grows over whole games, at instant speed and with no sleep, drawing one frame in fifty."""
        ctx, base, counts = self.ctx, self.app.base, []
        ctx.clock.speed, due, turns = "instant", ctx.frames.due, iter(range(1 << 60))

        def seldom(now: float, *, ambient: bool) -> bool:
            return next(turns) % 50 == 0 and due(now, ambient=ambient)

        ctx.frames.due = seldom  # type: ignore[method-assign]
        ctx.frames.period = lambda now: 0.0002  # type: ignore[method-assign]
        warm_up = 5
        for game in range(1, warm_up + games + 1):
            self.new_game("standard", game)
            while self.session.mode is not Mode.GAME_OVER:
                self.answer()
                yield
            if game in (warm_up, warm_up + games):
                ctx.navigator.go_home()
                yield from self.wait(1)
                gc.collect()
                nodes = sum(len(root.find_all_matches("**")) for root in (base.render, base.render2d))
                counts.append([nodes, len(base.task_mgr.getAllTasks()), ivalMgr.getNumIntervals(), _resident_kb()])
        self.results = {"counts": counts}


def main(name: str, amount: int) -> None:
    probes, run = [], App.run

    def run_probed(app: App) -> None:
        probes.append(probe := Probe(app))
        script: Callable[[int], Script] = getattr(probe, name)
        probe.drive(script(amount))
        run(app)

    App.run = run_probed  # type: ignore[method-assign, assignment]
    profile = Profile(player_folder())
    profile.change(speech="off")  # a screen reader that happens to be running would turn it on
    run_window(argparse.Namespace(size=(1280, 720)), profile, Navigation.go_home)
    print(json.dumps(probes[0].results))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
