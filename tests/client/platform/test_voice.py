"""The voice, with a stand-in for Prism's backend."""

from queue import SimpleQueue
from types import SimpleNamespace

import prism
import pytest

from game.client.platform.voice import Voice


@pytest.mark.parametrize("refused", [False, True])
def test_each_message_is_said_once_and_sent_to_braille_even_if_braille_is_refused(monkeypatch, refused):
    asked = SimpleQueue()

    def braille(text):
        asked.put(f"braille {text}")
        if refused:
            raise prism.PrismError(1, "no braille")

    features = SimpleNamespace(supports_is_speaking=False, supports_braille=True)
    reader = SimpleNamespace(features=features, rate=0.5, speak=lambda text: asked.put(f"say {text}"), braille=braille)
    monkeypatch.setattr(prism.Context, "create", lambda *_: reader)
    voice = Voice()
    voice.speak("one", None)
    voice.speak("two", None)
    assert [asked.get(timeout=10) for _ in range(4)] == ["say one", "braille one", "say two", "braille two"]
    voice.close()
    assert not voice.fault
