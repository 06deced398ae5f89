"""The system's clipboard. Linux needs xclip, xsel or wl-clipboard, and Android has none that we can reach."""

from __future__ import annotations

from contextlib import suppress

# pyperclip's own error is a RuntimeError, and importing it fails where there is no ctypes.
_UNREACHABLE = (ImportError, OSError, RuntimeError, UnicodeError)


def copy(text: str) -> bool:
    """Whether the text reached the clipboard."""
    with suppress(*_UNREACHABLE):
        import pyperclip

        pyperclip.copy(text)
        return True
    return False


def paste() -> str:
    """Empty if the clipboard holds no text, or cannot be reached."""
    with suppress(*_UNREACHABLE):
        import pyperclip

        return str(pyperclip.paste() or "")
    return ""
