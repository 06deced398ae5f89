"""Render every screen and key moment to PNG files, with no display."""

from __future__ import annotations

import argparse
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from game.client.platform.window import open_window
from tools.gallery.scenes import SIZES, all_scenes
from tools.harness.rig import Rig


def render(size: tuple[int, int], only: list[str], out: Path) -> None:
    """Save the pictures of the chosen scenes at one size."""
    base = open_window(size, offscreen=True)
    folder = out / f"{size[0]}x{size[1]}"
    folder.mkdir(parents=True, exist_ok=True)
    for name, scene in all_scenes().items():
        if only and not name.startswith(tuple(only)):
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
    parser.add_argument("only", nargs="*", help="scenes to render, by the start of their names, such as table.play")
    parser.add_argument("--size", help="one size, as WxH")
    parser.add_argument("--out", type=Path, default=Path("gallery"))
    args = parser.parse_args()
    if args.size:
        width, height = map(int, args.size.split("x"))
        render((width, height), args.only, args.out)
        return
    # An offscreen window keeps the size that it was opened with.
    for width, height in SIZES:
        subprocess.run(
            [sys.executable, "-m", "tools.gallery", *sys.argv[1:], "--size", f"{width}x{height}"], check=True
        )


if __name__ == "__main__":
    main()
