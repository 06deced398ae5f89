"""Opening the window, and learning what its renderer can do."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from direct.showbase.ShowBase import ShowBase
from panda3d.core import FrameBufferProperties, GraphicsStateGuardian, load_prc_file_data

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
    gles = gsg.get_driver_version().startswith("OpenGL ES")
    # The shaders for ES need version 3, though some version 2 drivers can instance.
    shaders = gsg.get_supports_glsl() and not (gles and gsg.get_driver_version_major() < 3)
    return Renderer(
        software="tinygraphics" in name or any(word in name for word in _SOFTWARE),
        instancing=shaders and gsg.get_supports_geometry_instancing(),
        gles=gles,
    )


def _may_have_gpu() -> bool:
    """Samples are asked for before the renderer is known. Linux, at least, shows whether there is a GPU at all."""
    return sys.platform != "linux" or any(Path("/dev", name).exists() for name in ("dri", "nvidiactl", "dxg"))


def _x_server_answers() -> bool:
    """Panda3D would try each of its renderers in turn, and each would complain."""
    import ctypes  # which Android may lack

    try:
        connect = ctypes.CDLL("libX11.so.6").XOpenDisplay
    except OSError:
        return False
    connect.restype = ctypes.c_void_p
    # The connection is left open, since a server may reset when its only client goes.
    return bool(connect(None))


@contextmanager
def _plain_mixer() -> Iterator[None]:
    """OpenAL's limiter doubles the mixer's work, in silence too, and the sounds are levelled to need none.

    Only a file can turn it off, which OpenAL reads once, as it starts. One that the player has named stands.
    """
    with ExitStack() as stack:
        if "ALSOFT_CONF" not in os.environ:
            with suppress(OSError):
                file = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)), "mixer.conf")
                file.write_text("[general]\noutput-limiter=false\n")
                os.environ["ALSOFT_CONF"] = str(file)
                stack.callback(os.environ.pop, "ALSOFT_CONF")
        yield


def open_window(size: tuple[int, int], *, offscreen: bool = False) -> ShowBase:
    # Windows takes only an .ico, which its build carries.
    icon = assets.find("textures/icon.ico")
    if sys.platform == "linux" and not offscreen and not _x_server_answers():
        raise NoDisplay("no X server answers")
    settings = [
        "window-title Spades",
        f"win-size {size[0]} {size[1]}",
        f"icon-filename {icon if icon.exists() else assets.find('textures/icon.png')}",
        "textures-power-2 none",
        "model-cache-dir",
        "notify-level-device fatal",
        "notify-level-audio fatal",
        "notify-level-display error",
        "notify-level-ShowBase error",
        "print-pipe-types false",
        "aux-display p3tinydisplay",
        # Show each frame as it is drawn: by default it waits for the next, which may be long in coming.
        "auto-flip true",
    ]
    if offscreen:
        settings += ["load-display p3headlessgl", "audio-library-name null"]
    elif _may_have_gpu():
        settings += ["framebuffer-multisample true", "multisamples 4"]
    load_prc_file_data("spades", "\n".join(settings))
    try:
        with _plain_mixer():
            base = ShowBase(windowType="offscreen" if offscreen else "onscreen")
    except Exception as error:
        # ShowBase raises one of these when no window opens. Anything else is a fault of another kind.
        if type(error).__name__ not in ("Exception", "NotifierException"):
            raise
        raise NoDisplay(str(error)) from error
    if describe(base.win.get_gsg()).software and base.win.get_fb_properties().get_multisamples():
        # Multisampling would double a software renderer's frame.
        plain = FrameBufferProperties(FrameBufferProperties.get_default())
        plain.set_multisamples(0)
        base.open_main_window(fbprops=plain, gsg=None, keepCamera=True)
    base.disable_mouse()
    return base
