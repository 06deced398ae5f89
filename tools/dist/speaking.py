"""The trial of a build's speech."""

from __future__ import annotations

from collections.abc import Callable

from game.client.platform.voice import NO_VOICE
from tools.dist.assertions import expect, wait_for
from tools.dist.jaws_stand_in import running_jaws
from tools.dist.monitor import WINDOW
from tools.dist.unpacked import Installation, WindowsInstallation
from tools.harness import speech_dispatcher

_GAME = ("play", "--size", WINDOW, "--seed", "1", "--partner", "standard")
_SPOKEN_GAME = (*_GAME, "--speak", "--speed", "instant")


def speech(copy: Installation) -> str:
    """Check that the build tells a deal, answers a key and takes a bid. With no voice, Windows' must say so."""
    if isinstance(copy, WindowsInstallation):
        return f"{_through_a_screen_reader(copy)}; {_without_a_voice(copy)}"
    return _through_speech_dispatcher(copy)


def _bid_by_ear(copy: Installation, spoken: Callable[[], list[str]]) -> None:
    """Hear the deal, ask for the score, and bid. `spoken` gives every message so far."""

    def hear(words: str) -> None:
        wait_for(f"the words {words!r}", lambda: words in " ".join(spoken()))

    hear("You hold")
    hear("Your bid")
    for key, answer in (("p", "Us: 0, 0 bags"), ("4", "Bid 4, button"), ("Return", "You bid 4")):
        copy.monitor.key(key)
        hear(answer)


def _through_speech_dispatcher(copy: Installation) -> str:
    expect(speech_dispatcher.installed(), "this trial needs speech-dispatcher and its module for eSpeak NG")
    heard: list[str] = []
    with speech_dispatcher.speech_dispatcher() as server, copy.start("blind", *_SPOKEN_GAME, **server.environment):

        def spoken() -> list[str]:
            heard.extend(server.take())
            return heard

        _bid_by_ear(copy, spoken)
        wait_for("the voice's sound", lambda: server.sounded)
    copy.expect_quiet_logs("blind")
    return f"{len(heard)} messages through Speech Dispatcher, from the deal to a bid"


def _through_a_screen_reader(copy: WindowsInstallation) -> str:
    """Start without `--speak`, since speech must come on by itself. An instant deal could be over before it has."""
    with running_jaws(copy.wine, copy.scratch) as jaws, copy.start("listener", *_GAME):
        _bid_by_ear(copy, jaws.spoken)
        wait_for("the bid in braille", lambda: any('run BrailleString("You bid 4' in line for line in jaws.lines()))
        expect("stop " in jaws.lines(), "no key stopped the speech")
    copy.expect_quiet_logs("listener")
    return f"unasked, {len(jaws.spoken())} messages to a stand-in for JAWS, from the deal to a bid"


def _without_a_voice(copy: Installation) -> str:
    with copy.start("blind", *_SPOKEN_GAME):
        said = wait_for("a line on speech", lambda: copy.log_errors("blind"))
        expect(len(said) == 1 and NO_VOICE in said[0], f"the log says {said}")
        wait_for("the deal", lambda: (game := copy.saved_game("blind")) and game.hands)
    return "with no voice the game says so in one line, and deals"
