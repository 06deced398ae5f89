"""A person who plays on the browser page, by what it shows and nothing else."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Iterable
from typing import Any

from playwright.sync_api import Browser, Locator

from tools.harness.browser import PATIENCE_MS, Phone, Point

_UNPICKED = "[data-id=hand] .card:not(.raised) button"
# What to touch, in order, for each thing that the table can ask.
TOUCHES = {
    "blind": ["[data-id=see-cards]"],
    "bid": [".keypad [data-default]", "[data-id=bid]"],
    "pass": [_UNPICKED, _UNPICKED, "[data-id=pass]"],
    "card": ["[data-playable]", ".raised [data-playable]"],
    "sheet": ["[data-id=go-on]"],
}
# What the table asks now. The last card of a hand plays itself.
ASKS = """() => {
  const { asks = "" } = document.body.dataset;
  return asks === "card" && document.querySelectorAll("[data-card]").length < 2 ? "" : asks;
}"""
# Waits until all is loaded and nothing moves, but for what never stops. One animation's end may start another.
AT_REST = """async () => {
  await document.fonts.ready;
  await Promise.all([...document.images].map((image) => image.decode()));
  const moving = (each) => each.playState === "running" && each.effect.getComputedTiming().endTime < 3000;
  for (let still = 0; still < 2; still = document.getAnimations().some(moving) ? 0 : still + 1) {
    await new Promise(requestAnimationFrame);
  }
}"""
# The pauses of the playback are all under two seconds, and the waits for the network are all longer.
_SHORT_PAUSES = """{
  const later = setTimeout;
  window.setTimeout = (action, ms = 0) => later(action, ms < 2000 ? ms / 20 : ms);
}"""
_LISTEN = """addEventListener("DOMContentLoaded", () => {
  window.heard = [];
  const note = ({ addedNodes }) =>
    addedNodes.forEach(({ children }) => heard.push(...[...children].map((line) => line.textContent)));
  const region = document.querySelector("[role=log]");
  new MutationObserver((changes) => changes.forEach(note)).observe(region, { childList: true });
})"""


class PagePlayer(Phone):
    """A phone at the page. A `hurried` one has no sound or motion, and its pauses are twenty times shorter."""

    def __init__(
        self,
        browser: Browser,
        server_url: str,
        size: tuple[int, int] = (390, 844),
        *,
        hurried: bool = True,
        **options: Any,
    ) -> None:
        super().__init__(browser, server_url, size, **options)
        self._has_touch = options.get("has_touch", True)
        self.page.add_init_script(_LISTEN)
        if hurried:
            self.page.emulate_media(reduced_motion="reduce")
            self.page.add_init_script(_SHORT_PAUSES)
            self.page.add_init_script("""localStorage.spades ??= '{"sound": false}'""")

    def control(self, id: str) -> Locator:
        """The control with this id, in the topmost dialog if it is there."""
        return self.page.locator(f"[data-id={json.dumps(id)}]").last

    def press(self, *ids: str) -> None:
        for id in ids:
            self.use(self.control(id))

    def use(self, target: Locator) -> None:
        """Taps an element, or on a screen without touch clicks it."""
        if self._has_touch:
            target.tap()
        else:
            target.click()

    def arrive(self, name: str, code: str | None = None, portrait: int = 4) -> None:
        """Opens the page for the first time, by a table's link if there is a code, and gives a name."""
        self.open(f"/join/{code}" if code else "/")
        self.give_name(name, portrait)

    def give_name(self, name: str, portrait: int = 4) -> None:
        self.control("name").fill(name)
        self.press(f"portrait.{portrait}", "continue")
        self.page.wait_for_selector("body:not([data-screen=name])")

    def reach(self, screen: str) -> None:
        self.page.wait_for_selector(f"body[data-screen={screen}]")

    @property
    def asks(self) -> str:
        """One of `TOUCHES`, "end" or "resume", or nothing."""
        return str(self.page.evaluate(ASKS))

    @property
    def hand(self) -> list[str]:
        return self._names("[data-card]")

    @property
    def trick(self) -> list[str]:
        """The cards on the table, such as "Mei: queen of hearts"."""
        return self._names("[data-id=trick] .played")

    @property
    def heard(self) -> list[str]:
        """All that the live region has said since the page was loaded."""
        return list(self.page.evaluate("heard"))

    def _names(self, selector: str) -> list[str]:
        return list(self.page.eval_on_selector_all(selector, "(all) => all.map((each) => each.ariaLabel)"))

    def centre(self, selector: str) -> Point:
        box = self.page.locator(selector).first.bounding_box()
        assert box is not None
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def move(self, but: str = "") -> None:
        """Does what the table asks, unless it asks `but`."""
        asked = self.asks
        for selector in TOUCHES.get(asked, ()) if asked != but else ():
            self.use(self.page.locator(selector).first)

    def play_to(self, asks: str, *others: Callable[[], object]) -> None:
        """Plays, and lets the others play, until the table asks this."""
        play_until(lambda: self.asks == asks, [lambda: self.move(but=asks), *others])


def play_until(wanted: Callable[[], object], players: Iterable[Callable[[], object]]) -> None:
    """Gives each player the chance to move, round and round, until something is so."""
    turns, deadline = list(players), time.monotonic() + 4 * PATIENCE_MS / 1000
    while time.monotonic() < deadline:
        for turn in turns:
            if wanted():
                return
            turn()
        time.sleep(0.03)
    raise TimeoutError("the game did not get that far")
