"""Mixes the duo into one seamless loop."""

from random import Random

import numpy as np

from tools.assets.sounds import performance
from tools.assets.sounds.notation import Score
from tools.assets.sounds.sampler import LEAD_IN, render
from tools.assets.sounds.studio import RATE, Samples, band, in_room, rms

LEVEL = 10 ** (-32 / 20)
BASS_TO_PIANO = 0.8
# The file is cut in the lull before the first downbeat, where the codec has least to get wrong.
CUT_BEFORE_DOWNBEAT = 0.02


def mix(score: Score) -> Samples:
    """The score as a stereo loop."""
    random = Random(52)
    length = round(performance.seconds(score.eighths) * RATE)
    hands = performance.right_hand(score, random) + performance.left_hand(score, random)
    piano = band(_wrap(render("piano", hands), length), 70, 7000)
    bass = band(_wrap(render("bass", performance.bass(score, random)), length), 45, 3500)
    duo = in_room(piano / rms(piano), 1.5, 0.33) + BASS_TO_PIANO * in_room(bass / rms(bass), 0.9, 0.15)
    return duo * (LEVEL / rms(duo))


def _wrap(part: Samples, length: int) -> Samples:
    """Fold whatever rings past the end onto the beginning."""
    laps = np.pad(part, ((0, -len(part) % length), (0, 0))).reshape(-1, length, 2)
    return np.asarray(np.roll(laps.sum(axis=0), -round((LEAD_IN - CUT_BEFORE_DOWNBEAT) * RATE), axis=0))
