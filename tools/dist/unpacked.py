"""A Linux build unpacked as a player would have it, and its windows seen and touched from outside."""

from __future__ import annotations

import subprocess
import tarfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from Xlib import XK, X
from Xlib.display import Display
from Xlib.ext import xtest

SIZE = (800, 360)
SCREEN = f"{SIZE[0]}x{SIZE[1]}"
PATIENCE = 300
T = TypeVar("T")


class Failed(Exception):
    """A trial's finding."""


def expect(fact: object, otherwise: str) -> None:
    if not fact:
        raise Failed(otherwise)


def wait_for(what: str, condition: Callable[[], T | None], seconds: float = 90) -> T:
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        expect(time.monotonic() < deadline, f"gave up waiting for {what}")
        time.sleep(0.25)
    return found


class Copy:
    def __init__(self, archive: Path, scratch: Path, pictures: Path) -> None:
        self.scratch, self.pictures = scratch, pictures
        with tarfile.open(archive) as tar:
            tar.extractall(scratch / "Zoë's games", filter="data")
        self.folder = scratch / "Zoë's games" / "spades"
        self.program = str(self.folder / "spades")

    def home(self, player: str) -> Path:
        return self.scratch / player / ".local" / "share" / "spades"

    def environment(self, player: str, display: str = "") -> dict[str, str]:
        """No Python, nor any other program, is on its path."""
        settings = {"HOME": str(self.scratch / player), "PATH": str(self.scratch / "bin"), "ALSOFT_DRIVERS": "null"}
        return settings | {"SPADES_LISTEN": "127.0.0.1"} | ({"DISPLAY": display} if display else {})

    def run(self, *words: str, program: str = "", status: int = 0) -> str:
        """What a command prints, on either stream."""
        done = subprocess.run(
            [program or self.program, *words],
            env=self.environment("terminal"),
            cwd=self.scratch,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
            check=False,
        )
        expect(done.returncode == status, f"`{' '.join(words)}` ended with {done.returncode}: {done.stderr}")
        return done.stdout + done.stderr

    @contextmanager
    def start(self, player: str, *words: str, display: str = "") -> Iterator[subprocess.Popen[str]]:
        settings = self.environment(player, display)
        with subprocess.Popen(
            [self.program, *words], env=settings, cwd=self.scratch, stdin=PIPE, stdout=PIPE, stderr=PIPE, text=True
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    def complaints(self, player: str) -> list[str]:
        """All that a player's log holds but the line for each start."""
        lines = (self.home(player) / "spades.log").read_text(encoding="utf-8").splitlines()
        return [line for line in lines if " on linux " not in line]


class Monitor:
    """A display that one window fills."""

    def __init__(self, name: str) -> None:
        self._display = Display(name)

    def picture(self) -> Image.Image:
        pixels = self._display.screen().root.get_image(0, 0, *SIZE, X.ZPixmap, 0xFFFFFFFF).data
        return Image.frombytes("RGB", SIZE, pixels, "raw", "BGRX")

    def tap(self, x: float, y: float) -> None:
        xtest.fake_input(self._display, X.MotionNotify, x=round(x), y=round(y))
        self._strike((X.ButtonPress, X.ButtonRelease), 1)

    def key(self, name: str) -> None:
        self._strike((X.KeyPress, X.KeyRelease), self._display.keysym_to_keycode(XK.string_to_keysym(name)))

    def _strike(self, events: tuple[int, int], detail: int) -> None:
        for event in events:
            xtest.fake_input(self._display, event, detail)
            self._display.sync()
            time.sleep(0.1)


def shares(picture: Image.Image) -> tuple[float, float]:
    """How much of a picture is green like the felt, and how much is pale like cards and text."""
    pixels: NDArray[np.int16] = np.asarray(picture.convert("RGB"), np.int16)
    red, green, blue = np.moveaxis(pixels, 2, 0)
    return float(((green > red + 15) & (green > blue + 5)).mean()), float((pixels.min(axis=2) > 190).mean())
