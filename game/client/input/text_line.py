"""One line of text being typed."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass
class TextLine:
    """The text and the caret of a one-line field, with its limit of length."""

    id: str
    title: str
    example: str
    longest: int
    text: str = ""
    capitals: bool = False

    def __post_init__(self) -> None:
        self.caret = len(self.text)

    def set(self, text: str) -> None:
        self.text, self.caret = "", 0
        self.insert(text)

    def insert(self, text: str) -> bool:
        """At the caret. False if not all of it had room."""
        text = text.upper() if self.capitals else text
        text = "".join(
            " " if letter.isspace() else letter for letter in text if letter.isprintable() or letter.isspace()
        )
        kept = text[: max(0, self.longest - len(self.text))]
        self.text = self.text[: self.caret] + kept + self.text[self.caret :]
        self.caret += len(kept)
        return kept == text

    def edit(self, key: str) -> str | None:
        """Obey an editing key, and return the text that it removed or moved over. None if it is no such key."""
        before, after = self.text[: self.caret], self.text[self.caret :]
        edits = {
            "backspace": (before[:-1], after),
            "delete": (before, after[1:]),
            "control-backspace": ("", after),
            "arrow_left": (before[:-1], before[-1:] + after),
            "arrow_right": (before + after[:1], after[1:]),
            "home": ("", self.text),
            "end": (self.text, ""),
        }
        if key not in edits:
            return None
        self.text, self.caret = "".join(edits[key]), len(edits[key][0])
        start, end = sorted((len(before), self.caret))
        return after[:1] if key == "delete" else (before + after)[start:end]
