"""The message after a crash. It uses no task, screen or widget of the game, since any of them may be at fault."""

from __future__ import annotations

import time
from typing import Any

from direct.showbase import ShowBaseGlobal
from panda3d.core import Camera, FontPool, NodePath, OrthographicLens, TextNode

from game.client.platform import assets
from game.client.platform.window import open_window

_WIDTH, _HEIGHT = 800, 360
_GROUND, _GOLD, _CREAM = (0.03, 0.12, 0.08, 1), (0.96, 0.78, 0.35, 1), (0.96, 0.94, 0.88, 1)
# A tap that was meant for the game must not dismiss the message unread.
_DEAF_SECONDS = 1.0


def show_crash_screen(title: str, text: str) -> None:
    """Cover the window, opening one if need be, until a tap or a key."""
    base = getattr(ShowBaseGlobal, "base", None) or open_window((_WIDTH, _HEIGHT), logical=True)
    window: Any = base.win
    for output in (*base.sfxManagerList, base.musicManager):
        if output:
            output.stop_all_sounds()
    for region in window.get_display_regions():
        region.set_active(False)
    page, lens = NodePath("last words"), OrthographicLens()
    page.set_depth_test(False)
    lens.set_near_far(-1, 1)
    window.make_display_region().set_camera(page.attach_new_node(Camera("last words", lens)))
    window.set_clear_color(_GROUND)
    window.set_active(True)
    _write(page, title, 32, 90, _GOLD)
    _write(page, f"{text}\n\nTap or press a key to close.", 19, 40, _CREAM)
    keys, since = window.get_input_device(0), time.monotonic()
    while window.get_properties().get_open():
        scale = max(_WIDTH / max(1, window.get_x_size()), _HEIGHT / max(1, window.get_y_size()))
        lens.set_film_size(window.get_x_size() * scale, window.get_y_size() * scale)
        base.graphics_engine.render_frame()
        if keys.has_button_event() and keys.get_button_events() and time.monotonic() > since + _DEAF_SECONDS:
            return
        time.sleep(0.05)


def _write(page: NodePath, words: str, size: float, y: float, colour: tuple[float, float, float, float]) -> None:
    text = TextNode("words")
    if font := FontPool.load_font(str(assets.find("fonts/SourceSansPro-Regular.ttf"))):
        text.set_font(font)
    text.set_text(words)
    text.set_text_color(colour)
    text.set_align(TextNode.A_center)
    text.set_wordwrap((_WIDTH - 100) / size)
    page.attach_new_node(text).set_pos_hpr_scale((0, 0, y), (0, 0, 0), (size, 1, size))
