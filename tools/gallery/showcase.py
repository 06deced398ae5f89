"""Make the README's pictures and animation, from the real game and its page."""

from __future__ import annotations

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

from game.client.platform.window import open_window
from tools.gallery import page, trailer
from tools.gallery.scenes.table import scene_play
from tools.harness.rig import Rig

OUT = Path("docs/images")
ANIMATION_SIZE = (720, 360)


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
    parts = ("table", "play", "phones")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, help="make just this picture")
    chosen = [only] if (only := parser.parse_args().only) else parts
    OUT.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        base = open_window((1600, 800), offscreen=True)
        if "table" in chosen:
            rig = Rig(base, Path(scratch))
            next(scene_play(rig))
            trailer.screenshot(rig).save(OUT / "table.jpg", quality=90, subsampling=0)
            rig.close()
        if "play" in chosen:
            frames = trailer.highlights(base)
            first, *rest = (frame.resize(ANIMATION_SIZE, Image.Resampling.LANCZOS) for frame in frames)
            # Every frame is a key frame: patches of the last would blotch the felt under a moving camera.
            path, duration = OUT / "play.webp", 1000 // trailer.RATE
            first.save(path, save_all=True, append_images=rest, duration=duration, quality=60, method=3, kmin=0, kmax=1)
        if "phones" in chosen:
            page.render([(390, 844)], ["page.front", "page.game"], Path(scratch))
            phones(Path(scratch, "390x844")).save(OUT / "phones.webp", quality=85)


if __name__ == "__main__":
    main()
