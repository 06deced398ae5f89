"""The file of the player's progress in practice."""

import json
from pathlib import Path

import pytest

from game.profile import Profile
from game.profile.practice import Attempts, SavedMistake

SAMPLE = (Path(__file__).parent / "practice-v1.json").read_text(encoding="utf-8")
GAME = "0123456789abcdef0123"


def opened(folder, text=None):
    if text is not None:
        (folder / "practice.json").write_text(text, encoding="utf-8")
    return Profile(folder)


def test_version_1_opens_whole_and_an_answer_is_added_to_it(tmp_path):
    profile = opened(tmp_path, SAMPLE)
    assert profile.practice.mistakes[GAME][0] == SavedMistake(hand=1, action=3, theme="counting-a-bid", cost=48)
    profile.practice.answered(f"{GAME}.1.3", right=True)
    profile.close()
    expected = json.loads(SAMPLE)
    expected["attempts"][f"{GAME}.1.3"] = [2, True, 4]
    assert json.loads((tmp_path / "practice.json").read_text(encoding="utf-8")) == expected


@pytest.mark.parametrize("text", ["", SAMPLE[:90], "[]", "\0\0", "[" * 100_000, '{"version":1,"attempts":7}'], ids=len)
def test_a_file_that_cannot_be_read_starts_afresh(tmp_path, text):
    profile = opened(tmp_path, text)
    assert not profile.practice.mistakes and not profile.practice.attempts
    profile.practice.answered("a", right=False)
    profile.close()
    again = opened(tmp_path)
    assert again.practice.attempts == {"a": Attempts(misses=1, solved=False, last=1)}
    again.close()


@pytest.mark.parametrize("bad", ["-1", '"2"', "null", "1e400", "[]", "true"])
def test_a_damaged_entry_costs_only_itself(tmp_path, bad):
    profile = opened(tmp_path, SAMPLE.replace("[2,false", f"[{bad},false").replace("48", bad))
    assert [*profile.practice.attempts] == ["5f3a90c1"] and [*profile.practice.mistakes] == ["fedcba9876543210fedc"]
    profile.close()


def test_a_newer_versions_file_is_left_as_it_is(tmp_path):
    profile = opened(tmp_path, newer := SAMPLE.replace('"version":1', '"version":2'))
    profile.practice.answered("a", right=True)
    profile.close()
    assert (tmp_path / "practice.json").read_text(encoding="utf-8") == newer
    again = opened(tmp_path)
    assert [*again.practice.attempts] == ["a"]
    again.close()
