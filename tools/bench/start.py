"""Runs `spades` itself, and prints when its first frame is on the screen."""

from __future__ import annotations

import json
import time

from game.cli import main
from game.client.app import App

if __name__ == "__main__":
    step = App.step

    def first_step(app: App) -> None:
        step(app)
        if ctx.frames.drawn and ctx.stack.targets:
            print(json.dumps({"ready": time.time()}))
            ctx.quit()

    App.step = first_step  # type: ignore[method-assign, assignment]
    main([])
