"""Names in scripts that run from right to left. Their letters are put in order, but are not joined up."""

from __future__ import annotations

import re

_LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RUN = re.compile(f"[{_LETTERS}](?:[ '-]*[{_LETTERS}])*")


def left_to_right(text: str) -> str:
    """Reorder text so that right-to-left words come out properly when drawn from the left."""
    return text if text.isascii() else _RUN.sub(lambda run: run[0][::-1], text)
