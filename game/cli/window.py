"""Opening the game's window, for every command that has one."""

from __future__ import annotations

import argparse
import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.cli import CommandError, add_speak_flag
from game.profile import Profile
from game.profile.settings import LEAST_WINDOW

if TYPE_CHECKING:
    from game.client.navigation import Navigation

SPEEDS = ("slow", "normal", "fast", "instant")
SMALLEST, LARGEST = LEAST_WINDOW, 8192


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,5})\s*[x×*]\s*(\d{1,5})\s*", text.lower())
    if not match:
        raise argparse.ArgumentTypeError(f"write a size like 1280x720, not {text!r}")
    size = int(match[1]), int(match[2])
    if max(size) < SMALLEST[0] or min(size) < SMALLEST[1] or max(size) > LARGEST:
        raise argparse.ArgumentTypeError(f"the window must be from {SMALLEST[0]}x{SMALLEST[1]} to {LARGEST}x{LARGEST}")
    return size


def add_window_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", type=_size, metavar="WxH", help="the window's size in pixels")
    parser.add_argument("--speed", choices=SPEEDS, help="the speed of play, for this run")
    add_speak_flag(parser)


def run_window(args: argparse.Namespace, profile: Profile, begin: Callable[[Navigation], object]) -> None:
    """Open the window, call `begin` to put a screen in it, and run until it closes."""
    from game.client.app import App
    from game.client.platform import android
    from game.client.platform.window import NoDisplay, open_window

    try:
        pixels, offscreen = getattr(args, "size", None), getattr(args, "offscreen", False)
        base = open_window(pixels or profile.settings.window_size, offscreen=offscreen, logical=not pixels)
        app = App(
            base,
            profile,
            speed=getattr(args, "speed", None),
            speak=getattr(args, "speak", False),
            phone=android.present(),
        )
        begin(app.navigation)
        app.run()
        base.destroy()
    except NoDisplay as error:
        if getattr(args, "offscreen", False):
            raise CommandError("Panda3D could load no renderer; on Debian or Ubuntu, install libx11-6.") from error
        raise CommandError(
            "there is no display to open a window on, but `make demo` plays a game without one and leaves pictures."
        ) from error
    except OSError as error:
        raise CommandError(str(error)) from error
    finally:
        profile.close()
