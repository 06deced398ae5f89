"""Runs `spades` itself, and prints when its first frame is on the screen."""

from __future__ import annotations

import json
import time

from game.cli import main
from game.client.app import App

if __name__ == "__main__":
    run = App.run

    def run_to_first_frame(app: App) -> None:
        ctx, step = app.ctx, app.loop.step

        def checked_step() -> None:
            step()
            if ctx.frames.drawn and ctx.stack.targets:
                print(json.dumps({"ready": time.time()}))
                ctx.quit()

        app.loop.step = checked_step  # type: ignore[method-assign]
        run(app)

    App.run = run_to_first_frame  # type: ignore[method-assign, assignment]
    main([])
