"""Plays the score as two people would: swung, a little loose, and with shaped phrases."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from tools.assets.sounds.notation import EIGHTHS_IN_A_BAR, Score
from tools.assets.sounds.voicing import lead_voices

BEAT = 60 / 112
SWING = 0.645
# The pianist sits just behind the bass on the beat, and meets it again on the off-beat.
LAY_BACK = 0.016


@dataclass(frozen=True)
class Note:
    """One note as it is played, timed in seconds."""

    start: float
    length: float
    pitch: int
    velocity: float


def seconds(eighths: Fraction | int) -> float:
    """When a written time sounds. Off-beat eighths are late, and triplets stay even."""
    beats, within = divmod(eighths, 2)
    return BEAT * (beats + (SWING if within == 1 else float(within) / 2))


def right_hand(score: Score, random: Random) -> list[Note]:
    """The melody's notes."""
    notes = []
    drift = 0.0
    for written, following in zip(score.melody, [*score.melody[1:], None], strict=True):
        end = written.start + written.length
        top = max(written.pitches)
        off_beat = written.start % 2 == 1
        joined = following is not None and following.start == end
        drift = 0.7 * drift + random.gauss(0, 0.004)
        start = seconds(written.start) + drift + (0.004 if off_beat else LAY_BACK)
        length = seconds(end) - start + (0.025 if joined else -0.04)
        velocity = _loudness(score, written.start) + 0.45 * (top - 77) + random.gauss(0, 2.5)
        velocity += 6 if written.length >= 2 else 3 if off_beat else -4
        if written.grace is not None:
            notes.append(Note(start - 0.055, 0.065, written.grace, velocity - 14))
        for pitch in written.pitches:
            inner = pitch != top
            notes.append(Note(start - inner * random.uniform(0, 0.008), length, pitch, velocity - 11 * inner))
    return notes


def left_hand(score: Score, random: Random) -> list[Note]:
    """The notes of the piano's chords."""
    voicings = lead_voices(score)
    changes = [chord.start for chord in score.chords]
    notes = []
    for hit in re.finditer("x-*", score.comping):
        # A chord struck an eighth before a change belongs to the change.
        voicing = voicings[bisect_right(changes, hit.start() + hit.start() % 2) - 1]
        start = seconds(hit.start()) + random.gauss(0.004, 0.005)
        length = seconds(hit.end()) - start - 0.03
        velocity = _loudness(score, hit.start()) - 15 + 2 * (hit.start() % 2) + random.gauss(0, 2)
        roll = random.uniform(0.006, 0.014) if len(hit[0]) > 4 else random.uniform(0, 0.004)
        for finger, pitch in enumerate(voicing):
            weight = 3 * (pitch == voicing[-1]) + random.gauss(0, 1.5)
            notes.append(Note(start + finger * roll, length - finger * roll, pitch, velocity + weight))
    return notes


def bass(score: Score, random: Random) -> list[Note]:
    """The bass's notes."""
    notes = []
    for written in score.bass:
        start = seconds(written.start) + random.gauss(-0.004, 0.004)
        length = seconds(written.start + written.length) - start - random.uniform(0.015, 0.04)
        backbeat, skip = written.start % 4 == 2, written.start % 2 == 1
        velocity = 52 + 0.55 * _loudness(score, written.start) + 3 * backbeat - 12 * skip + random.gauss(0, 2.5)
        notes.append(Note(start, length, written.pitches[0], velocity))
    return notes


def _loudness(score: Score, eighths: Fraction | int) -> float:
    bar, within = divmod(eighths, EIGHTHS_IN_A_BAR)
    here, ahead = score.loudness[bar], score.loudness[(bar + 1) % len(score.loudness)]
    return here + (ahead - here) * float(within) / EIGHTHS_IN_A_BAR
