import json
import os
import subprocess
import sys
import time

import pytest
from PIL import Image

from game.cli import _parse
from game.engine import dump_record, load_record, replay
from tests.client.xvfb import need_a_renderer, xvfb
from tools.harness.positions import position


def command(*words):
    return [sys.executable, "-m", "game", "play", *map(str, words)]


@pytest.fixture
def env(tmp_path):
    kept = {key: value for key, value in os.environ.items() if key != "DISPLAY"}
    return kept | {"SPADES_HOME": str(tmp_path / "home"), "ALSOFT_DRIVERS": "null"}


def spades(env, *words):
    return subprocess.run(command(*words), env=env, capture_output=True, text=True, timeout=300)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_one_sentence_names_make_demo(env, tmp_path):
    done = spades(env)
    assert done.returncode == 1
    assert len(done.stderr.splitlines()) == 1
    assert "make demo" in done.stderr
    assert not (tmp_path / "home" / "current.json").exists()


def test_watching_offscreen_leaves_pictures_prints_the_sheet_and_saves_nothing(env, tmp_path):
    need_a_renderer()
    flags = ["--speed", "instant", "--size", "800x360", "--seed", 1, "--partner", "standard", "--rule", "hand_limit=1"]
    done = spades(env, "--watch", "--offscreen", "--screenshots", tmp_path / "demo", *flags)
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith("Hand 1, dealt by north")
    assert " win: " in done.stdout
    pictures = sorted(path.stem for path in (tmp_path / "demo").iterdir())
    assert pictures == ["hand-01-bidding", "hand-01-play", "hand-01-sheet", "hand-01-the-end"]
    play = Image.open(tmp_path / "demo" / "hand-01-play.png").convert("RGB")
    red, green, blue = play.getpixel((250, 200))
    assert green > 1.5 * max(red, blue)
    assert sum(min(play.getpixel((x, 300))) > 200 for x in range(200, 600)) > 100
    assert not (tmp_path / "home").exists()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--size", "big"], "1280x720"),
        (["--size", "640x200"], "640x360"),
        (["--rule", "taget=5"], "did you mean target"),
        (["--rules", "online", "--rule", "bid_style=suicide"], "sealed_bids=true cannot be combined"),
        (["--from", "missing.json"], "missing.json"),
        (["--offscreen"], "--watch"),
    ],
)
def test_a_bad_flag_is_named_with_no_traceback(env, words, cause):
    done = spades(env, *words)
    assert done.returncode != 0
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_a_killed_game_resumes_and_a_new_one_keeps_the_old_record(env, tmp_path):
    record = position(lambda state: len(state.tricks) == 4 and state.turn == "west" and len(state.plays) == 0)
    (tmp_path / "game.json").write_text(dump_record(record))
    save = tmp_path / "home" / "current.json"

    def run_until(condition, *words):
        with subprocess.Popen(command("--size", "800x360", "--speed", "instant", *words), env=env) as game:
            try:
                deadline = time.monotonic() + 120
                while not (save.exists() and condition(load_record(save.read_bytes()))):
                    assert game.poll() is None and time.monotonic() < deadline
                    time.sleep(0.05)
                return load_record(save.read_bytes())
            finally:
                game.kill()

    with xvfb("800x360") as env["DISPLAY"]:
        first = run_until(lambda saved: replay(saved).turn == "south", "--from", tmp_path / "game.json")
        assert first.hands[-1].actions[:-3] == record.hands[-1].actions
        # Take one bot's card back out of the save: only a resumed game will play it again.
        data = json.loads(save.read_text())
        data["hands"][-1]["actions"].pop()
        save.write_text(json.dumps(data))
        assert run_until(lambda saved: replay(saved).turn == "south").hands == first.hands
        run_until(lambda saved: saved.rules.target == 300, "--rule", "target=300")
    assert [load_record(path.read_bytes()).hands for path in save.parent.glob("shelved/*")] == [first.hands]


def test_the_speak_flag_is_taken_before_a_command_after_it_or_alone():
    for words in (["--speak"], ["--speak", "play"], ["play", "--speak"], ["join", "host", "--speak"]):
        assert _parse(words).speak
    assert "speak" not in _parse(["play"])
