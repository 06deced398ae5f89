"""Filters, the room's reverberation, and writing Ogg Vorbis."""

import io
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

Samples = NDArray[np.float64]
RATE = 44100


def clock(seconds: float) -> Samples:
    """The time of each sample in a sound of this length."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def rms(sound: Samples) -> float:
    """A sound's root mean square level."""
    return float(np.sqrt(np.mean(sound**2)))


def band(sound: Samples, low: float, high: float) -> Samples:
    """Roll off at 12 dB an octave outside the band. The sound is taken as a loop."""
    s = 1j * np.fft.rfftfreq(len(sound), 1 / RATE)
    above, below = s / low, s / high
    response = above**2 / (above**2 + 2**0.5 * above + 1) / (below**2 + 2**0.5 * below + 1)
    return np.fft.irfft(np.fft.rfft(sound.T) * response, len(sound)).T


def in_room(sound: Samples, decay: float, wet: float) -> Samples:
    """Add a soft-furnished room that dies away in `decay` seconds. The tail wraps round to the start."""
    t = clock(decay)[:, None]
    noise = np.random.default_rng(1).standard_normal((len(t), 2))
    echoes = sum(
        band(noise, low, high) * 10 ** (-3 * t / (decay * lasts))
        for low, high, lasts in ((180, 900, 1.0), (900, 2800, 0.75), (2800, 6000, 0.4))
    )
    response = echoes * np.clip((t - 0.012) / 0.02, 0, 1)
    spectrum = np.fft.rfft(response.T, len(sound))
    middle = spectrum[:, len(sound) * 300 // RATE : len(sound) * 2000 // RATE]
    spectrum *= wet / rms(np.abs(middle))
    return sound + np.fft.irfft(np.fft.rfft(sound.mean(axis=1)) * spectrum, len(sound)).T


def write_ogg(path: Path, sound: Samples, quality: float) -> None:
    """Write a sound as an Ogg Vorbis file."""
    buffer = io.BytesIO()
    with soundfile.SoundFile(buffer, "w", RATE, 2, format="OGG", compression_level=1 - quality) as file:
        # libsndfile overflows its stack on one long write.
        for start in range(0, len(sound), RATE):
            file.write(sound[start : start + RATE])
    path.write_bytes(_with_fixed_serial(buffer.getvalue()))


def _with_fixed_serial(ogg: bytes) -> bytes:
    """The encoder stamps each page with a random stream number, which would make every build differ."""
    table = []
    for byte in range(256):
        value = byte << 24
        for _ in range(8):
            value = (value << 1) ^ (0x104C11DB7 if value >> 31 else 0)
        table.append(value)
    pages = bytearray()
    while (start := len(pages)) < len(ogg):
        body = start + 27 + ogg[start + 26]
        page = bytearray(ogg[start : body + sum(ogg[start + 27 : body])])
        page[14:18], page[22:26] = b"\1\0\0\0", bytes(4)
        checksum = 0
        for byte in page:
            checksum = (checksum << 8 & 0xFFFFFFFF) ^ table[checksum >> 24 ^ byte]
        page[22:26] = checksum.to_bytes(4, "little")
        pages += page
    return bytes(pages)
