"""The size at which a desktop window opens.

The settings keep it in logical pixels, which are real pixels divided by the display's zoom.
"""

from __future__ import annotations

from game.profile.settings import FIRST_WINDOW, LEAST_WINDOW

Size = tuple[int, int]

# The rest of the display is for the window's title and a task bar.
_OF_THE_DISPLAY = 0.85


def opening_size(saved: Size, zoom: float, display: Size) -> Size:
    """The pixels for a saved size: no smaller than the least window, and inside the display where that is known."""
    width, height = (round(max(side, least) * zoom) for side, least in zip(saved, LEAST_WINDOW, strict=True))
    if all(display):
        fit = min(display[0] / width, display[1] / height)
        # A size that the player chose stands as long as it fits at all.
        shrink = min(1.0, fit * _OF_THE_DISPLAY) if fit < 1 or saved == FIRST_WINDOW else 1.0
        width = min(display[0], round(max(width * shrink, LEAST_WINDOW[0] * zoom)))
        height = min(display[1], round(max(height * shrink, LEAST_WINDOW[1] * zoom)))
    return width, height


def size_to_save(pixels: Size, zoom: float) -> Size:
    """The logical size of a window, rounded down so that one that fills the display still fits it."""
    width, height = (max(least, int((side + 0.5) / zoom)) for side, least in zip(pixels, LEAST_WINDOW, strict=True))
    return width, height
