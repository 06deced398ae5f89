"""How the program starts another copy of itself."""

import sys

# The exit status of a server that has stopped, and only needs starting again: EX_TEMPFAIL in sysexits.h.
START_AGAIN = 75


def own_command(*words: str) -> list[str]:
    """The command line for `spades WORDS`, from an install or from a frozen build."""
    # Without -P, a folder named `game` in the working directory would be run in our place.
    return [sys.executable, *(() if getattr(sys, "frozen", False) else ("-P", "-m", "game")), *words]
