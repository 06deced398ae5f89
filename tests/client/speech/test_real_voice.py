"""The game as it is heard through prismatoid, Speech Dispatcher and eSpeak NG."""

import re

import pytest

from game.client.platform.voice import NO_VOICE
from game.client.table.mode import Mode
from game.engine import Rules
from tests.client.speech.listener import Listener
from tools.harness import speech_dispatcher
from tools.harness.positions import fresh

pytestmark = pytest.mark.skipif(not speech_dispatcher.installed(), reason="needs speech-dispatcher-espeak-ng")
TURN = "Your (turn|lead)|Next hand, button"


def test_a_hand_is_played_from_what_is_spoken_alone(fingers, monkeypatch):
    with speech_dispatcher.speech_dispatcher() as server:
        monkeypatch.setenv("SPEECHD_ADDRESS", server.environment["SPEECHD_ADDRESS"])
        rig = fingers(speed="instant")
        rig.ctx.profile.save_game(fresh(Rules(sealed_bids=False)))
        rig.ctx.navigator.go_home()
        player = Listener(rig, lambda: " ".join(server.take()))
        assert player.press("f2", "Continue.*button").startswith("Speech is on.")
        bid = max(1, len(re.findall(r"\b(ace|king)\b", player.press("enter", "Type a number"))))
        player.press(str(bid), f"Bid {bid}, button")
        said = player.press("enter", TURN)
        while "Next hand" not in said:
            said = player.play_a_card(TURN)
        heard, result = " ".join(player.transcript), rig.session.view.history[0]
        assert len(set(re.findall(r"played the (\w+ of \w+)", heard))) == 52
        assert heard.count("won the trick") == 13
        assert f"You bid {bid}, took {heard.count('You won the trick')}" in said
        assert result.bids[rig.session.bottom] == bid
        rig.until(lambda: server.sounded)


def test_without_a_voice_the_game_says_so_in_one_line_and_plays_on(fingers, monkeypatch, tmp_path, caplog):
    # Nothing can listen under a file, so the library cannot start a server there either.
    (tmp_path / "file").touch()
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{tmp_path}/file/socket")
    monkeypatch.setenv("SPEECHD_CMD", "/bin/false")
    rig = fingers(speed="instant")
    rig.sit(fresh())
    rig.key("f2")
    rig.until(lambda: rig.ctx.messages.line.words == NO_VOICE)
    rig.reach(Mode.BIDDING)
    assert not rig.ctx.speech.on
    assert caplog.messages == [NO_VOICE]
