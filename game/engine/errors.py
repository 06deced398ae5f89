"""What the engine refuses. Every message is a sentence that a player can read."""

from collections.abc import Iterator
from contextlib import contextmanager


class SpadesError(ValueError):
    """The base of every error that the engine raises for bad input or an illegal move."""


class InvalidCard(SpadesError):
    """Text that names no card."""


class InvalidRules(SpadesError):
    """An unknown option, an impossible value or a refused mix."""


class InvalidRecord(SpadesError):
    """A game record that cannot be read, or that breaks the rules."""


class IllegalAction(SpadesError):
    """An action that the rules do not allow in this position."""


class OutOfTurn(IllegalAction):
    """An action by the wrong seat, or in the wrong phase."""


class IllegalPlay(IllegalAction):
    """A card that may not be played now."""


def quoted(value: object) -> str:
    """Someone's input, made short and free of control characters for a message."""
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"


@contextmanager
def within(where: str) -> Iterator[None]:
    """Turns any refusal into an `InvalidRecord` that says where in the record it arose."""
    try:
        yield
    except SpadesError as error:
        raise InvalidRecord(f"{where}: {error}") from error
