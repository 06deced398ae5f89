"""A private desktop, whose front window is seen and touched from outside."""

from __future__ import annotations

import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageStat
from Xlib import XK, X
from Xlib.display import Display
from Xlib.error import XError
from Xlib.ext import xtest

from tools.dist.assertions import wait_for
from tools.dist.stage import CannotBuild
from tools.harness.xvfb import private_display

SIZE = (800, 360)
WINDOW = f"{SIZE[0]}x{SIZE[1]}"


class Monitor:
    """Takes pictures of a private X display's focused window, and sends it taps and keys. The window is of `SIZE`."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._display = Display(name)
        self._root = self._display.screen().root

    def close(self) -> None:
        self._display.close()

    def hint(self, name: str) -> Any:
        """What the window manager says of the desktop, such as `_NET_CLIENT_LIST`."""
        found = self._root.get_full_property(self._display.get_atom(name), X.AnyPropertyType)
        return list(found.value) if found else []

    def _corner(self) -> tuple[int, int] | None:
        for front in filter(None, self.hint("_NET_ACTIVE_WINDOW")):
            with suppress(XError):  # it has just closed
                corner = self._root.translate_coords(front, 0, 0)
                return corner.x, corner.y
        return None

    def picture(self) -> Image.Image:
        if corner := self._corner():
            pixels = self._root.get_image(*corner, *SIZE, X.ZPixmap, 0xFFFFFFFF).data
            return Image.frombytes("RGB", SIZE, pixels, "raw", "BGRX")
        return Image.new("RGB", SIZE)

    def wait_for_felt(self) -> None:
        wait_for("the felt", lambda: shares(self.picture())[0] > 0.2)
        time.sleep(2)

    def change_screen(self, act: Callable[[], None]) -> None:
        """Do something, and wait until it has brought another screen."""
        before = self.picture()
        act()
        wait_for("the next screen", lambda: difference(before, self.picture()) > 12)
        time.sleep(1)

    def tap(self, x: float, y: float) -> None:
        left, top = self._corner() or (0, 0)
        xtest.fake_input(self._display, X.MotionNotify, x=left + round(x), y=top + round(y))
        self._press_and_release((X.ButtonPress, X.ButtonRelease), 1)

    def key(self, name: str) -> None:
        self._press_and_release((X.KeyPress, X.KeyRelease), self._display.keysym_to_keycode(XK.string_to_keysym(name)))

    def _press_and_release(self, events: tuple[int, int], detail: int) -> None:
        for event in events:
            xtest.fake_input(self._display, event, detail)
            self._display.sync()
            time.sleep(0.1)


@contextmanager
def private_desktop(home: Path) -> Iterator[Monitor]:
    """A display with a window manager, without which Wine gives no window the keyboard."""
    manager = shutil.which("openbox")
    if not manager or not shutil.which("Xvfb"):
        raise CannotBuild("the trials need Linux with Xvfb and openbox")
    with private_display("1280x720") as name, closing(Monitor(name)) as monitor:
        settings = {"DISPLAY": name, "HOME": str(home)}
        with subprocess.Popen([manager], env=settings, stdout=DEVNULL, stderr=DEVNULL) as process:
            try:
                wait_for("the window manager", lambda: monitor.hint("_NET_SUPPORTING_WM_CHECK"))
                yield monitor
            finally:
                process.kill()


def difference(one: Image.Image, other: Image.Image) -> float:
    """How unlike two pictures are: the mean difference of a pixel, summed over its channels."""
    return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def shares(picture: Image.Image) -> tuple[float, float]:
    """How much of a picture is green like the felt, and how much is pale like cards and text."""
    pixels: NDArray[np.int16] = np.asarray(picture.convert("RGB"), np.int16)
    red, green, blue = np.moveaxis(pixels, 2, 0)
    return float(((green > red + 15) & (green > blue + 5)).mean()), float((pixels.min(axis=2) > 190).mean())
