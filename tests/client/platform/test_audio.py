"""The real Audio class on real OpenAL, each scene in a process of its own and judged by what it played."""

import math
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from game.client.platform.audio import PITCH_SPREAD, Effect
from tests.client.xvfb import xvfb
from tools.assets.sounds import FOLDER
from tools.assets.sounds.studio import RATE, write_ogg
from tools.listen.recording import record
from tools.listen.report import measure

STAGE = """
import sys
sys.path.insert(0, {root!r})
from direct.showbase.ShowBase import ShowBase
from panda3d.core import Filename
from game.client.platform.audio import Audio, Effect
from tools.assets.sounds.audition import idle
base = ShowBase(windowType="none")
audio = Audio(base, Filename.from_os_specific({sounds!r}))
"""


def command(script, sounds=FOLDER):
    return [sys.executable, "-c", STAGE.format(root=str(FOLDER.parent), sounds=str(sounds)) + script]


def hear(tmp_path, script, sounds=FOLDER):
    recording, cues, status = record(command(script, sounds), tmp_path)
    assert status == 0
    return measure(recording, cues, sounds)


def short_loop(tmp_path, jolt=0.0):
    """The sounds, with four seconds of soft noise for music, since the real loop takes minutes to come round."""
    sounds = Path(shutil.copytree(FOLDER, tmp_path / "sounds"))
    hiss = np.random.default_rng(0).standard_normal(4 * RATE)
    loop = 0.1 * np.fft.irfft(np.fft.rfft(hiss)[:2000], 4 * RATE) + 0.0005 * hiss + np.linspace(0, jolt, 4 * RATE)
    write_ogg(sounds / "music.ogg", np.column_stack([loop, loop]), quality=0.9)
    return sounds


def test_every_effect_is_heard_over_the_music_and_nothing_clips_at_full_volume(tmp_path):
    report = hear(
        tmp_path,
        "audio.set_volumes(1, 1); audio.start_music(); idle(base, 1.5)\n"
        "for effect in Effect: audio.play(effect); idle(base, 0.4)\n"
        "idle(base, 2.5)",
    )
    assert [hit.effect for hit in report.hits] == list(Effect)
    assert report.clipped == 0
    assert min(report.levels.values()) > report.music_level + 5


def test_frequent_effects_overlap_and_vary_in_pitch(tmp_path):
    report = hear(tmp_path, "for _ in range(8): audio.play(Effect.SWEEP); idle(base, 0.15)\nidle(base, 1.5)")
    rates = [hit.rate for hit in report.hits]
    # A copy that was cut short would fit at a lower gain.
    assert [hit.gain for hit in report.hits] == pytest.approx([0.8] * 8, abs=0.05)
    assert len(set(rates)) > 4
    assert rates == pytest.approx([1] * 8, abs=PITCH_SPREAD[Effect.SWEEP] + 0.001)


def test_a_hurried_deal_does_not_pile_up_into_a_bang(tmp_path):
    report = hear(tmp_path, "audio.set_volumes(1, 1)\nfor _ in range(52): audio.play(Effect.DEAL)\nidle(base, 1.5)")
    assert 0.2 < report.peak < 0.6


@pytest.mark.parametrize(
    ("stop", "go"), [("pause_music()", "resume_music()"), ("set_volumes(0, 1)", "set_volumes(0.6, 1)")]
)
def test_music_carries_on_from_where_it_stopped_even_on_a_later_lap(tmp_path, stop, go):
    script = f"audio.start_music(); idle(base, 5.5); audio.{stop}; idle(base, 1.5); audio.{go}; idle(base, 2)"
    before, after = hear(tmp_path, script, short_loop(tmp_path)).music
    assert after.start - before.end > RATE
    skipped = (after.start + after.shift - before.end - before.shift) / RATE
    assert abs(math.remainder(skipped, 4)) < 0.5
    assert [before.gain, after.gain] == pytest.approx([0.6, 0.6], abs=0.01)


def test_nothing_sounds_unstarted_paused_or_at_volume_zero(tmp_path):
    report = hear(
        tmp_path,
        "audio.resume_music(); idle(base, 0.3)\n"
        "audio.pause_music(); audio.start_music(); audio.set_volumes(1, 0); audio.play(Effect.WIN); idle(base, 0.7)",
    )
    assert report.seconds > 0.3
    assert report.faults == ["Nothing was played"]


def test_streamed_music_loops_without_a_gap_or_click_while_the_game_idles(tmp_path):
    report = hear(tmp_path, "audio.start_music(); idle(base, 6)", short_loop(tmp_path))
    assert report.seams
    assert report.faults == []


def test_the_recorder_notices_a_click_at_the_loop(tmp_path):
    report = hear(tmp_path, "audio.start_music(); idle(base, 6)", short_loop(tmp_path, jolt=0.02))
    assert report.faults[0].startswith("A click at the loop")


def run(script, driver, sounds=FOLDER):
    env = os.environ | {"ALSOFT_DRIVERS": driver}
    return subprocess.run(command(script, sounds), env=env, capture_output=True, text=True, check=True)


def test_with_no_sound_device_every_call_is_quietly_accepted():
    result = run(
        "audio.start_music(); audio.pause_music(); audio.resume_music(); audio.set_volumes(0, 1)\n"
        "for effect in Effect: audio.play(effect)\n"
        "print(base.musicManager.is_valid())",
        driver="absent",
    )
    assert result.stdout.split()[-1] == "False"
    assert "Cannot play" not in result.stderr


def test_a_missing_file_is_named_and_the_game_goes_on(tmp_path):
    result = run("audio.start_music(); audio.play(Effect.WIN); audio.pause_music()", "null", tmp_path)
    assert "music.ogg: the file is missing" in result.stderr
    assert "win.ogg: the file is missing" in result.stderr


def test_the_game_turns_the_limiter_off_and_leaves_no_setting_behind():
    script = (
        "import os; from game.client.platform.window import open_window; open_window((800, 360)); print(*os.environ)"
    )
    with xvfb("800x360") as display:
        environment = os.environ | {"DISPLAY": display, "ALSOFT_DRIVERS": "null", "ALSOFT_LOGLEVEL": "3"}
        environment.pop("ALSOFT_CONF", None)
        done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True)
    assert "Output limiter disabled" in done.stderr
    assert "DISPLAY" in done.stdout and "ALSOFT_CONF" not in done.stdout
