"""Finishes every effect: puts it in the room, trims it and sets its level."""

from collections import defaultdict
from pathlib import Path

import numpy as np

from tools.assets.sounds import foley
from tools.assets.sounds.notation import read_line, rows
from tools.assets.sounds.performance import Note
from tools.assets.sounds.sampler import render
from tools.assets.sounds.studio import RATE, Samples, band, in_room

# Shares of full scale. Any two, with the music's peak, add up to less than one.
PEAKS = {
    "deal": 0.34,
    "flip": 0.32,
    "snap": 0.40,
    "sweep": 0.26,
    "trick": 0.26,
    "click": 0.28,
    "select": 0.28,
    "thud": 0.38,
    "turn": 0.10,
    "bid": 0.22,
    "spades_broken": 0.32,
    "nil_made": 0.34,
    "nil_lost": 0.30,
    "bag_penalty": 0.34,
    "win": 0.40,
    "lose": 0.36,
    "phrase": 0.22,
    "tick": 0.24,
    "slap": 0.39,
    "ruff": 0.26,
    "made": 0.30,
    "set_won": 0.38,
    "set_lost": 0.32,
    "boston": 0.39,
}


def mix(stings: Path) -> dict[str, Samples]:
    """Every finished effect, by name."""
    effects = {name: _placed(np.column_stack([dry, dry]), 0.22, 0.12) for name, dry in foley.sounds().items()}
    effects |= {name: _placed(dry, 0.7, 0.25) for name, dry in _stings(stings).items()}
    return {name: sound * (PEAKS[name] / np.abs(sound).max()) for name, sound in effects.items()}


def _stings(path: Path) -> dict[str, Samples]:
    parts = defaultdict(list)
    for name, instrument, eighth, loudness, line in rows(path):
        step = float(eighth)
        notes = [
            Note(float(note.start) * step + 0.004 * finger, float(note.length) * step + 0.05, pitch, int(loudness))
            for note in read_line(line)
            for finger, pitch in enumerate(note.pitches)
        ]
        part = render(instrument, notes)
        parts[name].append((0.0, 1.0, part))
    return {name: foley.layer(*layers) for name, layers in parts.items()}


def _placed(dry: Samples, decay: float, wet: float) -> Samples:
    sound = in_room(band(np.pad(dry, ((0, RATE), (0, 0))), 55, 8000), decay, wet)
    level = np.abs(sound).max(axis=1)
    start = np.flatnonzero(level > 0.01 * level.max())[0]
    end = np.flatnonzero(level > 0.006 * level.max())[-1]
    sound = sound[start:end]
    place = np.arange(len(sound))[:, None]
    return np.asarray(sound * np.minimum(place / 16, 1) * np.minimum(place[::-1] / (0.25 * len(sound)), 1))
