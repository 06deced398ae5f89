"""Make the README's pictures and animation, from the real game and its page."""

from __future__ import annotations

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

from game.bots import make_bot
from game.client.layout.metrics import Point
from game.client.platform.window import open_window
from game.client.table.mode import Mode
from game.engine import PlaceBid, PlayCard
from tools.gallery import page
from tools.gallery.scenes.table import scene_play
from tools.harness.positions import fresh
from tools.harness.rig import Rig

OUT = Path("docs/images")
ANIMATION_SIZE, ANIMATION_RATE = (800, 400), 20


class Recorder:
    """Takes a rig's screenshots, and collects the frames of an animation."""

    def __init__(self, rig: Rig, scratch: Path) -> None:
        self._rig, self._path = rig, scratch / "frame.ppm"
        self.frames: list[Image.Image] = []

    def screenshot(self) -> Image.Image:
        self._rig.picture(self._path)
        return Image.open(self._path).convert("RGB")

    def record(self, seconds: float = 0.0, until: Mode | None = None) -> None:
        """Add frames for so many seconds, and until the table is in the mode `until`."""
        end = self._rig.ctx.clock.now + seconds
        while self._rig.ctx.clock.now < end or (until and self._rig.session.mode is not until):
            self._rig.step(1 / ANIMATION_RATE)
            self.frames.append(self.screenshot().resize(ANIMATION_SIZE, Image.Resampling.LANCZOS))


def animate(rig: Rig, recorder: Recorder) -> None:
    """Record the deal, a bid, and a card dragged to the first trick."""
    bot = make_bot("standard", 1)
    rig.sit(fresh(seed=11))
    recorder.record(until=Mode.BIDDING)
    recorder.record(0.5)
    bid = bot.act(rig.session.view)
    assert isinstance(bid, PlaceBid)
    rig.press(f"bid.{bid.bid}")
    recorder.record(0.7)
    rig.press("bid")
    recorder.record(until=Mode.PLAYING)
    recorder.record(0.4)
    play = bot.act(rig.session.view)
    assert isinstance(play, PlayCard)
    start, end = rig.point_of(play.card), Point(rig.ctx.layout.centre.x, rig.ctx.layout.play_line - 20)
    rig.down(start)
    recorder.record(0.3)
    for step in range(1, 9):
        rig.move(Point(start.x + (end.x - start.x) * (step / 8) ** 2, start.y + (end.y - start.y) * step / 8))
        recorder.record(0.04)
    rig.up(end)
    recorder.record(3.2)


def phones(screens: Path) -> Image.Image:
    """Three of the page's pictures side by side, each in a phone's body."""
    pictures = [Image.open(screens / f"page-{name}.png") for name in ("home", "bid", "play")]
    (width, height), bezel, gap, corner = pictures[0].size, 28, 90, 44
    sheet = Image.new("RGBA", (3 * (width + 2 * bezel) + 2 * gap, height + 4 * bezel))
    mask = Image.new("L", (width, height))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, width, height), corner, 255)
    for n, picture in enumerate(pictures):
        left = n * (width + 2 * bezel + gap)
        body = (left, 0, left + width + 2 * bezel - 1, sheet.height - 1)
        ImageDraw.Draw(sheet).rounded_rectangle(body, corner + 2 * bezel, "#1b1b1f", "#77777f", 6)
        sheet.paste(picture, (left + bezel, 2 * bezel), mask)
    return sheet.reduce(2)


def main() -> None:
    OUT.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        rig = Rig(open_window((1600, 800), offscreen=True), Path(scratch))
        recorder = Recorder(rig, Path(scratch))
        next(scene_play(rig))
        recorder.screenshot().save(OUT / "table.jpg", quality=90, subsampling=0)
        animate(rig, recorder)
        rig.close()
        page.render([(390, 844)], ["page.front", "page.game"], Path(scratch))
        phones(Path(scratch, "390x844")).save(OUT / "phones.webp", quality=85)
    first, *rest = recorder.frames
    first.save(OUT / "play.webp", save_all=True, append_images=rest, duration=1000 // ANIMATION_RATE, quality=78)


if __name__ == "__main__":
    main()
