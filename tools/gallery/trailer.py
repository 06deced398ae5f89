"""Record a whole game, played by touch on a simulated clock, as a video: python -m tools.gallery.trailer game.mp4

It needs ffmpeg. The README's animation is cut from the same game.
"""

from __future__ import annotations

import argparse
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from direct.showbase.ShowBase import ShowBase
from PIL import Image

from game.bots import make_bot
from game.client.layout.metrics import Point
from game.client.layout.window_size import Size
from game.client.platform.window import open_window
from game.client.table.hooks import SessionHooks
from game.client.table.mode import Mode
from game.engine import NIL, Action, PlaceBid, PlayCard
from game.text.moments import Moment, MomentKind, can_slap
from tools.harness.positions import fresh
from tools.harness.rig import Rig

RATE, SEED = 20, 132
Frames = Iterator[None]  # one step for each frame of the recording
# The seconds that are kept before and after the first of each of these.
_CLIPS = {
    "deal": (0.0, 2.4),
    "slap": (1.0, 1.9),
    MomentKind.SET: (2.3, 1.2),
    MomentKind.NIL_MADE: (0.1, 2.0),
    "win": (0.0, 2.9),
}


class Game(SessionHooks):
    """Plays the player's seat as a person would, a frame at a time, and notes when each highlight first comes."""

    def __init__(self, rig: Rig, seed: int) -> None:
        self._rig, self._bot = rig, make_bot("standard", seed)
        rig.sit(fresh(seed=seed))
        self._session = rig.session
        self._session.features.append(self)
        self.frame = 0
        self.highlights = {"deal": 0}

    def moment_shown(self, moment: Moment) -> None:
        if moment.kind is not MomentKind.WIN:
            self.highlights.setdefault(moment.kind, self.frame)

    def frames(self) -> Frames:
        session = self._session
        while session.mode is not Mode.GAME_OVER:
            if session.mode is Mode.SCORE_SHEET:
                yield from self._wait(2.5)
                session.leave_sheet()
            elif session.mode.asks_for_move:
                yield from self._wait(0.5)
                yield from self._move(self._bot.act(session.view))
            yield from self._wait(0)
        self.highlights["win"] = self.frame
        yield from self._wait(4)

    def _wait(self, seconds: float) -> Frames:
        rig, session = self._rig, self._session
        for _ in range(max(1, round(seconds * RATE))):
            rig.step(1 / RATE)
            # A bot's thinking takes none of the game's time, so that every recording is the same.
            rig.until(lambda: rig.table.busy or session.view.my_turn or session.mode.has_panel, 0)
            yield
            self.frame += 1

    def _move(self, action: Action) -> Frames:
        rig, layout, touch = self._rig, self._rig.ctx.layout, self._rig.app.loop.input
        if isinstance(action, PlaceBid) and self._session.mode is Mode.BIDDING and action.bid != NIL:
            self._session.select(bid=action.bid)
            yield from self._wait(0.7)
        if not isinstance(action, PlayCard):
            self._session.submit(action)
            return
        slap = len(self._session.view.plays) == 3 and can_slap(self._session.view, action.card)
        start, end = rig.point_of(action.card), Point(layout.centre.x, layout.slap_line if slap else layout.play_line)
        touch.press(start)
        yield from self._wait(0.2)
        for step in range(1, 9):
            at = Point(start.x + (end.x - start.x) * (step / 8) ** 2, start.y + (end.y - 12 - start.y) * step / 8)
            touch.move(at)
            yield from self._wait(0)
        if slap:
            yield from self._wait(0.25)
            self.highlights.setdefault("slap", self.frame)
        touch.release(at)


def screenshot(rig: Rig) -> Image.Image:
    """What the rig's window shows now."""
    rig.rendering = True
    rig.step(0)
    rig.rendering = False
    shot = rig.base.win.get_screenshot()
    size = shot.get_x_size(), shot.get_y_size()
    return Image.frombytes("RGB", size, bytes(shot.get_ram_image_as("RGB")), "raw", "RGB", 0, -1)


def play(base: ShowBase, seed: int) -> Iterator[tuple[Rig, Game]]:
    """Play a game in a new app, stopping at each frame."""
    with TemporaryDirectory() as home:
        rig = Rig(base, Path(home))
        try:
            game = Game(rig, seed)
            yield from ((rig, game) for _ in game.frames())
        finally:
            rig.close()


def highlights(base: ShowBase, seed: int = SEED) -> Iterator[Image.Image]:
    """The frames round the game's highlights. It is played twice: once to find them, and once to draw them."""
    *_, (_, played) = play(base, seed)
    clips = [(played.highlights[name], *_CLIPS[name]) for name in _CLIPS if name in played.highlights]
    for rig, game in play(base, seed):
        if any(-before <= (game.frame - at) / RATE < after for at, before, after in clips):
            yield screenshot(rig)


def film(size: Size, seed: int, path: Path) -> dict[str, int]:
    """Write the whole game as a video, and return the frame of each highlight."""
    source = f"-f rawvideo -pix_fmt rgb24 -s {size[0]}x{size[1]} -r {RATE} -i -"
    command = [
        "ffmpeg",
        "-v",
        "error",
        "-y",
        *source.split(),
        "-preset",
        "veryfast",
        "-pix_fmt",
        "yuv420p",
        f"file:{path}",
    ]
    found: dict[str, int] = {}
    with subprocess.Popen(command, stdin=subprocess.PIPE) as encoder:
        assert encoder.stdin is not None
        for rig, game in play(open_window(size, offscreen=True), seed):
            encoder.stdin.write(screenshot(rig).tobytes())
            found = game.highlights
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--size", type=int, nargs=2, default=(1280, 720), metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--seed", type=int, default=SEED)
    args = parser.parse_args()
    if not shutil.which("ffmpeg"):
        parser.error("ffmpeg is not installed")
    try:
        found = film((args.size[0], args.size[1]), args.seed, args.file)
    except BrokenPipeError:
        parser.error(f"ffmpeg could not write {args.file}")
    for name, frame in found.items():
        print(f"{frame / RATE:6.1f} s  {name}")


if __name__ == "__main__":
    main()
