"""Records what a Panda3D program really plays, and measures it: python -m tools.listen -- COMMAND...

The music is located in the recording and subtracted. Effects are then found in what is left, from the sound alone, and
compared with the cues that `Audio.play` logged.
"""

import argparse
import os
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import soundfile
from numpy.typing import NDArray

from game.client.audio import PITCH_SPREAD, Effect
from tools.assets.sounds import FOLDER
from tools.assets.sounds.studio import RATE, Samples, rms

# Floating point with no limiter, so that an overload shows instead of being hidden.
RECORDER = f"""[general]
frequency={RATE}
channels=stereo
sample-type=float32
output-limiter=false
[wave]
file={{file}}
"""
# Python imports a sitecustomize at start-up, so the program needs no logging option of its own.
CUE_LOGGER = """import logging
log = logging.getLogger("game.client.audio")
log.setLevel(logging.DEBUG)
log.addHandler(logging.FileHandler({file!r}, delay=True))
"""
BLOCK = RATE // 2
POOL = 16
HEAD, HOP, WINDOW, BINS = 4096, 8192, 16384, 2048
# OpenAL rounds the pitch down to this step.
RATE_STEP = 1 / 4096
FAINTEST_GAIN = 0.03
CUE_TOLERANCE = 0.15
LOUDEST_SPAN = RATE // 20

Bank = tuple[list[float], NDArray[np.complex64]]


@dataclass(frozen=True)
class Cue:
    effect: Effect
    time: float


@dataclass(frozen=True)
class Hit:
    effect: Effect
    start: int
    rate: float
    gain: float

    @property
    def time(self) -> float:
        return self.start / RATE


@dataclass(frozen=True)
class Stretch:
    """Unbroken music: from `start` to `end`, sample n of the recording is sample n + shift of the loop."""

    start: int
    end: int
    shift: int
    gain: float


@dataclass(frozen=True)
class Seam:
    """A pass through the loop point. `click` is the sharpest corner there over the sharpest nearby."""

    time: float
    gap: int
    click: float


@dataclass(frozen=True)
class Report:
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


def record(command: Sequence[str], folder: Path) -> tuple[Samples, list[Cue], int]:
    """Run a command with its sound sent to folder/recording.wav. Returns the sound, the cues and the exit status."""
    wave, log = folder.resolve() / "recording.wav", folder.resolve() / "cues.log"
    wave.write_bytes(b"")
    log.write_bytes(b"")
    with TemporaryDirectory() as scratch:
        Path(scratch, "alsoft.conf").write_text(RECORDER.format(file=wave))
        Path(scratch, "sitecustomize.py").write_text(CUE_LOGGER.format(file=str(log)))
        settings = {
            "ALSOFT_DRIVERS": "wave",
            "ALSOFT_CONF": str(Path(scratch, "alsoft.conf")),
            "PYTHONPATH": os.pathsep.join(filter(None, [scratch, os.environ.get("PYTHONPATH")])),
        }
        status = subprocess.run(command, env=os.environ | settings, check=False).returncode
    # The header's lengths are wrong unless the program closed the device, so only the samples are read.
    data = wave.read_bytes().partition(b"data")[2][4:]
    sound = np.frombuffer(data[: len(data) // 8 * 8], "<f4").reshape(-1, 2).astype(np.float64)
    cues = [Cue(Effect(name), float(when)) for name, when in re.findall(r"effect (\w+) at ([\d.]+)", log.read_text())]
    return sound, cues, status


def measure(recording: Samples, cues: list[Cue], sounds: Path = FOLDER) -> Report:
    mono = recording.mean(axis=1)
    loop = _read(sounds / "music.ogg")
    effects = {effect: _read(sounds / f"{effect}.ogg") for effect in Effect}
    stretches = find_music(mono, loop)
    music = np.zeros_like(mono)
    for stretch in stretches:
        music[stretch.start : stretch.end] = stretch.gain * _looped(loop, stretch.start, stretch.end, stretch.shift)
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


def find_music(mono: Samples, loop: Samples) -> list[Stretch]:
    """Place each block that holds music alone, then join the blocks that are in step."""
    coarse = _pooled(loop)
    spectrum = np.fft.rfft(coarse)
    energy = _energies(np.r_[coarse, coarse[: BLOCK // POOL - 1]], BLOCK // POOL)
    stretches: list[Stretch] = []
    for start in range(0, len(mono) - BLOCK + 1, BLOCK // 2):
        end = start + BLOCK
        block = mono[start:end]
        if not block.any():
            continue
        shift = stretches[-1].shift if stretches else 0
        if _fit(block, _looped(loop, start, end, shift))[1] < 0.9995:
            match = np.fft.irfft(spectrum * np.fft.rfft(_pooled(block), len(coarse)).conj(), len(coarse))
            rough = int(np.argmax(match / np.sqrt(energy))) * POOL - start - 2 * POOL
            near = np.correlate(_looped(loop, start, end + 4 * POOL, rough), block)
            shift = (rough + int(np.argmax(near))) % len(loop)
        gain, likeness = _fit(block, _looped(loop, start, end, shift))
        if likeness < 0.9995:
            continue
        if stretches and stretches[-1].shift == shift and abs(gain / stretches[-1].gain - 1) < 0.03:
            stretches[-1] = replace(stretches[-1], end=end)
        else:
            stretches.append(Stretch(start, end, shift, gain))
    # Effects may cover either end of a stretch, so stretch it for as long as subtracting it takes sound away.
    for index, stretch in enumerate(stretches):
        first = min(stretch.start, stretches[index - 1].end) if index else 0
        last = max(stretch.end, stretches[index + 1].start) if index + 1 < len(stretches) else len(mono)
        music = stretch.gain * _looped(loop, first, last, stretch.shift)
        removed = np.r_[0, np.cumsum(music * (2 * mono[first:last] - music))]
        start = first + int(np.argmin(removed[: stretch.start - first + 1]))
        end = stretch.end + int(np.argmax(removed[stretch.end - first :]))
        stretches[index] = replace(stretch, start=start, end=end)
    return stretches


def find_seams(music: Samples, stretches: list[Stretch], length: int) -> list[Seam]:
    seams = []
    for stretch in stretches:
        first = stretch.start + BLOCK + -(stretch.start + BLOCK + stretch.shift) % length
        seams += [Seam(at / RATE, 0, click(music, at)) for at in range(first, stretch.end - BLOCK, length)]
    for before, after in pairwise(stretches):
        at = before.end + _signed(-before.end - before.shift, length)
        if abs(at - before.end) <= BLOCK and abs(at - after.start) <= BLOCK:
            seams.append(Seam(at / RATE, _signed(before.shift - after.shift, length), click(music, at)))
    return seams


def click(mono: Samples, at: int) -> float:
    """The sharpest corner within a millisecond of `at`, over the sharpest in the rest of the surrounding 100 ms."""
    reach, near = RATE // 20, RATE // 1000
    corners = np.abs(np.diff(mono[at - reach : at + reach], 2))
    return float(
        corners[reach - near : reach + near].max() / np.delete(corners, range(reach - near, reach + near)).max()
    )


def find_effects(mono: Samples, effects: dict[Effect, Samples]) -> tuple[list[Hit], Samples]:
    """Matching pursuit: subtract the best-fitting effect until none fits. Returns the hits and what is left."""
    banks = {effect: _bank(effect, sound) for effect, sound in effects.items()}
    margin = WINDOW + 2 * max(map(len, effects.values()))
    left = np.pad(mono, margin)
    hits: list[Hit] = []
    first = start = margin - HEAD
    while start < margin + len(mono):
        fits = [_refine(left, guess, effects[guess.effect], 3) for guess in _guesses(left, start, banks)]
        fits = [(likeness, hit) for likeness, hit in fits if likeness > 0.3 and hit.gain > FAINTEST_GAIN]
        hit = max(fits, key=lambda fit: fit[0])[1] if fits else None
        # Near the window's end the match may be the skirt of one beyond it, which the next window sees whole.
        if hit is None or hit.start > start + HOP:
            start += HOP
            continue
        hits.append(replace(hit, gain=0))
        _settle(left, hits, effects)
        # With this one gone, an earlier one that it masked may show.
        start = max(first, start - HOP)
    heard = [replace(hit, start=hit.start - margin) for hit in hits if hit.gain > FAINTEST_GAIN]
    return sorted(heard, key=lambda hit: hit.start), left[margin:-margin]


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


def _bank(effect: Effect, sound: Samples) -> Bank:
    """The effect's opening at each pitch it may take, as spectra of the low band."""
    rates = _rates(1, PITCH_SPREAD.get(effect, 0), 8)
    heads = np.array([_pitched(sound, rate)[:HEAD] for rate in rates])
    spectra = np.fft.rfft(heads / np.linalg.norm(heads, axis=1, keepdims=True), WINDOW)
    return rates, spectra[:, :BINS].conj().astype(np.complex64)


def _guesses(left: Samples, start: int, banks: dict[Effect, Bank]) -> list[Hit]:
    """The few effects whose openings best match somewhere in the window, roughly placed."""
    window = left[start : start + WINDOW]
    if np.abs(window).max() < 0.2 * FAINTEST_GAIN:
        return []
    spectrum = np.fft.rfft(window)[:BINS].astype(np.complex64)
    strengths = {}
    for effect, (rates, spectra) in banks.items():
        match = np.abs(np.fft.ifft(spectra * spectrum))[:, : BINS - HEAD * BINS // WINDOW]
        row, lag = np.unravel_index(np.argmax(match), match.shape)
        strengths[Hit(effect, start + int(lag) * WINDOW // BINS, rates[row], 0)] = match[row, lag]
    return sorted(strengths, key=lambda guess: -strengths[guess])[:6]


def _refine(left: Samples, guess: Hit, sound: Samples, stride: int) -> tuple[float, Hit]:
    """The exact pitch and sample near a guess, and how alike the sounds are there."""
    reach = 1024
    stretch = left[guess.start - reach :][: len(sound) * 5 // 4 + HEAD + 2 * reach]
    size = 1 << len(stretch).bit_length()
    spectrum = np.fft.rfft(stretch, size)
    fits = []
    for rate in _rates(guess.rate, 3 * stride * RATE_STEP * (guess.effect in PITCH_SPREAD), stride):
        pitched = _pitched(sound, rate)
        lag = int(np.argmax(np.fft.irfft(spectrum * np.fft.rfft(pitched, size).conj())[: 2 * reach]))
        gain, likeness = _fit(stretch[lag:][: len(pitched)], pitched)
        fits.append((likeness, Hit(guess.effect, guess.start - reach + lag, rate, gain)))
    return max(fits, key=lambda fit: fit[0])


def _settle(left: Samples, hits: list[Hit], effects: dict[Effect, Samples]) -> None:
    """Subtract the newest hit. Effects that overlap bias each other, so fit those again until they stop changing."""
    newest = hits[-1]
    near = [
        index
        for index, hit in enumerate(hits)
        if -len(effects[hit.effect]) < hit.start - newest.start < len(effects[newest.effect])
    ]
    for _ in range(4):
        before = [hits[index].gain for index in near]
        for index in reversed(near):
            hit, sound = hits[index], effects[hits[index].effect]
            _add(left, hit, sound, 1)
            hit = hits[index] = _refine(left, _refine(left, hit, sound, 6)[1], sound, 1)[1]
            _add(left, hit, sound, -1)
        if np.allclose(before, [hits[index].gain for index in near], atol=0.02):
            break


def _add(left: Samples, hit: Hit, sound: Samples, sign: int) -> None:
    pitched = _pitched(sound, hit.rate)
    left[hit.start :][: len(pitched)] += sign * hit.gain * pitched


def _fit(heard: Samples, sound: Samples) -> tuple[float, float]:
    """The least-squares gain, and the correlation."""
    both, own, other = (float(np.einsum("i,i", a, b)) for a, b in ((heard, sound), (sound, sound), (heard, heard)))
    return both / own, both / ((own * other) ** 0.5 + 1e-12)


def _rates(centre: float, spread: float, stride: int) -> list[float]:
    steps = round(spread / RATE_STEP / stride)
    return [centre + step * stride * RATE_STEP for step in range(-steps, steps + 1)]


def _pitched(sound: Samples, rate: float) -> Samples:
    played = np.interp(np.arange(0, len(sound) - 1, rate), np.arange(len(sound)), sound)
    return np.pad(played, (0, max(0, HEAD - len(played))))


def _looped(loop: Samples, start: int, end: int, shift: int) -> Samples:
    return loop[np.arange(start + shift, end + shift) % len(loop)]


def _pooled(sound: Samples) -> Samples:
    return np.asarray(sound[: len(sound) // POOL * POOL].reshape(-1, POOL).mean(axis=1))


def _signed(offset: int, length: int) -> int:
    return (offset + length // 2) % length - length // 2


def _loudest(sound: Samples) -> float:
    return float(np.sqrt(_energies(sound, LOUDEST_SPAN).max() / LOUDEST_SPAN))


def _energies(sound: Samples, span: int) -> Samples:
    running = np.cumsum(np.r_[0, sound**2])
    return np.asarray(running[span:] - running[:-span])


def _decibels(level: float) -> float:
    return float(20 * np.log10(max(level, 1e-6)))


def _read(path: Path) -> Samples:
    return np.asarray(soundfile.read(path)[0].mean(axis=1))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.listen", description=__doc__)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave recording.wav and cues.log here")
    parser.add_argument("command", nargs="+")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            recording, cues, status = record(options.command, folder)
        except OSError as error:
            parser.error(str(error))
    report = measure(recording, cues)
    print(describe(report) + (f"\nFAULT: the command ended with status {status}" if status else ""))
    return 1 if status or report.faults else 0


if __name__ == "__main__":
    sys.exit(main())
