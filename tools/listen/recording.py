"""Running a program with its sound sent to a file, and its cues to a log."""

import os
import re
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from game.client.platform.audio import Effect
from tools.assets.sounds.studio import RATE, Samples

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
log = logging.getLogger("game.client.platform.audio")
log.setLevel(logging.DEBUG)
log.addHandler(logging.FileHandler({file!r}, delay=True))
"""


@dataclass(frozen=True)
class Cue:
    """An effect that the program logged as played, and when."""

    effect: Effect
    time: float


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
    cues = [Cue(Effect(name), float(when)) for name, when in re.findall(r"effect (\w+) at ([\d.]+)", log.read_text())]
    return read_recording(wave), cues, status


def read_recording(wave: Path) -> Samples:
    """The stereo samples of a WAV file that OpenAL wrote."""
    # The header's lengths are wrong unless the program closed the device, so only the samples are read.
    data = wave.read_bytes().partition(b"data")[2][4:]
    return np.frombuffer(data[: len(data) // 8 * 8], "<f4").reshape(-1, 2).astype(np.float64)
