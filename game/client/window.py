"""Opening the window, and learning what its renderer can do."""

from __future__ import annotations

from typing import NamedTuple

from direct.showbase.ShowBase import ShowBase
from panda3d.core import GraphicsStateGuardian, load_prc_file_data

from game.client import assets

_SOFTWARE = ("llvmpipe", "softpipe", "swiftshader", "software", "tinypanda", "gdi generic", "basic render")


class NoDisplay(OSError):
    """No window could be opened."""


class Renderer(NamedTuple):
    software: bool
    instancing: bool
    gles: bool


def describe(gsg: GraphicsStateGuardian) -> Renderer:
    name = f"{gsg.get_driver_renderer()} {gsg.get_type().get_name()}".lower()
    return Renderer(
        software="tinygraphics" in name or any(word in name for word in _SOFTWARE),
        instancing=gsg.get_supports_glsl() and gsg.get_supports_geometry_instancing(),
        gles="gles" in name,
    )


def open_window(size: tuple[int, int], *, offscreen: bool = False) -> ShowBase:
    settings = [
        "window-title Spades",
        f"win-size {size[0]} {size[1]}",
        f"icon-filename {assets.find('textures/icon.png')}",
        "textures-power-2 none",
        "model-cache-dir",
        "notify-level-device fatal",
        "notify-level-audio fatal",
        "notify-level-display error",
        "print-pipe-types false",
        # Show each frame as it is drawn: by default it waits for the next, which may be long in coming.
        "auto-flip true",
    ]
    if offscreen:
        settings += ["load-display p3headlessgl", "aux-display p3tinydisplay", "audio-library-name null"]
    load_prc_file_data("spades", "\n".join(settings))
    try:
        base = ShowBase(windowType="offscreen" if offscreen else "onscreen")
    except Exception as error:  # ShowBase raises a bare Exception
        raise NoDisplay(str(error)) from error
    base.disable_mouse()
    return base
