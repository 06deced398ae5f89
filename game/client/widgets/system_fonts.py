"""The system's own fonts, for the letters that ours lack."""

from __future__ import annotations

import os
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from panda3d.core import Filename, PNMTextGlyph, PNMTextMaker

SIZE = 64  # in pixels; a font can be tens of megabytes, so each is opened once and its letters are scaled
_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "/system/fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    os.path.join(os.environ.get("WINDIR", "C:\\Windows"), "Fonts"),
)
# The starts of file names, in lower case and without spaces.
_EAST_ASIAN = "notosanscjk-regular droidsansfallback wqy- msyh. yugothr. malgun. hiraginosansgb applesdgothicneo"
_BROAD = "dejavusans. notosans-regular segoeui. nirmala. leelawui. ebrima. arialunicode freesans. seguisym. seguiemj."
_NEVER_A_LETTER = 0x10FFFF


def own_glyph(maker: PNMTextMaker, letter: str) -> PNMTextGlyph | None:
    """A font's glyph for a letter, or None if it would draw its sign for a missing one."""
    glyph = maker.get_glyph(ord(letter))
    return None if glyph.this == maker.get_glyph(_NEVER_A_LETTER).this else glyph  # type: ignore[attr-defined]


def system_glyph(letter: str) -> PNMTextGlyph | None:
    """A letter at `SIZE` from the first of the system's fonts that has it, or None."""
    return next(filter(None, (own_glyph(maker, letter) for maker in _likely_fonts(letter))), None)


def _likely_fonts(letter: str) -> Iterator[PNMTextMaker]:
    script = unicodedata.name(letter, "?").split()[0].lower()
    named = [f"noto{style}{script}{end}" for style in ("sans", "naskh") for end in ("-regular", "-vf", "[")]
    wide = _EAST_ASIAN.split() if unicodedata.east_asian_width(letter) in "WFH" else []
    for start in (*named, *wide, *_BROAD.split()):
        if maker := _font(start):
            yield maker


@cache
def _font(start: str) -> PNMTextMaker | None:
    path = next((path for name, path in _installed().items() if name.startswith(start)), None)
    maker = PNMTextMaker(Filename.from_os_specific(str(path)), 0) if path and os.access(path, os.R_OK) else None
    return maker if maker and maker.is_valid() and maker.set_pixel_size(SIZE) else None


@cache
def _installed() -> dict[str, Path]:
    return {
        name.lower().replace(" ", ""): Path(folder, name)
        for root in _FOLDERS
        for folder, _, names in os.walk(os.path.expanduser(root))
        for name in sorted(names)
        if name.lower().endswith((".ttf", ".otf", ".ttc"))
    }
