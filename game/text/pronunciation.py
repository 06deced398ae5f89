"""Written text as a voice should be given it."""

from __future__ import annotations

import re

_SIGNS = {"−": " minus ", "±": " plus or minus ", "×": " times ", "→": " to ", "…": " ", "·": ", ", "’": "'"}
_SIGNS |= {"♠": " spades ", "♥": " hearts ", "♣": " clubs ", "♦": " diamonds ", "≤": "at most ", "≥": "at least "}
_PATTERNS = (
    (re.compile(r"\+(?=[\d ])"), " plus "),
    (re.compile(r" = "), " makes "),
    (re.compile(r"(?<![\w./:])(\d+)/(\d+)(?![\w/])"), r"\1 of \2"),
    (re.compile(r"(?<=\d)–(?=\d)"), " to "),
    (re.compile(r"\s+"), " "),
    (re.compile(r" ([,.;:])"), r"\1"),
)
_MARKS = {",": "comma", ".": "dot", "-": "dash", ":": "colon", "/": "slash", " ": "space", "'": "apostrophe"}
_MARKS |= {"?": "question mark", "!": "exclamation mark", ";": "semicolon", "_": "underscore", "@": "at"}


def pronounced(text: str) -> str:
    """Text with words for the signs that voices skip, such as a true minus, and with no control characters."""
    text = "".join(_SIGNS.get(letter, letter) if letter.isprintable() else " " for letter in text)
    for pattern, words in _PATTERNS:
        text = pattern.sub(words, text)
    return text.strip(" ,")


def spelled(text: str) -> str:
    """Text a character at a time, as for a code: "C, F, 2"."""
    return ", ".join(_MARKS.get(letter, letter) for letter in text)


def length_aloud(text: str) -> int:
    """How long text takes to say, in letters. A digit is a word, and a mark is a pause."""
    return len(text) + 4 * sum(map(str.isdigit, text)) + 2 * text.count(",") + 3 * sum(map(text.count, ".:?!"))
