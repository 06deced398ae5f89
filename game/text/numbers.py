"""Numbers as a player reads them."""


def counted(count: int, noun: str) -> str:
    """A number with its noun: "1 bag", "3 bags"."""
    return f"{number(count)} {noun}{'' if abs(count) == 1 else 's'}"


def number(points: int) -> str:
    """A number with a true minus sign: "−40"."""
    return str(points).replace("-", "−")


def percent(chance: float) -> str:
    """A chance in whole percent, which is 0% or 100% only when it is certain."""
    return f"{min(max(chance, 0.01), 0.99) if 1e-9 < chance < 1 - 1e-9 else abs(chance):.0%}"


def signed(points: int) -> str:
    """A gain or a loss: "+40", "−40" or "0"."""
    return f"+{points}" if points > 0 else number(points)
