"""The one palette, and the type faces."""

from __future__ import annotations

from enum import StrEnum

Colour = tuple[int, int, int, int]

IVORY: Colour = (248, 242, 226, 255)
MUTED: Colour = (186, 200, 186, 255)
FAINT: Colour = (140, 158, 145, 255)
GOLD: Colour = (236, 198, 112, 255)
GOLD_DEEP: Colour = (206, 158, 68, 255)
GOLD_LIGHT: Colour = (250, 222, 150, 255)
INK: Colour = (30, 22, 8, 255)
GOOD: Colour = (140, 222, 160, 255)
BAD: Colour = (255, 150, 132, 255)
WARNING: Colour = (255, 184, 92, 255)
WHITE: Colour = (255, 255, 255, 255)
FOCUS: Colour = (110, 235, 255, 255)  # the ring in high contrast, where edges are nearly white

PANEL: Colour = (17, 40, 30, 252)
PANEL_DEEP: Colour = (8, 22, 16, 252)
GLASS: Colour = (6, 14, 10, 205)
WELL: Colour = (255, 255, 255, 10)  # a lighter area within a panel
FELT: Colour = (16, 88, 54, 255)
FELT_DEEP: Colour = (8, 52, 32, 255)
KEY: Colour = (44, 74, 59, 255)
KEY_DEEP: Colour = (29, 54, 42, 255)
KEY_OFF: Colour = (18, 36, 28, 255)
CHOSEN: Colour = (92, 78, 36, 255)
CHOSEN_DEEP: Colour = (62, 54, 26, 255)
DANGER: Colour = (132, 44, 40, 255)
DANGER_DEEP: Colour = (98, 28, 26, 255)
NIL: Colour = (58, 112, 190, 255)
NIL_DEEP: Colour = (34, 74, 142, 255)
BRASS: Colour = (200, 164, 88, 150)
HAIRLINE: Colour = (200, 164, 88, 64)
SHADOW: Colour = (0, 0, 0, 130)
SCRIM: Colour = (2, 6, 4, 160)

_BLACK: Colour = (0, 0, 0, 255)
_STRONG_FILLS: dict[Colour, Colour] = {
    **dict.fromkeys((PANEL, PANEL_DEEP, GLASS, KEY_OFF), _BLACK),
    **dict.fromkeys((FELT, FELT_DEEP), (4, 15, 10, 255)),
    **dict.fromkeys((KEY, KEY_DEEP), (34, 40, 37, 255)),
    **dict.fromkeys((CHOSEN, CHOSEN_DEEP), (48, 38, 6, 255)),
    **dict.fromkeys((DANGER, DANGER_DEEP), (104, 14, 14, 255)),
    **dict.fromkeys((NIL, NIL_DEEP), (20, 56, 128, 255)),
    **dict.fromkeys((GOLD, GOLD_DEEP), GOLD_LIGHT),
    SCRIM: (0, 0, 0, 225),
}
_STRONG_INKS = {
    IVORY[:3]: WHITE[:3],
    MUTED[:3]: (232, 238, 232),
    FAINT[:3]: (178, 186, 180),
    GOLD[:3]: GOLD_LIGHT[:3],
    BAD[:3]: (255, 176, 162),
    INK[:3]: _BLACK[:3],
    BRASS[:3]: (226, 214, 180),
}


def strong_fill(colour: Colour) -> Colour:
    """What a surface's colour becomes in high contrast: flat, opaque, and nearly black or very light."""
    return _STRONG_FILLS.get(colour, colour)


def strong_ink(colour: Colour) -> Colour:
    """What the colour of text, an icon or a line becomes in high contrast."""
    return *_STRONG_INKS.get(colour[:3], colour[:3]), min(255, colour[3] * 3)


def faded(colour: Colour, alpha: float) -> Colour:
    """A colour with its opacity multiplied."""
    return colour[0], colour[1], colour[2], round(colour[3] * alpha)


class Face(StrEnum):
    """A type face. Its value is the name of its font file."""

    REGULAR = "SourceSansPro-Regular"
    SEMIBOLD = "SourceSansPro-Semibold"
    BOLD = "SourceSansPro-Bold"
    SERIF = "SourceSerifPro-Bold"
