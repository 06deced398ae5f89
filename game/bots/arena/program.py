"""Running another program as a bot, over the line protocol."""

from __future__ import annotations

import json
import os
import shlex
import subprocess
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

from game.bots.bot import never, seat_on_turn
from game.engine import Action, Concede, SpadesError, View
from game.engine.errors import quoted
from game.wire.actions import action_from_json
from game.wire.views import view_to_json

LONGEST_ANSWER = 65_536


class ProgramError(SpadesError):
    """Raised for a program that did not start, answer in time, or keep the rules."""


class ProgramBot:
    """A bot that asks a child process, which has `timeout` seconds for each answer."""

    def __init__(self, command: str, timeout: float) -> None:
        self._command, self._timeout = command, timeout
        try:
            words = command if os.name == "nt" else shlex.split(command)
            self._process = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except (OSError, ValueError) as error:
            raise self.error(f"cannot start: {getattr(error, 'strerror', error)}") from error
        self._questions: SimpleQueue[bytes] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        # A pipe can block in either direction, and Windows cannot poll one, so a thread does both.
        Thread(target=self._relay, daemon=True).start()

    def _relay(self) -> None:
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin is not None and stdout is not None
        with suppress(OSError), stdout, stdin:
            while question := self._questions.get():
                stdin.write(question)
                stdin.flush()
                self._answers.put(stdout.readline(LONGEST_ANSWER))
        self._answers.put(b"")

    def act(self, view: View, cancelled: Callable[[], bool] = never) -> Action:
        """Send the view as a line of JSON, and read the action from the line that comes back."""
        self._questions.put(json.dumps(view_to_json(view)).encode() + b"\n")
        try:
            line = self._answers.get(timeout=self._timeout)
        except Empty:
            raise self.error(f"gave no answer in {self._timeout:g} seconds (is each line flushed?)") from None
        if not line:
            raise self.error("ended without answering")
        try:
            action = action_from_json(seat_on_turn(view), json.loads(line))
        except (ValueError, RecursionError):
            action = None
        if action is None or isinstance(action, Concede):
            text = line.decode(errors="replace").strip()[:200]
            raise self.error(f"answered {text!r}, which is not a bid, a card, a pass, a reveal or a blind call")
        return action

    def error(self, what: str) -> ProgramError:
        """An error that names this program and says `what` it did."""
        return ProgramError(f"the program {quoted(self._command)} {what}")

    def close(self) -> None:
        """Close the program's input, and kill it if it has not ended within a second."""
        self._questions.put(b"")
        try:
            self._process.wait(timeout=1)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
