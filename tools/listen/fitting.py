"""Measures that both the search for music and the search for effects use."""

import numpy as np

from tools.assets.sounds.studio import Samples


def fit(heard: Samples, sound: Samples) -> tuple[float, float]:
    """The least-squares gain, and the correlation."""
    both, own, other = (float(np.einsum("i,i", a, b)) for a, b in ((heard, sound), (sound, sound), (heard, heard)))
    return both / own, both / ((own * other) ** 0.5 + 1e-12)


def energies(sound: Samples, span: int) -> Samples:
    """The energy of each run of `span` samples."""
    running = np.cumsum(np.r_[0, sound**2])
    return np.asarray(running[span:] - running[:-span])
