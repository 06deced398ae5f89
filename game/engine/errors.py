"""What the engine refuses. Every message is a sentence that a player can read."""


class SpadesError(ValueError):
    """The base of every refusal."""


class InvalidCard(SpadesError):
    """Text that names no card."""


class InvalidRules(SpadesError):
    """An unknown option, an impossible value or a refused mix."""


class InvalidRecord(SpadesError):
    """A game record that cannot be read, or that breaks the rules."""


class IllegalAction(SpadesError):
    """An action that the rules do not allow in this position."""


class OutOfTurn(IllegalAction):
    """The wrong seat, or the wrong phase."""


class IllegalPlay(IllegalAction):
    """A card that may not be played now."""


def quoted(value: object) -> str:
    """Someone's input, made short and free of control characters for a message."""
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"
