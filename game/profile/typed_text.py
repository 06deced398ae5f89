"""Makes text that a player typed safe to keep and to show."""

from unicodedata import category


def without_controls(text: str) -> str:
    """The text, less its control characters and lone surrogates."""
    return "".join(letter for letter in text if category(letter) not in ("Cc", "Cs"))
