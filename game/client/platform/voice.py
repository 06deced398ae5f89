"""The player's screen reader, or else the system's voice, reached through prismatoid."""

from __future__ import annotations

import logging
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from prism import Backend

NO_VOICE = "Speech is off: no screen reader or voice was found."
NO_LIBRARY = "Speech is off: its library, prismatoid, cannot be loaded on this system."
OPENING_SECONDS = 30.0
_POLL_SECONDS, _BETWEEN_STOPS, _CLOSING_SECONDS = 0.05, 0.04, 0.5
# A voice that has just been given words may not yet call itself speaking.
_STARTING_SECONDS = 0.25
log = logging.getLogger(__name__)


class _Words(NamedTuple):
    """A request to speak, at a rate from 0 to 1, or at the voice's own if that is None."""

    text: str
    rate: float | None


class Voice:
    """Speaks on a thread of its own, since a backend may block, and must be used from one thread only."""

    def __init__(self) -> None:
        self._fault, self._began = "", time.monotonic()
        self._requests: SimpleQueue[_Words | int | None] = SimpleQueue()
        self._asked = self._finished = 0
        self._reports_speaking: bool | None = None  # unknown until the backend is open
        self._thread = Thread(target=self._run, name="voice", daemon=True)
        self._thread.start()

    @property
    def fault(self) -> str:
        """Why there is nothing to speak with, once that is known. A backend that never opens is none."""
        late = self._reports_speaking is None and time.monotonic() > self._began + OPENING_SECONDS
        return self._fault or (NO_VOICE if late else "")

    @property
    def speaking(self) -> bool | None:
        """Whether words are still to be heard, or None if the backend cannot tell or is not yet open."""
        return self._finished < self._asked if self._reports_speaking else None

    def speak(self, text: str, rate: float | None) -> None:
        """Say something after what is being said. A screen reader keeps its own rate."""
        self._ask(_Words(text, rate))

    def stop(self, messages: int) -> None:
        """Fall silent. At most so many messages are unfinished."""
        self._ask(messages)

    def close(self, *, wait: bool = True) -> None:
        self._requests.put(None)
        self._thread.join(_CLOSING_SECONDS * wait)

    def _ask(self, request: _Words | int) -> None:
        self._asked += 1
        self._requests.put(request)

    def _run(self) -> None:
        try:
            self._serve(_Speaker())
        except Exception as error:  # whatever a backend does, the game plays on
            log.info("There is no voice: %r", error)
            self._fault = NO_LIBRARY if isinstance(error, ImportError) else NO_VOICE

    def _serve(self, speaker: _Speaker) -> None:
        if self.fault:
            return  # it opened too late, and has been given up
        taken, wait = 0, None
        while True:
            self._reports_speaking = speaker.reports_speaking
            try:
                request = self._requests.get(timeout=wait)
            except Empty:
                if speaker.speaking():
                    wait = _POLL_SECONDS
                else:
                    self._finished, wait = taken, None
                continue
            if request is None:
                return
            taken += 1
            if isinstance(request, int):
                speaker.stop(request)
                wait = 0.0
            else:
                speaker.speak(request)
                wait = _STARTING_SECONDS


class _Speaker:
    """The best backend that opens. If it fails, as when a screen reader restarts, the best is sought again."""

    def __init__(self) -> None:
        import prism

        self._context, self._refusal = prism.Context(), prism.PrismError
        # UI Automation opens even where nothing listens to it, and Wine crashes in it.
        known = {self._context.id_of(n) for n in range(self._context.backends_count)} - {prism.BackendId.UIA}
        self._candidates = sorted(known, key=lambda each: (-self._context.priority_of(each), each))
        self._open()

    def _best(self) -> Backend:
        for candidate in self._candidates:
            with suppress(self._refusal, ValueError):
                return self._context.create(candidate)
        raise LookupError("no backend opens")

    def _open(self) -> None:
        self._backend = self._best()
        features = self._backend.features
        self.reports_speaking = features.supports_is_speaking
        self._has_braille = features.supports_braille
        self._own_rate: float | None = None
        with suppress(self._refusal):
            self._own_rate = self._backend.rate
        self._rate = self._own_rate

    def speak(self, words: _Words) -> None:
        try:
            self._speak(words)
        except self._refusal:
            self._open()
            self._speak(words)

    def _speak(self, words: _Words) -> None:
        if self._own_rate is not None and (rate := words.rate or self._own_rate) != self._rate:
            with suppress(self._refusal):
                self._backend.rate = self._rate = rate
        # Prism's `output` does both, but fails when only the braille is refused.
        self._backend.speak(words.text)
        if self._has_braille:
            with suppress(self._refusal):
                self._backend.braille(words.text)

    def stop(self, messages: int) -> None:
        # Speech Dispatcher stops only the message that it is saying, and goes on to the next.
        for n in range(messages if self._backend.name == "Speech Dispatcher" else 1):
            time.sleep(_BETWEEN_STOPS * bool(n))
            with suppress(self._refusal):
                self._backend.stop()

    def speaking(self) -> bool:
        try:
            return bool(self.reports_speaking and self._backend.speaking)
        except self._refusal:
            return False
