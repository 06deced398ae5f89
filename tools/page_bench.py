"""Measures the browser page as a phone meets it: the first load, the delay of a touch, and the frames of a deal."""

from __future__ import annotations

import argparse
import sys
import time
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from tools.harness.browser import chromium
from tools.harness.friends import shared_server
from tools.harness.page_player import AT_REST, TOUCHES, PagePlayer

MOST_BYTES, MOST_DELAY_MS, LEAST_FRAMES = 1_500_000, 100, 50
# Event Timing gives the time from an input to the frame that shows it, in steps of 8 ms, and leaves out any under 16.
_SHORTEST_REPORTED_MS = 16
_TIME_TOUCHES = """() => {
  window.touches = 0;
  window.delays = new Map();
  addEventListener("pointerdown", () => touches++, true);
  const note = ({ interactionId: id, duration }) => id && delays.set(id, Math.max(duration, delays.get(id) ?? 0));
  new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: "event", durationThreshold: 16 });
}"""
# The time of each frame from the deck's appearance until the hand has fanned open.
_TIME_A_DEAL = """() => {
  window.deal = new Promise((done) => {
    const [frames, table] = [[], document.querySelector(".table")];
    let ends = Infinity;
    const frame = (now) => {
      const fresh = document.querySelector(".table") !== table;
      if (fresh && document.querySelector(".card")) frames.push(now);
      if (fresh && ends === Infinity && document.querySelector("[data-card]")) ends = now + 380;
      if (now < ends) requestAnimationFrame(frame);
      else done(frames);
    };
    requestAnimationFrame(frame);
  });
}"""


class Figure(NamedTuple):
    """One measure in words, and whether it meets its target."""

    words: str
    met: bool


def first_load(phone: PagePlayer) -> list[Figure]:
    """Counts what a new visitor is sent, headers and frames too, from the address to a dealt hand."""
    urls: list[str] = []
    sizes: list[float] = []
    network = phone.devtools
    network.on("Network.requestWillBeSent", lambda event: urls.append(event["request"]["url"]))
    network.on("Network.webSocketCreated", lambda event: urls.append(event["url"].replace("ws", "http", 1)))
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    network.on(
        "Network.webSocketFrameReceived", lambda event: sizes.append(len(event["response"]["payloadData"].encode()))
    )
    network.send("Network.enable")
    phone.arrive("Ann")
    phone.press("play-with-bots")
    phone.play_to("bid")
    network.send("Network.disable")
    foreign = [url for url in urls if not url.startswith((f"{phone.origin}/", "data:"))]
    music = any("music" in url for url in urls)
    return [
        Figure(f"First load: {sum(sizes) / 1e6:.2f} MB in {len(urls)} requests", sum(sizes) <= MOST_BYTES),
        Figure(f"Other origins: {', '.join(foreign) or 'none'}", not foreign),
        Figure(f"Music: {'in the first load' if music else 'later'}", not music),
    ]


def _touch(phone: PagePlayer, selector: str) -> None:
    """Taps as a finger does, and then leaves the page alone. Playwright's own tap runs scripts that would be timed."""
    phone.page.evaluate(AT_REST)
    point = phone.centre(selector)
    time.sleep(0.2)
    phone.touch("touchStart", point)
    time.sleep(0.08)
    phone.touch("touchEnd")
    time.sleep(0.4)


def touch_delay(phone: PagePlayer, cards: int) -> Figure:
    """Times the touches that choose and place a bid, and raise and play cards."""
    phone.page.evaluate(_TIME_TOUCHES)
    for asked in ("bid", *["card"] * cards):
        phone.page.wait_for_selector(f"body[data-asks={asked}]")
        for selector in TOUCHES[asked]:
            _touch(phone, selector)
    touches, delays = phone.page.evaluate("[touches, [...delays.values()]]")
    delays += [_SHORTEST_REPORTED_MS] * (touches - len(delays))
    words = f"Touch to frame: {median(delays):.0f} ms at the median and {max(delays):.0f} at worst, of {touches}"
    return Figure(words, max(delays) <= MOST_DELAY_MS)


def deal_frames(phone: PagePlayer, deals: int) -> Figure:
    """Counts the frames of the deals of several rematches."""
    rates, longest = [], 0.0
    for _ in range(deals):
        phone.press("menu", "concede", "concede")
        phone.control("rematch").wait_for()
        phone.page.evaluate(_TIME_A_DEAL)
        _touch(phone, "[data-id=rematch]")
        frames = phone.page.evaluate("deal")
        rates.append(1000 * (len(frames) - 1) / (frames[-1] - frames[0]))
        longest = max(longest, *(after - before for before, after in pairwise(frames)))
    words = f"The deal: {median(rates):.0f} frames a second at the median and {min(rates):.0f} at worst, of {deals}"
    return Figure(f"{words}; its longest frame {longest:.0f} ms", median(rates) >= LEAST_FRAMES)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.page_bench", description=__doc__)
    parser.add_argument("--throttle", type=float, default=4, help="how much slower the CPU is (default %(default)s)")
    parser.add_argument("--scale", type=float, default=2, help="pixels to the point (default %(default)s)")
    parser.add_argument("--cards", type=int, choices=range(1, 12), default=4, metavar="N", help="to play (default 4)")
    parser.add_argument("--deals", type=int, choices=range(1, 21), default=5, metavar="N", help="to time (default 5)")
    args, met = parser.parse_args(), []

    def report(*figures: Figure) -> None:
        for figure in figures:
            print("ok  " if figure.met else "MISS", figure.words, flush=True)
            met.append(figure.met)

    with (
        chromium() as browser,
        PagePlayer(browser, shared_server(), hurried=False, device_scale_factor=args.scale) as phone,
    ):
        report(*first_load(phone))
        phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": args.throttle})
        report(touch_delay(phone, args.cards))
        report(deal_frames(phone, args.deals))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
