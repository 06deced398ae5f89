"""Whether the game speaks, and the words on their way to the voice."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.client.shell.clock import Clock
from game.profile import Profile

if TYPE_CHECKING:
    from game.client.platform.voice import Voice

SPEECH_ON, SPEECH_OFF = "Speech is on. F1 lists the keys.", "Speech is off. F2 turns it on."
# For each choice, the rate asked of the system's voice, and the letters that eSpeak NG then says in a second.
RATES = {"slow": (0.35, 12.5), "normal": (None, 15.5), "fast": (0.65, 24.0), "fastest": (0.85, 38.0)}
_BREATH_SECONDS, _DOUBT_SECONDS, _PATIENCE_SECONDS = 0.15, 3.0, 20.0
_MOST_REPEATED, _MOST_STOPPED = 4, 8


def _open_voice() -> Voice:
    from game.client.platform.voice import Voice

    return Voice()


class Speech:
    """Gathers what is said in one turn of the loop into one message, and knows whether the voice is still speaking.

    While speech is off it drops everything, and loads nothing.
    """

    def __init__(self, profile: Profile, clock: Clock) -> None:
        self._profile, self._clock = profile, clock
        self.open_voice: Callable[[], Voice] = _open_voice
        self.on = False
        self.forced = False  # by the command line, until the player changes the setting
        self.reader_running = False
        self._wanted = False
        self._voice: Voice | None = None
        self._waiting: list[str] = []
        self._ends: list[float] = []  # when each recent message is reckoned to be over
        self._last: list[str] = []

    @property
    def terse(self) -> bool:
        return self._profile.settings.speech_style == "terse"

    @property
    def speaking(self) -> bool:
        """Whether words are still to be heard. Most voices do not tell, and then it is reckoned from their length."""
        return self.on and (bool(self._waiting) or self._sounding)

    @property
    def _sounding(self) -> bool:
        """A voice that tells is believed, but not for ever."""
        told = self._voice.speaking if self._voice and self._ends else False
        return told is not False and self._clock.now < self._ends[-1] + (_PATIENCE_SECONDS if told else 0)

    def follow_settings(self) -> None:
        """Turn on or off as the settings now ask, and say so."""
        choice = self._profile.settings.speech
        wanted = self.forced or choice == "on" or (choice == "auto" and self.reader_running)
        if wanted == self._wanted:
            return
        if wanted:
            self._voice = self._voice or self.open_voice()
            self._waiting = [SPEECH_ON]
        elif self.on:
            self.interrupt()
            self._waiting = [SPEECH_OFF]
        self.on = self._wanted = wanted

    def try_again(self) -> None:
        """Have `follow_settings` seek a voice again, if none was found."""
        self._wanted = self.on

    def say(self, *parts: str | None, first: bool = False) -> None:
        """Add sentences to this turn's message: at its end, or `first`."""
        if self.on:
            at = self._waiting.count(SPEECH_ON) if first else len(self._waiting)
            self._waiting[at:at] = [part for part in parts if part]

    def will_say(self, text: str | None = None) -> bool:
        """Whether this turn's message has some words already, or any at all."""
        return bool(self._waiting) if text is None else text in self._waiting

    def repeat(self) -> None:
        """Say again what was said since the last silence."""
        self.say(*self._last or ["Nothing has been said"])

    def interrupt(self) -> None:
        """Cut short what is being said. This turn's words stay, as a letter may be typed before its key is seen."""
        if self._voice and self._ends:
            unfinished = sum(end + _DOUBT_SECONDS > self._clock.now for end in self._ends)
            self._voice.stop(max(1, min(unfinished, _MOST_STOPPED)))
        self._ends = []

    def flush(self) -> str:
        """Hand this turn's message to the voice. If there turns out to be none, turn off and return why."""
        if not self._voice:
            return ""
        if fault := self._voice.fault:
            self._voice.close(wait=False)
            was_on, self.on, self._voice, self._waiting, self._ends = self.on, False, None, [], []
            return fault if was_on else ""
        if self._waiting:
            self._send(self._voice)
        return ""

    def _send(self, voice: Voice) -> None:
        from game.text.pronunciation import length_aloud, pronounced
        from game.text.questions import sentences

        text, now = sentences(*map(pronounced, self._waiting)), self._clock.now
        self._waiting = []
        if not text:
            return
        rate, letters_a_second = RATES[self._profile.settings.speech_rate]
        self._last = [*(self._last if self._sounding else ()), text][-_MOST_REPEATED:]
        end = max([now, *self._ends]) + _BREATH_SECONDS + length_aloud(text) / letters_a_second
        self._ends = [*(each for each in self._ends if each + _DOUBT_SECONDS > now), end]
        voice.speak(text, rate)

    def close(self) -> None:
        if self._voice:
            self.interrupt()
            self._voice.close()
        self.on, self._voice = False, None
