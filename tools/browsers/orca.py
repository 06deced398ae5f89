"""A hand against bots in Chromium under the Orca screen reader. Every key is chosen from what Orca has said."""

from __future__ import annotations

import os
import pty
import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from tools.browsers import wifi
from tools.dist.assertions import expect
from tools.harness.server import Server

_SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)'\s*(?:\{|voice=|\[|$)")
_CARD = r"(?:ace|king|queen|jack|\d+) of (?:spades|hearts|clubs|diamonds)"
_PATIENCE_SECONDS = 90
_MOST_TABS = 30


class Listener:
    """Reads what Orca says from its debug log, and presses keys. The log is a terminal, so it comes line by line."""

    def __init__(self) -> None:
        self.heard: list[str] = []
        self._read = 0
        ours, theirs = pty.openpty()
        self.log = os.ttyname(theirs)
        Thread(target=self._follow, args=(ours,), daemon=True).start()

    def _follow(self, log: int) -> None:
        with open(log, errors="replace") as lines:
            for line in lines:
                self.heard += _SPEECH.findall(line)

    def hear(self, pattern: str) -> str:
        """Waits for the next thing said that matches."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            for line in self.heard[self._read :]:
                self._read += 1
                if re.search(pattern, line):
                    return line
            time.sleep(0.05)
        raise TimeoutError(f"Orca never said {pattern!r}; it ended with {self.heard[-12:]}")

    def press(self, key: str, until: str = "") -> str:
        """Presses a key, and waits for its answer."""
        self._read = len(self.heard)
        subprocess.run(["xdotool", "key", key], check=True)
        return self.hear(until) if until else ""

    def tab_to(self, name: str) -> None:
        controls = (self.press("Tab", r"button|entry|link") for _ in range(_MOST_TABS))
        expect(any(name in control for control in controls), f"Tab never reached {name}")


@contextmanager
def _running(*command: str) -> Iterator[None]:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.kill()


def _play_a_card(orca: Listener) -> None:
    """Goes along the hand to the first card that is not read as unavailable."""
    card = orca.press("Home", _CARD)
    while "grayed" in card or re.search(r"Your turn|played|won", card):
        card = orca.press("Right", _CARD)
    orca.press("Return", "You played")


def play_a_hand(out: Path) -> str:
    """Plays to the first score sheet, and leaves all that was said in a file. It needs a session bus of its own."""
    wifi.start_host()
    orca = Listener()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        os.environ.update(HOME=str(folder), XDG_RUNTIME_DIR=str(folder), ACCESSIBILITY_ENABLED="1")
        stack.callback(lambda: (out / "orca.txt").write_text("\n".join(orca.heard)))
        server = stack.enter_context(Server(f"sqlite:///{folder}/db", folder / "log", "--host", wifi.HOST_ADDRESS))
        stack.enter_context(_running("openbox"))
        stack.enter_context(_running("orca", "--debug-file", orca.log, "--disable", "key-echo"))
        orca.hear("Screen reader on")
        flags = ("--no-sandbox", "--no-first-run", "--disable-gpu", "--force-renderer-accessibility")
        stack.enter_context(_running("chromium", *flags, f"--user-data-dir={folder}/browser", f"--app={server.url}"))
        orca.hear("name.*entry")
        subprocess.run(["xdotool", "type", "Ann\n"], check=True)
        orca.hear("Play with bots")
        orca.press("Return", "F2 turns")
        orca.press("F2", "keys are on")
        orca.hear("Your turn")
        hand = orca.press("y", "spade|heart")
        orca.press("3", "3")
        orca.press("Return", "You bid 3")
        for trick in range(12):
            orca.hear("Your turn")
            if trick == 1:
                asked = {"w": "Your turn", "o": "table| of ", "l": "won trick 1", "b": "You bid 3, took", "p": "Us: 0"}
                for key, answer in (asked | {"r": "Us: 0", "Down": r"^\d+ \w+: "}).items():
                    orca.press(key, answer)
            _play_a_card(orca)
        return f"{hand} {orca.hear('Hand 1 is over')}"
