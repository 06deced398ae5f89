"""Finding the effects in a recording, from the sound alone."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from game.client.platform.audio import PITCH_SPREAD, Effect
from tools.assets.sounds.studio import RATE, Samples
from tools.listen.fitting import fit

HEAD, HOP, WINDOW, BINS = 4096, 8192, 16384, 2048
# OpenAL rounds the pitch down to this step.
RATE_STEP = 1 / 4096
FAINTEST_GAIN = 0.03
Bank = tuple[list[float], NDArray[np.complex64]]


@dataclass(frozen=True)
class Hit:
    """An effect found in a recording: its first sample, its playback rate and its gain."""

    effect: Effect
    start: int
    rate: float
    gain: float

    @property
    def time(self) -> float:
        return self.start / RATE


def find_effects(mono: Samples, effects: dict[Effect, Samples]) -> tuple[list[Hit], Samples]:
    """Find the effects in a recording, and return them with the sound that is left.

    This is matching pursuit: the best-fitting effect is subtracted until none fits.
    """
    banks = {effect: _bank(effect, sound) for effect, sound in effects.items()}
    margin = WINDOW + 2 * max(map(len, effects.values()))
    left = np.pad(mono, margin)
    hits: list[Hit] = []
    first = start = margin - HEAD
    while start < margin + len(mono):
        fits = [_refine(left, guess, effects[guess.effect], 3) for guess in _guesses(left, start, banks)]
        fits = [(likeness, hit) for likeness, hit in fits if likeness > 0.3 and hit.gain > FAINTEST_GAIN]
        hit = max(fits, key=lambda each: each[0])[1] if fits else None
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
    found = []
    for effect, (rates, spectra) in banks.items():
        match = np.abs(np.fft.ifft(spectra * spectrum))[:, : BINS - HEAD * BINS // WINDOW]
        row, lag = np.unravel_index(np.argmax(match), match.shape)
        strength, lags = match[row, lag], [int(lag)]
        # A phrase's opening may match a louder chord of its own better than it matches itself.
        if effect not in PITCH_SPREAD and (earlier := int(lag) - HEAD * BINS // WINDOW // 2) > 0:
            lags.append(int(np.argmax(match[row, :earlier])))
        found.append((strength, [Hit(effect, start + each * WINDOW // BINS, rates[row], 0) for each in lags]))
    return [guess for _, guesses in sorted(found, key=lambda each: -each[0])[:6] for guess in guesses]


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
        gain, likeness = fit(stretch[lag:][: len(pitched)], pitched)
        fits.append((likeness, Hit(guess.effect, guess.start - reach + lag, rate, gain)))
    return max(fits, key=lambda each: each[0])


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


def _rates(centre: float, spread: float, stride: int) -> list[float]:
    steps = round(spread / RATE_STEP / stride)
    return [centre + step * stride * RATE_STEP for step in range(-steps, steps + 1)]


def _pitched(sound: Samples, rate: float) -> Samples:
    played = np.interp(np.arange(0, len(sound) - 1, rate), np.arange(len(sound)), sound)
    return np.pad(played, (0, max(0, HEAD - len(played))))
