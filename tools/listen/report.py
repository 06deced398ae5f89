"""What a recording holds, beside what was cued."""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import soundfile

from game.client.platform.audio import Effect
from tools.assets.sounds import FOLDER
from tools.assets.sounds.studio import RATE, Samples, rms
from tools.listen.effects import Hit, find_effects
from tools.listen.fitting import energies
from tools.listen.music import Seam, Stretch, find_music, find_seams, looped
from tools.listen.recording import Cue

CUE_TOLERANCE = 0.15
LOUDEST_SPAN = RATE // 20


@dataclass(frozen=True)
class Report:
    """The music and effects found in a recording, their levels, and how they match the cues."""

    seconds: float
    peak: float
    clipped: int
    music: list[Stretch]
    music_level: float
    seams: list[Seam]
    hits: list[Hit]
    levels: dict[Effect, float]
    delays: list[float]
    unheard: list[Cue]
    uncued: list[Hit]

    @property
    def faults(self) -> list[str]:
        return [
            *(["Nothing was played"] if self.peak == 0 else []),
            *([f"{self.clipped} samples clip"] if self.clipped else []),
            *(f"A gap of {seam.gap} samples at the loop, {seam.time:.2f} s" for seam in self.seams if seam.gap),
            *(f"A click at the loop, {seam.time:.2f} s" for seam in self.seams if seam.click > 2),
            *(f"{cue.effect} was cued at {cue.time:.2f} s and not heard" for cue in self.unheard),
            *(f"{hit.effect} was heard at {hit.time:.2f} s with no cue" for hit in self.uncued),
        ]


def measure(recording: Samples, cues: list[Cue], sounds: Path = FOLDER) -> Report:
    """Find the music and the effects in a recording, and compare them with the cues."""
    mono = recording.mean(axis=1)
    loop = _read(sounds / "music.ogg")
    effects = {effect: _read(sounds / f"{effect}.ogg") for effect in Effect}
    stretches = find_music(mono, loop)
    music = np.zeros_like(mono)
    for stretch in stretches:
        music[stretch.start : stretch.end] = stretch.gain * looped(loop, stretch.start, stretch.end, stretch.shift)
    hits, unexplained = find_effects(mono - music, effects)
    levels = {
        effect: _decibels(float(np.median(gains)) * _loudest(effects[effect]))
        for effect in Effect
        if (gains := [hit.gain for hit in hits if hit.effect == effect])
    }
    return Report(
        len(mono) / RATE,
        float(np.abs(recording).max(initial=0)),
        int((np.abs(recording) >= 1).sum()),
        stretches,
        _decibels(rms(music[music != 0]) if stretches else 0),
        find_seams(music + unexplained, stretches, len(loop)),
        hits,
        levels,
        *compare(cues, hits),
    )


def compare(cues: list[Cue], hits: list[Hit]) -> tuple[list[float], list[Cue], list[Hit]]:
    """Pair cues with hits. Returns how far each pair strays, the cues not heard, and the hits with no cue.

    The recording has no clock of its own, so the offset that most pairs agree on is taken as zero.
    """
    offsets = np.sort([cue.time - hit.time for cue in cues for hit in hits if cue.effect == hit.effect])
    zero = 0.0
    if len(offsets):
        agreeing = np.searchsorted(offsets, offsets + 0.03) - np.arange(len(offsets))
        zero = float(offsets[np.argmax(agreeing) + agreeing.max() // 2])
    delays, unheard, spare = [], [], list(hits)
    for cue in cues:
        due = cue.time - zero
        hit = next((hit for hit in spare if hit.effect == cue.effect and abs(hit.time - due) < CUE_TOLERANCE), None)
        if hit is None:
            unheard.append(replace(cue, time=due))
        else:
            spare.remove(hit)
            delays.append(hit.time - due)
    return delays, unheard, spare


def describe(report: Report) -> str:
    """A report in words."""
    counts = Counter(hit.effect for hit in report.hits)
    lines = [f"{report.seconds:.1f} s, peak {_decibels(report.peak):.1f} dBFS, {report.clipped} samples clipped"]
    lines += [f"Music from {s.start / RATE:.2f} to {s.end / RATE:.2f} s at gain {s.gain:.2f}" for s in report.music]
    lines += [f"Music level {report.music_level:.1f} dBFS" if report.music else "No music"]
    lines += [f"Loop point at {s.time:.2f} s: gap {s.gap} samples, click {s.click:.2f}" for s in report.seams]
    lines += [] if report.seams else ["The music did not reach its loop point"]
    for effect, level in report.levels.items():
        over = f", {level - report.music_level:+.1f} dB over the music" if report.music else ""
        times = " ".join([f"{hit.time:.2f}" for hit in report.hits if hit.effect == effect][:5])
        lines.append(f"{effect:14}{counts[effect]:4} heard, {level:.1f} dBFS{over}; first at {times}")
    worst = max(map(abs, report.delays), default=0)
    lines.append(f"{len(report.delays)} of {len(report.delays) + len(report.unheard)} cues heard, within {worst:.3f} s")
    return "\n".join(lines + [f"FAULT: {fault}" for fault in report.faults])


def _loudest(sound: Samples) -> float:
    return float(np.sqrt(energies(sound, LOUDEST_SPAN).max() / LOUDEST_SPAN))


def _decibels(level: float) -> float:
    return float(20 * np.log10(max(level, 1e-6)))


def _read(path: Path) -> Samples:
    return np.asarray(soundfile.read(path)[0].mean(axis=1))
