"""Make the README's screenshot and animation, from the real game."""

from __future__ import annotations

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from game.bots import make_bot
from game.client.layout.metrics import Point
from game.client.platform.window import open_window
from game.engine import PlaceBid, PlayCard
from tools.gallery.scenes.table import scene_play
from tools.harness.positions import fresh
from tools.harness.rig import Rig

OUT = Path("docs/images")
FILM_SIZE, FILM_RATE = (800, 400), 20


class Camera:
    def __init__(self, rig: Rig, scratch: Path) -> None:
        self._rig, self._path = rig, scratch / "frame.ppm"
        self.frames: list[Image.Image] = []

    def still(self) -> Image.Image:
        self._rig.picture(self._path)
        return Image.open(self._path).convert("RGB")

    def roll(self, seconds: float = 0.0, until: str | None = None) -> None:
        end = self._rig.ctx.clock.now + seconds
        while self._rig.ctx.clock.now < end or (until and self._rig.session.mode != until):
            self._rig.step(1 / FILM_RATE)
            self.frames.append(self.still().resize(FILM_SIZE, Image.Resampling.LANCZOS))


def film(rig: Rig, camera: Camera) -> None:
    """The deal, a bid, and a card dragged to the first trick."""
    bot = make_bot("standard", 1)
    rig.sit(fresh(seed=11))
    camera.roll(until="Bidding")
    camera.roll(0.5)
    bid = bot.act(rig.session.view)
    assert isinstance(bid, PlaceBid)
    rig.press(str(bid.bid).capitalize())
    camera.roll(0.7)
    rig.press("bid")
    camera.roll(until="Playing")
    camera.roll(0.4)
    play = bot.act(rig.session.view)
    assert isinstance(play, PlayCard)
    start, end = rig.point_of(play.card), Point(rig.ctx.layout.centre.x, rig.ctx.layout.play_line - 20)
    rig.down(start)
    camera.roll(0.3)
    for step in range(1, 9):
        rig.move(Point(start.x + (end.x - start.x) * (step / 8) ** 2, start.y + (end.y - start.y) * step / 8))
        camera.roll(0.04)
    rig.up(end)
    camera.roll(3.2)


def main() -> None:
    OUT.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        rig = Rig(open_window((1600, 800), offscreen=True), Path(scratch))
        camera = Camera(rig, Path(scratch))
        next(scene_play(rig))
        camera.still().save(OUT / "table.jpg", quality=90, subsampling=0)
        film(rig, camera)
        rig.close()
    first, *rest = camera.frames
    first.save(OUT / "play.webp", save_all=True, append_images=rest, duration=1000 // FILM_RATE, quality=78)


if __name__ == "__main__":
    main()
