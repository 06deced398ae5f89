"""The baselines: an empty window, and a plain one that loads the game's textures and draws one on a full-screen quad.

Usage: python -m tools.bench.baseline empty|plain FRAMES. It imports nothing of the game's.
"""

from __future__ import annotations

import json
import resource
import sys
import time
from pathlib import Path

from direct.showbase.ShowBase import ShowBase
from panda3d.core import CardMaker, Filename, SamplerState, TexturePool, load_prc_file_data

TEXTURES = ("cards", "felt", "rail", "portraits", "icons", "title")


def main(kind: str, count: int) -> None:
    load_prc_file_data("", "win-size 1280 720\nauto-flip true\ntextures-power-2 none\nmodel-cache-dir")
    base = ShowBase()
    if kind == "plain":
        folder = Path(__file__).parents[2] / "textures"
        textures = [TexturePool.load_texture(Filename.from_os_specific(f"{folder}/{name}.txo.pz")) for name in TEXTURES]
        for texture in textures:
            texture.set_minfilter(SamplerState.FT_linear_mipmap_nearest)
            texture.prepare(base.win.get_gsg().get_prepared_objects())
        quad = CardMaker("quad")
        quad.set_frame_fullscreen_quad()
        base.render2d.attach_new_node(quad.generate()).set_texture(textures[0])
    base.task_mgr.step()
    ready, frames = time.time(), []
    for _ in range(count):
        started = time.perf_counter()
        base.task_mgr.step()
        frames.append(time.perf_counter() - started)
        time.sleep(max(0.0, 1 / 60 - frames[-1]))
    print(json.dumps({"ready": ready, "frames": frames, "peak": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss}))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
