"""The trial of a build's speech."""

from __future__ import annotations

from game.client.platform.voice import NO_VOICE
from tools.dist.assertions import expect, wait_for
from tools.dist.monitor import WINDOW
from tools.dist.unpacked import Installation, WindowsInstallation
from tools.harness import speech_dispatcher

_SPOKEN_GAME = ("play", "--speak", "--size", WINDOW, "--speed", "instant", "--seed", "1", "--partner", "standard")


def speech(copy: Installation) -> str:
    """Check that the build tells a deal, answers a key and takes a bid. Wine has no voice, so there it must say so."""
    if isinstance(copy, WindowsInstallation):
        return _without_a_voice(copy)
    expect(speech_dispatcher.installed(), "this trial needs speech-dispatcher and its module for eSpeak NG")
    heard: list[str] = []
    with speech_dispatcher.speech_dispatcher() as server, copy.start("blind", *_SPOKEN_GAME, **server.environment):

        def hear(words: str) -> None:
            wait_for(f"the words {words!r}", lambda: heard.extend(server.take()) or words in " ".join(heard))  # type: ignore[func-returns-value]

        hear("Your bid")
        for key, answer in (("p", "Us: 0, 0 bags"), ("4", "Bid 4, button"), ("Return", "You bid 4")):
            copy.monitor.key(key)
            hear(answer)
        wait_for("the voice's sound", lambda: server.sounded)
    copy.expect_quiet_logs("blind")
    return f"{len(heard)} messages through Speech Dispatcher, from the deal to a bid"


def _without_a_voice(copy: Installation) -> str:
    with copy.start("blind", *_SPOKEN_GAME):
        said = wait_for("a line on speech", lambda: copy.log_errors("blind"))
        expect(len(said) == 1 and NO_VOICE in said[0], f"the log says {said}")
        wait_for("the deal", lambda: (game := copy.saved_game("blind")) and game.hands)
    return "the library loads and finds no voice under Wine; the game says so in one line, and deals"
