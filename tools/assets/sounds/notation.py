"""Reads the plain-text notation of the files in sounds/src."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path

EIGHTHS_IN_A_BAR = 8
STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
# Semitones above the root. The root itself is left to the bass, except where the chord has no ninth.
CHORD_TONES = {
    "maj9": (4, 7, 11, 2),
    "69": (4, 7, 9, 2),
    "m7": (3, 7, 10, 0),
    "m9": (3, 7, 10, 2),
    "m7b5": (3, 6, 10, 0),
    "13": (4, 9, 10, 2),
    "7b9": (4, 7, 10, 1),
    "7b13": (4, 8, 10, 1),
}


@dataclass(frozen=True)
class Written:
    """A note or several struck together, timed in eighths."""

    start: Fraction
    length: Fraction
    pitches: tuple[int, ...]
    grace: int | None = None


@dataclass(frozen=True)
class Chord:
    """One chord of the score: when it sounds, in eighths, and its pitch classes."""

    start: int
    length: int
    root: int
    tones: tuple[int, ...]


@dataclass(frozen=True)
class Score:
    """The whole piece as written: its dynamics, chords, left-hand rhythm, bass and melody."""

    loudness: list[int]
    chords: list[Chord]
    comping: str
    bass: list[Written]
    melody: list[Written]

    @property
    def eighths(self) -> int:
        """The piece's length in eighth notes."""
        return len(self.comping)


def rows(path: Path) -> Iterator[list[str]]:
    """The cells of each line of a file, less blank lines and comments."""
    for line in path.read_text(encoding="utf-8-sig").splitlines():
        if line.strip() and not line.startswith("#"):
            yield [cell.strip() for cell in line.split("|")]


def read_pitch(name: str) -> int:
    """The MIDI number of a note such as Eb4."""
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", name)
    if not match:
        raise ValueError(f"{name!r} is not a note such as Eb4")
    return STEPS[match[1]] + ACCIDENTALS[match[2]] + 12 * (int(match[3]) + 1)


def read_chord(name: str, start: int, length: int) -> Chord:
    """Parse a chord's name."""
    match = re.fullmatch(r"([A-G])([#b]?)(.+)", name)
    if not match or match[3] not in CHORD_TONES:
        raise ValueError(f"{name!r} is not a chord; the kinds are {', '.join(CHORD_TONES)}")
    root = (STEPS[match[1]] + ACCIDENTALS[match[2]]) % 12
    return Chord(start, length, root, tuple((root + tone) % 12 for tone in CHORD_TONES[match[3]]))


def read_line(text: str) -> list[Written]:
    """Parse one part's notes, rests and ties."""
    line: list[Written] = []
    now = Fraction(0)
    for name, length in _tokens(text):
        if name == "~":
            line[-1] = replace(line[-1], length=line[-1].length + length)
        elif name != "r":
            grace, _, struck = name.rpartition(">")
            pitches = tuple(map(read_pitch, struck.split("+")))
            line.append(Written(now, length, pitches, read_pitch(grace) if grace else None))
        now += length
    return line


def read_score(path: Path) -> Score:
    """Parse a score's file, and check the length of each bar."""
    bars = list(rows(path))
    chords = []
    for number, (_, names, comping, bass, melody) in enumerate(bars):
        lengths = {len(comping), *(sum(length for _, length in _tokens(part)) for part in (bass, melody))}
        if lengths != {EIGHTHS_IN_A_BAR}:
            raise ValueError(f"{path.name}: bar {number + 1} does not hold {EIGHTHS_IN_A_BAR} eighths in every part")
        each = EIGHTHS_IN_A_BAR // len(names.split())
        for place, name in enumerate(names.split()):
            chords.append(read_chord(name, number * EIGHTHS_IN_A_BAR + place * each, each))
    loudness, _, left_hand, basses, melodies = zip(*bars, strict=True)
    return Score(
        list(map(int, loudness)), chords, "".join(left_hand), read_line(" ".join(basses)), read_line(" ".join(melodies))
    )


def _tokens(text: str) -> Iterator[tuple[str, Fraction]]:
    for token in text.split():
        name, _, length = token.partition(":")
        yield name, Fraction(length or 1)
