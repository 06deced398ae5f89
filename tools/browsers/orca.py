"""A hand against bots in Chromium under the Orca screen reader. Every key is chosen from what Orca has said."""

from __future__ import annotations

import os
import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from html import unescape
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.browsers import wifi
from tools.dist.assertions import expect
from tools.harness.server import Server
from tools.harness.speech_dispatcher import SpeechDispatcher, speech_dispatcher

_CARD = r"(?:ace|king|queen|jack|\d+) of (?:spades|hearts|clubs|diamonds)"
_PATIENCE_SECONDS = 30
_SILENCE_SECONDS, _READING_SECONDS = 0.8, 4
_MOST_TABS = 30


class Listener:
    """Hears what Orca gives to Speech Dispatcher, and presses keys."""

    def __init__(self, speech: SpeechDispatcher) -> None:
        self.heard: list[str] = []
        self._speech, self._read = speech, 0

    def _catch_up(self) -> None:
        self.heard += (unescape(re.sub("<.*?>", "", markup)).strip() for markup in self._speech.take())

    def hear(self, pattern: str) -> str:
        """Waits for the next thing said that matches."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            self._catch_up()
            for line in self.heard[self._read :]:
                self._read += 1
                if re.search(pattern, line):
                    return line
            time.sleep(0.05)
        raise TimeoutError(f"Orca never said {pattern!r}; it ended with {self.heard[-12:]}")

    def let_finish(self, seconds: float = _SILENCE_SECONDS) -> None:
        """Waits for a silence of this length."""
        while True:
            self._read = len(self.heard)
            time.sleep(seconds)
            self._catch_up()
            if self._read == len(self.heard):
                return

    def press(self, key: str, until: str = "") -> str:
        """Lets Orca finish, presses a key, and waits for its answer."""
        self.let_finish()
        subprocess.run(["xdotool", "key", key], check=True)
        return self.hear(until) if until else ""

    def tab_to(self, name: str) -> None:
        """Lets a new screen be read out, and then goes from its top to a control."""
        self.let_finish(_READING_SECONDS)
        self.press("ctrl+Home")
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
    while re.search("grayed|unavailable", card):
        card = orca.press("Right", _CARD)
    orca.press("Return", "You played")


def play_a_hand(out: Path) -> str:
    """Plays to the first score sheet, and leaves all that was said in a file. It needs a session bus of its own."""
    wifi.start_host()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        orca = Listener(speech := stack.enter_context(speech_dispatcher()))
        os.environ.update(speech.environment, HOME=str(folder), XDG_RUNTIME_DIR=str(folder), ACCESSIBILITY_ENABLED="1")
        stack.callback(lambda: (out / "orca.txt").write_text("\n".join(orca.heard)))
        server = stack.enter_context(Server(f"sqlite:///{folder}/db", folder / "log", "--host", wifi.HOST_ADDRESS))
        stack.enter_context(_running("openbox"))
        stack.enter_context(_running("orca", "--disable", "key-echo"))
        orca.hear("Screen reader on")
        flags = ("--no-sandbox", "--test-type", "--no-first-run", "--disable-gpu", "--force-renderer-accessibility")
        stack.enter_context(_running("chromium", *flags, f"--user-data-dir={folder}/browser", f"--app={server.url}"))
        orca.hear("Finished loading")
        orca.tab_to("entry")
        orca.hear("Focus mode")
        for key in "Ann":
            orca.press(key)
        orca.press("Return", "Spades")
        orca.tab_to("Play with bots")
        orca.press("Return", "F2 turns")
        orca.hear("Your turn")
        orca.press("F2", "keys are on")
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
