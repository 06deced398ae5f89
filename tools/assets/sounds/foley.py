"""The untuned effects: card, felt and wood, modelled as shaped noise and damped resonances."""

import numpy as np

from tools.assets.sounds.studio import RATE, Samples, band, clock, rms


def sounds() -> dict[str, Samples]:
    """Each effect in mono, at no particular level."""
    noise = np.random.default_rng(13)

    def slide(seconds: float, start_hz: float, end_hz: float, crest: float) -> Samples:
        """Card over card or felt: grainy friction whose colour glides, loudest at the fraction `crest`."""
        x = clock(seconds) / seconds
        colours = [band(noise.standard_normal(len(x)), hz * 0.6, hz * 1.3) for hz in (start_hz, end_hz)]
        glide = colours[0] / rms(colours[0]) * (1 - x) + colours[1] / rms(colours[1]) * x
        grain = band(noise.standard_normal(len(x)), 30, 220)
        swell = np.where(x < crest, np.sin(np.pi / 2 * x / crest), ((1 - x) / (1 - crest)) ** 2.2)
        return np.asarray(0.3 * glide * (1 + 0.22 * grain / rms(grain)) * swell)

    def tap(decay: float, low: float, high: float) -> Samples:
        t = clock(decay * 9)
        burst = band(noise.standard_normal(len(t)), low, high)
        return 0.4 * burst / rms(burst) * np.exp(-t / decay) * np.minimum(t / 0.0006, 1)

    return {
        "deal": layer((0, 0.5, tap(0.004, 1200, 4500)), (0, 1, slide(0.15, 3000, 1200, 0.25))),
        "flip": layer(
            (0, 0.7, slide(0.11, 900, 2800, 0.55)),
            (0.07, 0.9, tap(0.007, 900, 4500)),
            (0.07, 0.2, _ring(310, 0.012)),
        ),
        "snap": layer(
            (0, 0.5, tap(0.002, 1800, 5500)),
            (0.005, 1, tap(0.009, 600, 3800)),
            (0.005, 0.7, tap(0.018, 180, 800)),
            (0.005, 0.4, _ring(175, 0.02)),
            (0.015, 0.16, slide(0.08, 2200, 1300, 0.2)),
        ),
        "sweep": layer(
            (0, 0.8, slide(0.38, 800, 1900, 0.4)),
            *((at, gain, tap(0.006, 900, 3600)) for at, gain in ((0, 0.3), (0.07, 0.4), (0.125, 0.45), (0.165, 0.35))),
            (0.3, 0.6, tap(0.012, 300, 2000)),
        ),
        "click": layer((0, 0.45, tap(0.002, 1200, 4000)), (0, 0.6, _ring(1080, 0.006)), (0, 0.5, _ring(470, 0.01))),
        "select": layer((0, 0.7, tap(0.003, 1300, 4200)), (0, 0.8, slide(0.075, 1400, 2800, 0.35))),
        # The upper resonances are what a phone's speaker can play.
        "thud": layer(
            (0, 0.9, _ring(118, 0.045, bend=0.35)),
            (0, 0.7, _ring(247, 0.032, bend=0.2)),
            (0, 0.5, _ring(415, 0.022)),
            (0, 0.5, tap(0.014, 250, 900)),
        ),
        "phrase": layer((0, 0.8, _ring(698, 0.018, bend=-0.4)), (0.065, 1, _ring(1047, 0.026, bend=-0.35))),
        # A wooden clock's escapement: a knock, and the lighter fall of the wheel after it.
        "tick": layer(
            (0, 0.4, tap(0.002, 1500, 5000)),
            (0, 1, _ring(831, 0.014)),
            (0, 0.45, _ring(1976, 0.008)),
            (0.045, 0.25, _ring(1319, 0.008)),
        ),
        # A palm and a card on felt over wood, and the other cards falling back after it.
        "slap": layer(
            (0, 0.9, tap(0.006, 1100, 5200)),
            (0.002, 1, tap(0.022, 350, 2200)),
            (0.002, 0.9, _ring(142, 0.04, bend=0.6)),
            (0.002, 0.6, _ring(286, 0.028, bend=0.3)),
            *((at, gain, tap(0.005, 900, 3600)) for at, gain in ((0.15, 0.2), (0.175, 0.14), (0.21, 0.1))),
        ),
    }


def layer(*parts: tuple[float, float, Samples]) -> Samples:
    """Add up sounds, each given as (start in seconds, gain, sound)."""
    length = max(round(start * RATE) + len(sound) for start, _, sound in parts)
    total = np.zeros((length, *parts[0][2].shape[1:]))
    for start, gain, sound in parts:
        total[round(start * RATE) :][: len(sound)] += gain * sound
    return total


def _ring(hz: float, decay: float, bend: float = 0) -> Samples:
    """A struck resonance that starts off pitch by the fraction `bend` and settles."""
    t = clock(decay * 8)
    phase = 2 * np.pi * np.cumsum(hz * (1 + bend * np.exp(-t / 0.014))) / RATE
    return np.asarray(np.sin(phase) * np.exp(-t / decay) * np.minimum(t / 0.0015, 1))
