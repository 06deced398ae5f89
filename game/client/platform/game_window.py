"""The open window: its size, its renderer, and going to full screen."""

from __future__ import annotations

from pathlib import Path

from direct.showbase.ShowBase import ShowBase
from panda3d.core import Filename, GraphicsWindow, WindowProperties

from game.client.layout.metrics import Insets, Metrics, measure
from game.client.layout.window_size import Size, opening_size, size_to_save
from game.client.platform.window import Renderer, display_size, window_zoom


class GameWindow:
    """The window that the game draws in, or the offscreen buffer that stands in for one."""

    def __init__(self, base: ShowBase, renderer: Renderer, *, phone: bool) -> None:
        self._base = base
        self.renderer, self.phone = renderer, phone
        self.on_screen = base.win if isinstance(base.win, GraphicsWindow) else None
        self.insets: Insets = (0, 0, 0, 0)  # a phone's cut-outs and bars
        self.large_type = False
        # As last measured.
        self.size, self._insets, self._zoom, self._large_type = self._pixels, self.insets, 1.0, False

    @property
    def _pixels(self) -> Size:
        return max(1, self._base.win.get_x_size()), max(1, self._base.win.get_y_size())

    @property
    def changed(self) -> bool:
        """Whether the size, the insets or the size of type differ from those last measured."""
        return (self._pixels, self.insets, self.large_type) != (self.size, self._insets, self._large_type)

    @property
    def logical_size(self) -> Size:
        """The size to open at next time, which does not depend on the display's zoom."""
        return size_to_save(self.size, self._zoom)

    def measure(self) -> Metrics:
        self.size, self._insets, self._large_type = self._pixels, self.insets, self.large_type
        if self.on_screen:
            self._zoom = window_zoom(self.on_screen)
        return measure(*self.size, phone=self.phone, insets=self.insets, zoom=self._zoom, large_type=self.large_type)

    def set_full_screen(self, full: bool, windowed_size: Size) -> None:
        window = self.on_screen
        if window and not self.phone and window.is_fullscreen() != full:
            display = display_size(self._base.pipe)
            size = display if full else opening_size(windowed_size, window_zoom(window), display)
            window.request_properties(WindowProperties(fullscreen=full, size=size))

    def save_screenshot(self, path: Path) -> bool:
        """Write the last frame to a picture file, and say whether that worked."""
        return self._base.win.save_screenshot(Filename.from_os_specific(str(path)))
