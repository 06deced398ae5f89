"""Render every screen and key moment to PNG files, with no display."""

from __future__ import annotations

import argparse
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from game.client.platform.window import open_window
from tools.gallery import page
from tools.gallery.scenes import SIZES, all_scenes
from tools.harness.rig import Rig


def render(size: tuple[int, int], only: list[str], out: Path) -> None:
    """Save the pictures of the chosen scenes at one size."""
    base = open_window(size, offscreen=True)
    folder = out / f"{size[0]}x{size[1]}"
    folder.mkdir(parents=True, exist_ok=True)
    for name, scene in all_scenes().items():
        if name not in only:
            continue
        with TemporaryDirectory() as home:
            rig = Rig(base, Path(home), phone=SIZES.get(size, False))
            try:
                for picture in scene(rig):
                    rig.picture(path := folder / f"{name.partition('.')[0]}-{picture}.png")
                    print(path)
            finally:
                rig.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "only", nargs="*", help="scenes to render, by the start of their names, such as table.play or page"
    )
    parser.add_argument("--size", help="one size, as WxH")
    parser.add_argument("--out", type=Path, default=Path("gallery"))
    args = parser.parse_args()
    size = (int(args.size.split("x")[0]), int(args.size.split("x")[1])) if args.size else None
    of_window = [name for name in all_scenes() if name.startswith(tuple(args.only) or "")]
    of_page = [name for name in page.SCENES if name.startswith(tuple(args.only) or "")]
    if of_window and size:
        render(size, of_window, args.out)
    elif of_window:
        # An offscreen window keeps the size that it was opened with.
        for width, height in SIZES:
            flags = ("--out", str(args.out), "--size", f"{width}x{height}")
            subprocess.run([sys.executable, "-m", "tools.gallery", *of_window, *flags], check=True)
    if of_page:
        page.render([size] if size else page.SIZES, of_page, args.out)


if __name__ == "__main__":
    main()
