"""Finding the music in a recording, and what happens at its loop point."""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from tools.assets.sounds.studio import RATE, Samples
from tools.listen.fitting import energies, fit

BLOCK = RATE // 2
POOL = 16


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


def find_music(mono: Samples, loop: Samples) -> list[Stretch]:
    """Find the stretches of music, by placing each block that holds music alone and joining those in step."""
    coarse = _pooled(loop)
    spectrum = np.fft.rfft(coarse)
    energy = energies(np.r_[coarse, coarse[: BLOCK // POOL - 1]], BLOCK // POOL)
    stretches: list[Stretch] = []
    for start in range(0, len(mono) - BLOCK + 1, BLOCK // 2):
        end = start + BLOCK
        block = mono[start:end]
        if not block.any():
            continue
        shift = stretches[-1].shift if stretches else 0
        if fit(block, looped(loop, start, end, shift))[1] < 0.9995:
            match = np.fft.irfft(spectrum * np.fft.rfft(_pooled(block), len(coarse)).conj(), len(coarse))
            rough = int(np.argmax(match / np.sqrt(energy))) * POOL - start - 2 * POOL
            near = np.correlate(looped(loop, start, end + 4 * POOL, rough), block)
            shift = (rough + int(np.argmax(near))) % len(loop)
        gain, likeness = fit(block, looped(loop, start, end, shift))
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
        music = stretch.gain * looped(loop, first, last, stretch.shift)
        removed = np.r_[0, np.cumsum(music * (2 * mono[first:last] - music))]
        start = first + int(np.argmin(removed[: stretch.start - first + 1]))
        end = stretch.end + int(np.argmax(removed[stretch.end - first :]))
        stretches[index] = replace(stretch, start=start, end=end)
    return stretches


def find_seams(music: Samples, stretches: list[Stretch], length: int) -> list[Seam]:
    """Each pass of the music through its loop point."""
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


def looped(loop: Samples, start: int, end: int, shift: int) -> Samples:
    """The samples of the loop that play from `start` to `end`."""
    return loop[np.arange(start + shift, end + shift) % len(loop)]


def _pooled(sound: Samples) -> Samples:
    return np.asarray(sound[: len(sound) // POOL * POOL].reshape(-1, POOL).mean(axis=1))


def _signed(offset: int, length: int) -> int:
    return (offset + length // 2) % length - length // 2
