"""Chooses the left hand's rootless voicings."""

from itertools import pairwise

from tools.assets.sounds.notation import Chord, Score

Voicing = tuple[int, ...]

# Below D3 a close voicing turns to mud.
LOWEST, HIGHEST = 50, 70
CENTRE = 60


def lead_voices(score: Score) -> list[Voicing]:
    """One voicing for each chord, all under the tune, with the least movement over the whole piece."""
    paths: list[tuple[float, list[Voicing]]] = [(0.0, [])]
    for chord in score.chords:
        # The left hand may come in an eighth early.
        above = [
            min(note.pitches)
            for note in score.melody
            if note.start < chord.start + chord.length and note.start + note.length > chord.start - 1
        ]
        paths = [
            min((cost + _awkwardness(shape) + _movement(path, shape), [*path, shape]) for cost, path in paths)
            for shape in _shapes(chord, min(above, default=HIGHEST + 1))
        ]
    return min((cost + _movement(path, path[0]), path) for cost, path in paths)[1]


def _shapes(chord: Chord, ceiling: int) -> list[Voicing]:
    return [
        shape
        for bottom in range(LOWEST, HIGHEST)
        if bottom % 12 in chord.tones
        and (shape := tuple(sorted(bottom + (tone - bottom) % 12 for tone in chord.tones)))[-1] < ceiling
        and shape[-1] <= HIGHEST
    ]


def _awkwardness(shape: Voicing) -> float:
    gaps = [upper - lower for lower, upper in pairwise(shape)]
    return 0.4 * abs(sum(shape) / len(shape) - CENTRE) + 8 * (gaps[-1] == 1) + 2 * (gaps[0] == 1)


def _movement(path: list[Voicing], shape: Voicing) -> float:
    return sum((a - b) ** 2 for a, b in zip(path[-1], shape, strict=True)) / 2 if path else 0
