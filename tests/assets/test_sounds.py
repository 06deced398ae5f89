from functools import cache
from itertools import pairwise
from random import Random

import numpy as np
import pytest
import soundfile

from game.client.platform.audio import Effect
from tools.assets.sounds import FOLDER, SCORE, performance
from tools.assets.sounds.notation import read_score
from tools.assets.sounds.studio import RATE, in_room, write_ogg
from tools.assets.sounds.voicing import lead_voices
from tools.listen.effects import find_effects
from tools.listen.music import click
from tools.listen.recording import Cue
from tools.listen.report import measure


@cache
def read(name):
    sound, rate = soundfile.read(FOLDER / f"{name}.ogg", dtype="float32")
    assert rate == RATE
    return sound


def test_the_folder_holds_the_music_and_one_file_for_each_effect():
    assert {path.stem for path in FOLDER.glob("*.ogg")} == {"music", *Effect}


def test_the_music_is_the_whole_score_in_under_two_megabytes():
    assert len(read("music")) == round(performance.seconds(read_score(SCORE).eighths) * RATE) > 90 * RATE
    assert (FOLDER / "music.ogg").stat().st_size < 2_000_000


def test_the_music_joins_itself_with_no_click_or_silence():
    music = read("music").mean(axis=1)
    joint = np.r_[music[-RATE:], music[:RATE]]
    assert click(joint, RATE) < 2
    assert min(joint[RATE - 441 : RATE].std(), joint[RATE : RATE + 441].std()) > music.std() / 30


@pytest.mark.parametrize("effect", Effect)
def test_an_effect_starts_at_once_ends_softly_within_two_seconds_and_is_not_shrill(effect):
    level = np.abs(read(effect)).max(axis=1)
    power = np.abs(np.fft.rfft(read(effect).mean(axis=1))) ** 2
    assert np.argmax(level > 0.03 * level.max()) < 0.005 * RATE
    assert level[-50:].max() < 0.005 * level.max()
    assert len(level) < 2 * RATE
    assert power[len(power) * 8000 * 2 // RATE :].sum() < 0.03 * power.sum()


def test_no_two_effects_can_clip_over_the_music():
    peaks = sorted(np.abs(read(effect)).max() for effect in Effect)
    assert sum(peaks[-2:]) + np.abs(read("music")).max() < 1


@pytest.mark.parametrize("together", ["snap spades_broken nil_lost turn", "sweep trick nil_lost turn", "nil_made win"])
def test_effects_that_one_event_sets_off_do_not_clip_together(together):
    sounds = [np.abs(read(name)) for name in together.split()]
    total = sum(np.pad(sound, ((0, 3 * RATE - len(sound)), (0, 0))) for sound in sounds)
    assert total.max() + np.abs(read("music")).max() < 1


def test_the_left_hand_spells_each_chord_and_moves_by_small_steps():
    score = read_score(SCORE)
    voicings = lead_voices(score)
    assert [{pitch % 12 for pitch in shape} for shape in voicings] == [set(chord.tones) for chord in score.chords]
    steps = np.abs([np.subtract(a, b) for a, b in pairwise([*voicings, voicings[0]])])
    assert steps.mean() < 1.5
    assert steps.max() <= 5


def test_the_tune_never_dwells_a_minor_ninth_above_the_left_hand():
    score = read_score(SCORE)
    left_hand = performance.left_hand(score, Random(0))
    rubs = [
        min(upper.start + upper.length, lower.start + lower.length) - max(upper.start, lower.start)
        for upper in performance.right_hand(score, Random(0))
        for lower in left_hand
        if (upper.pitch - lower.pitch) % 12 == 1
    ]
    assert max(rubs) < 0.8 * performance.BEAT


def test_the_bass_marks_each_chord_with_its_root():
    score = read_score(SCORE)
    played = {note.start: note.pitches[0] % 12 for note in score.bass}
    assert [played[chord.start] for chord in score.chords] == [chord.root for chord in score.chords]


def test_off_beats_swing_and_no_note_is_on_the_grid():
    beats = np.array([note.start for note in performance.right_hand(read_score(SCORE), Random(0))]) / performance.BEAT
    within = beats % 1
    assert 0.6 < np.median(within[(within > 0.4) & (within < 0.8)]) < 0.7
    assert len(set(within.round(6))) > 0.95 * len(within)


@pytest.mark.parametrize(
    ("bar", "complaint"),
    [
        ("60 | F69 | x....... | F2:8 | C5:7", "bar 1 does not hold 8 eighths"),
        ("60 | F69 | x....... | F2:8 | H5:8", "'H5' is not a note"),
        ("60 | Fsus | x....... | F2:8 | C5:8", "'Fsus' is not a chord"),
    ],
)
def test_a_slip_in_the_score_is_named(tmp_path, bar, complaint):
    (tmp_path / "tune.txt").write_text(bar)
    with pytest.raises(ValueError, match=complaint):
        read_score(tmp_path / "tune.txt")


def test_reverberation_wraps_round_to_the_start():
    sound = np.zeros((2 * RATE, 2))
    sound[-1] = 1
    wet = in_room(sound, 0.5, 0.3)
    assert np.abs(wet[: RATE // 4]).max() > 1000 * np.abs(wet[RATE:-1]).max()


def test_the_same_sound_is_written_as_the_same_bytes(tmp_path):
    for name in "ab":
        write_ogg(tmp_path / name, read("snap"), 0.5)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    assert soundfile.read(tmp_path / "a")[0].shape == read("snap").shape


def test_the_recorder_reports_a_gap_an_overload_and_effects_that_miss_their_cues():
    music = read("music").astype(float)
    recording = np.r_[music[-2 * RATE :], np.zeros((300, 2)), music[: 4 * RATE]]
    recording[3 * RATE :][: len(read("snap"))] += 3 * read("snap")
    faults = measure(recording, [Cue(Effect.WIN, 1.0)]).faults
    assert faults[0].endswith("samples clip")
    assert "A gap of 300 samples at the loop, 2.00 s" in faults
    assert faults[-2:] == ["win was cued at 1.00 s and not heard", "snap was heard at 3.00 s with no cue"]


@pytest.mark.parametrize("start", range(0, 8192, 2048))
def test_the_recorder_finds_a_phrase_whose_second_chord_is_the_louder(start):
    sounds = {effect: read(effect).mean(axis=1) for effect in (Effect.SET_LOST, Effect.THUD)}
    hits, _ = find_effects(np.pad(0.8 * sounds[Effect.SET_LOST], (start, RATE // 4)), sounds)
    assert [(hit.effect, hit.start) for hit in hits] == [(Effect.SET_LOST, start)]
