"""Finding out whether this is an Android phone, and following its cut-outs."""

from __future__ import annotations

import logging
import sys
from collections.abc import Callable

from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task

from game.client.platform.game_window import GameWindow
from game.client.platform.haptics import Haptics

# Turning the phone end for end moves its cut-out, and Panda3D tells of no change, as the size is the same.
_POLL_SECONDS = 0.5
log = logging.getLogger(__name__)


def present() -> bool:
    """Whether the game is running on Android."""
    return hasattr(sys, "getandroidapilevel")


def follow_activity(base: ShowBase, window: GameWindow, hidden: Callable[[], bool]) -> Haptics | None:
    """Keep the window's insets up to date, and return the phone's motor. None if Java cannot be reached."""
    try:
        from game.client.platform.android_activity import Activity

        activity = Activity()
    except (ImportError, OSError, AttributeError) as error:
        log.warning("No vibration, and no room kept for cut-outs: %s", error)
        return None

    def read_insets(task: Task | None = None) -> int:
        if not hidden():
            window.insets = activity.insets() or window.insets
        return Task.again

    read_insets()
    base.task_mgr.do_method_later(_POLL_SECONDS, read_insets, "insets")
    return activity
