"""Fitting the app to an Android phone."""

from __future__ import annotations

import logging
import sys
from typing import TYPE_CHECKING

from direct.task.Task import Task

if TYPE_CHECKING:
    from game.client.app import App

# Turning the phone end for end moves its cut-out, and Panda3D tells of no change, as the size is the same.
_LOOK_SECONDS = 0.5
log = logging.getLogger(__name__)


def present() -> bool:
    return hasattr(sys, "getandroidapilevel")


def fit(app: App) -> None:
    """Give the app the phone's motor, and keep it clear of cut-outs and bars. It plays on without either."""
    try:
        from game.client.platform.android_activity import Activity

        activity = Activity()
    except (ImportError, OSError, AttributeError) as error:
        log.warning("No vibration, and no room kept for cut-outs: %s", error)
        return
    app.haptics = activity

    def keep_clear(task: Task | None = None) -> int:
        if not app.frames.hidden:
            app.keep_clear(activity.insets() or app.insets)
        return Task.again

    keep_clear()
    app.base.task_mgr.do_method_later(_LOOK_SECONDS, keep_clear, "insets")
