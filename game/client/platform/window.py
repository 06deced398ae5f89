"""Opening the window, and learning what its renderer can do."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    FrameBufferProperties,
    GraphicsPipe,
    GraphicsStateGuardian,
    GraphicsWindow,
    LVecBase2i,
    load_prc_file_data,
)

from game.client.layout.window_size import Size, opening_size
from game.client.platform import assets
from game.client.platform.windows import disable_press_and_hold

_SOFTWARE = ("llvmpipe", "softpipe", "swiftshader", "software", "tinypanda", "gdi generic", "basic render")
_LARGEST_ZOOM = 5.0


class NoDisplay(OSError):
    """No window could be opened."""


class Renderer(NamedTuple):
    """What the graphics driver is and can do."""

    software: bool
    instancing: bool
    gles: bool


def describe_renderer(gsg: GraphicsStateGuardian) -> Renderer:
    """Ask the graphics driver what it is and can do."""
    name = f"{gsg.get_driver_renderer()} {gsg.get_type().get_name()}".lower()
    gles = gsg.get_driver_version().startswith("OpenGL ES")
    # The shaders for ES need version 3, though some version 2 drivers can instance.
    shaders = gsg.get_supports_glsl() and not (gles and gsg.get_driver_version_major() < 3)
    return Renderer(
        software="tinygraphics" in name or any(word in name for word in _SOFTWARE),
        instancing=shaders and gsg.get_supports_geometry_instancing(),
        gles=gles,
    )


def display_size(pipe: GraphicsPipe) -> Size:
    """The size of the main display, in pixels."""
    return pipe.get_display_width(), pipe.get_display_height()


def _display_zoom(pipe: GraphicsPipe) -> float:
    """Pixels to a logical pixel: the scale of Windows' main monitor, or `Xft.dpi` / 96 on X11. Else 1."""
    return max(1.0, min(pipe.get_display_zoom(), _LARGEST_ZOOM))


def window_zoom(window: GraphicsWindow) -> float:
    """The zoom of the monitor that a window is on."""
    if sys.platform == "win32" and (handle := window.get_window_handle()):
        import ctypes

        # Panda3D resizes a window that moves to a monitor of another scale, but reports only the main one's.
        if dpi := ctypes.windll.user32.GetDpiForWindow(ctypes.c_void_p(handle.get_int_handle())):
            return float(dpi / 96)
    return _display_zoom(window.get_pipe())


class _ZoomedShowBase(ShowBase):
    """Takes `win-size` in logical pixels. The display's zoom is known only once there is a pipe."""

    def openDefaultWindow(self, *args: Any, **options: Any) -> bool:
        self.make_default_pipe()
        props = options["props"]
        saved = props.get_x_size(), props.get_y_size()
        props.set_size(*opening_size(saved, _display_zoom(self.pipe), display_size(self.pipe)))
        return super().openDefaultWindow(*args, **options)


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


def open_window(size: Size, *, offscreen: bool = False, logical: bool = False) -> ShowBase:
    """Open a window of `size` pixels.

    A `logical` size is scaled by the display's zoom, and made to fit it.
    """
    # Windows takes only an .ico, which its build carries.
    icon = assets.find("textures/icon.ico")
    if sys.platform == "linux" and not offscreen and not _x_server_answers():
        raise NoDisplay("no X server answers")
    settings = [
        "window-title Spades",
        f"win-size {size[0]} {size[1]}",
        f"icon-filename {icon if icon.exists() else assets.find('textures/icon.png')}",
        "dpi-window-resize true",
        "textures-power-2 none",
        "model-cache-dir",
        # Panda3D makes mipmaps several times as fast as a software renderer does.
        "driver-generate-mipmaps false",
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
            kind = _ZoomedShowBase if logical and not offscreen else ShowBase
            base = kind(windowType="offscreen" if offscreen else "onscreen")
    except Exception as error:
        # ShowBase raises one of these when no window opens. Anything else is a fault of another kind.
        if type(error).__name__ not in ("Exception", "NotifierException"):
            raise
        raise NoDisplay(str(error)) from error
    if describe_renderer(base.win.get_gsg()).software and base.win.get_fb_properties().get_multisamples():
        # Multisampling would double a software renderer's frame.
        plain = FrameBufferProperties(FrameBufferProperties.get_default())
        plain.set_multisamples(0)
        base.open_main_window(fbprops=plain, gsg=None, keepCamera=True, size=LVecBase2i(base.win.get_size()))
    if isinstance(base.win, GraphicsWindow):
        disable_press_and_hold(base.win)
    base.disable_mouse()
    return base
