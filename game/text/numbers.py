"""Numbers as a player reads them."""


def counted(count: int, noun: str) -> str:
    """A number with its noun: "1 bag", "3 bags"."""
    return f"{number(count)} {noun}{'' if abs(count) == 1 else 's'}"


def number(points: int) -> str:
    """A number with a true minus sign: "−40"."""
    return str(points).replace("-", "−")


def signed(points: int) -> str:
    """A gain or a loss: "+40", "−40" or "0"."""
    return f"+{points}" if points > 0 else number(points)
