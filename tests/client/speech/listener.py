"""A player who chooses each key from what was said, and from nothing else."""

import re

CARD = re.compile(r"(?:\w+ of (?:spades|hearts|clubs|diamonds)|\w+ joker)")


class Listener:
    """`take` gives what has been said since it was last called."""

    def __init__(self, rig, take):
        self.rig, self._take, self.transcript = rig, take, []

    def hear(self, pattern="."):
        """Let the game run until the pattern is heard, and return all that was."""
        heard = []

        def found():
            heard.extend(filter(None, [self._take()]))
            return re.search(pattern, " ".join(heard))

        self.rig.until(found, 1.0)
        self.transcript.append(" ".join(heard))
        return self.transcript[-1]

    def press(self, key, pattern="."):
        self.rig.step(0.5)
        self.rig.key(key)
        return self.hear(pattern)

    def find(self, pattern, key="arrow_down"):
        """Press a key until the pattern is heard."""
        for _ in range(60):
            if re.search(pattern, said := self.press(key)):
                return said
        raise AssertionError(f"{pattern!r} is not in {self.transcript[-60:]}")

    def play_a_card(self, until):
        """Go from suit to suit until one may be played."""
        card = CARD.match(self.find(r"^(?!.*not playable)"))[0]
        said = self.press("enter", until)
        assert re.match(f"You( played the|,) {card}", said)
        return said
