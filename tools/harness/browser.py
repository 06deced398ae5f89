"""Phones for the tests and the tools: Playwright on the system's Chromium, with real touch events."""

from __future__ import annotations

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Locator, sync_playwright

# A home network's address is not a secure context, and 127.0.0.1 is one, which would hide what a phone lacks.
HOST = "spades.test"
PATIENCE_MS = 60_000
Point = tuple[float, float]


def chromium_path() -> str | None:
    """Where Chromium is installed, if it is."""
    return shutil.which("chromium") or shutil.which("google-chrome")


@contextmanager
def chromium(*addresses: str) -> Iterator[Browser]:
    """A headless Chromium in which `HOST` is this computer, and which reaches no other host but these addresses."""
    rules = [f"MAP {HOST} 127.0.0.1", "MAP * ~NOTFOUND", *(f"EXCLUDE {address}" for address in addresses)]
    flags = [f"--host-resolver-rules={', '.join(rules)}", "--no-proxy-server", "--disable-gpu"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=flags)
        try:
            yield browser
        finally:
            browser.close()


class Phone:
    """One person's browser, with storage of its own. `problems` gathers its script errors and policy violations."""

    def __init__(self, browser: Browser, server_url: str, size: tuple[int, int] = (390, 844), **options: Any) -> None:
        self.origin = f"http://{HOST}:{urlsplit(server_url).port}"
        self.problems: list[str] = []
        settings: dict[str, Any] = {"has_touch": True, "is_mobile": True} | options
        self.context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **settings)
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.problems.append(error.stack or error.message))
        self.page.on("console", lambda message: self._logged(message.type, message.text))
        self.devtools = self.context.new_cdp_session(self.page)

    def _logged(self, level: str, text: str) -> None:
        # A refusal or a dropped connection is the page's to explain, and Chromium logs each of them too.
        if level == "error" and not text.startswith(("Failed to load resource", "WebSocket connection")):
            self.problems.append(text)

    def open(self, path: str = "/") -> None:
        self.page.goto(self.origin + path)

    def tap(self, target: Locator | Point) -> None:
        """Touches a point, or an element once it is still and uncovered."""
        if isinstance(target, Locator):
            target.tap()
        else:
            self.page.touchscreen.tap(*target)

    def drag(self, start: Point, end: Point, steps: int = 6) -> None:
        """Moves one finger in a straight line, and lifts it."""
        self.touch("touchStart", start)
        for step in range(1, steps + 1):
            x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
            self.touch("touchMove", (x, y))
        self.touch("touchEnd")

    def touch(self, kind: str, *fingers: Point) -> None:
        points = [{"x": x, "y": y} for x, y in fingers]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.context.close()
