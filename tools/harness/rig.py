"""Drives the real app on a clock of its own, for the gallery and for the tests."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, cast

from direct.interval.IntervalManager import ivalMgr
from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from panda3d.core import ClockObject, Filename

from game.client.app import App
from game.client.input.gestures import DOUBLE_TAP_SECONDS
from game.client.layout.fan import touch_point
from game.client.layout.metrics import Point
from game.client.offline.game import start_game
from game.client.table.mode import Mode
from game.client.table.screen import TableScreen
from game.client.table.session import TableSession
from game.engine import Card, Record
from game.profile import Profile

if TYPE_CHECKING:
    from game.client.platform.voice import Voice

FRAME = 1 / 30
PATIENCE = 60.0
REVIEW_PLAYOUTS = 100


class WrittenVoice:
    """Stands in for a voice, and keeps what it is given. It has finished at once, unless `speaking` is set."""

    fault = ""

    def __init__(self) -> None:
        self.speaking: bool | None = False
        self.messages: list[str] = []

    def speak(self, text: str, rate: float | None) -> None:
        self.messages.append(text)

    def stop(self, messages: int) -> None:
        self.speaking = self.speaking and False

    def close(self, *, wait: bool = True) -> None: ...

    def take(self) -> str:
        """All that has been said since this was last called."""
        said, self.messages = " ".join(self.messages), []
        return said


class Rig:
    """Runs the real app a frame at a time, and sends touches and keys straight to its screens. Points are in dp."""

    def __init__(self, base: ShowBase, folder: Path, *, phone: bool = False, speed: str | None = None) -> None:
        os.environ["SPADES_LISTEN"] = "127.0.0.1"  # a game hosted from a rig never reaches the network
        self.base, self.folder = base, folder
        self._clock = ClockObject.get_global_clock()
        self._clock.set_mode(ClockObject.M_slave)
        self.app = App(base, Profile(folder), phone=phone, speed=speed)
        self.ctx = self.app.ctx
        self.ctx.reviews.follows_play, self.ctx.reviews.playouts = False, REVIEW_PLAYOUTS
        self.rendering = False  # pixels are slow to make, so only a picture asks for them
        base.task_mgr.add(self._skip_rendering, "rig", sort=46)
        self.step()

    def _skip_rendering(self, task: Task) -> int:
        self.base.win.set_active(self.rendering)
        return Task.cont

    def close(self) -> None:
        self.app.close()
        self.app.leave_window()
        self.base.task_mgr.remove("rig")

    def step(self, seconds: float = FRAME) -> None:
        """Run one turn of the loop, this much later."""
        self._clock.set_frame_time(self._clock.get_frame_time() + seconds)
        # Shaders read the cards' poses afresh only in a frame with a new number.
        self._clock.set_frame_count(self._clock.get_frame_count() + 1)
        self.app.loop.step()

    def wait(self, seconds: float) -> None:
        """Let the game's time pass."""
        for _ in range(max(1, round(seconds / FRAME))):
            self.step()

    def until(self, condition: Callable[[], object], frame: float = FRAME) -> None:
        """Run until something is so. Bots, servers and analysis work in real time meanwhile."""
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"still waiting on {type(self.ctx.stack.top).__name__}, which says {self.words}")
            self.step(frame)
            time.sleep(0.001)

    def settle(self) -> None:
        """Run until nothing is moving. One motion's end may start another in the next frame."""

        def still() -> bool:
            if not ivalMgr.getNumIntervals():
                self.step(0)
            return not ivalMgr.getNumIntervals()

        self.step()
        self.until(still)

    def listen(self, **settings: object) -> WrittenVoice:
        """Turn speech on, with a voice that writes down what it is given."""
        voice = WrittenVoice()
        self.ctx.speech.open_voice = lambda: cast("Voice", voice)
        self.ctx.change_settings(speech="on", **settings)
        return voice

    def down(self, point: Point) -> None:
        self.app.loop.input.press(point)
        self.step()

    def move(self, point: Point) -> None:
        self.app.loop.input.move(point)
        self.step()

    def up(self, point: Point) -> None:
        self.app.loop.input.release(point)
        self.step()

    def key(self, name: str) -> None:
        """A key by Panda3D's name, such as `arrow_left`, `shift-tab` or `control-v`."""
        self.app.loop.input.key(name)
        self.step()

    def type(self, text: str) -> None:
        for letter in text:
            self.app.loop.input.typed(letter)
        self.step()

    def tap(self, point: Point) -> None:
        self.down(point)
        self.up(point)

    def press(self, id: str) -> None:
        """Wait for the target with this id, and tap it as a tap of its own."""
        self.until(lambda: id in self.ctx.stack.targets)
        self.step(DOUBLE_TAP_SECONDS)
        self.tap(self.ctx.stack.targets[id].rect.centre)

    @property
    def words(self) -> list[str]:
        """The top screen's text."""
        return [label.text for label in self.ctx.stack.ui.labels] if self.ctx.stack.ui else []

    @property
    def table(self) -> TableScreen:
        """The topmost table screen."""
        return next(screen for screen in reversed(self.ctx.stack.screens) if isinstance(screen, TableScreen))

    @property
    def session(self) -> TableSession:
        return self.table.session

    def sit(self, record: Record, mode: Mode | None = None) -> None:
        """Start a local game at a record's last position, and run until the table is in `mode`."""
        start_game(self.ctx, record)
        self.step()
        if mode:
            self.reach(mode)

    def reach(self, *modes: Mode) -> None:
        """Run until the table is in one of these modes, and nothing is moving."""
        self.until(lambda: self.session.mode in modes)
        self.settle()

    def point_of(self, card: Card) -> Point:
        """Where a finger touches a card in the hand."""
        cards = self.table.hand.cards
        return touch_point(self.ctx.layout, len(cards), cards.index(card))

    def play(self, card: Card) -> None:
        """Double-tap a card."""
        self.step(DOUBLE_TAP_SECONDS)
        point = self.point_of(card)
        if card not in self.ctx.stage.piles.raised:
            self.tap(point)
        self.tap(point)

    def picture(self, path: Path) -> None:
        """Save a screenshot."""
        self.rendering = True
        self.step(0)
        self.step(0)
        self.rendering = False
        if not self.base.win.save_screenshot(Filename.from_os_specific(str(path))):
            raise OSError(f"cannot write {path}")
