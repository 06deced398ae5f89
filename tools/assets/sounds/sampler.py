"""Renders notes with FluidSynth and sampled instruments."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import mido
import numpy as np
import soundfile

from tools.assets.sounds.performance import Note
from tools.assets.sounds.studio import RATE, Samples

SOUNDFONT = Path("/usr/share/sounds/sf2/MuseScore_General_Full.sf2")
PROGRAMS = {"piano": 0, "vibraphone": 11, "marimba": 12, "bass": 32}
# Room before time zero, for notes played ahead of the beat.
LEAD_IN = 0.5
RING_OUT = 2.0
TICKS_A_SECOND = 1000


def render(instrument: str, notes: list[Note]) -> Samples:
    """Dry stereo sound that starts LEAD_IN seconds before time zero."""
    if not (shutil.which("fluidsynth") and SOUNDFONT.exists()):
        raise SystemExit("To build the sounds, install fluidsynth and musescore-general-soundfont-lossless.")
    with TemporaryDirectory() as scratch:
        midi, wave = Path(scratch, "part.mid"), Path(scratch, "part.wav")
        _sequence(instrument, notes).save(midi)
        options = f"-niq -R 0 -C 0 -g 1 -r {RATE} -O float -o synth.dynamic-sample-loading=1"
        subprocess.run(["fluidsynth", *options.split(), "-F", wave, SOUNDFONT, midi], check=True, capture_output=True)
        return np.asarray(soundfile.read(wave)[0])


def _sequence(instrument: str, notes: list[Note]) -> mido.MidiFile:
    events = []
    for note in notes:
        # A key that is struck again must come up first, or its late release would damp the new note.
        again = [other.start - 0.01 for other in notes if other.pitch == note.pitch and other.start > note.start]
        events.append((note.start, note.pitch, round(note.velocity)))
        events.append((min([note.start + note.length, *again]), note.pitch, 0))
    track = mido.MidiTrack([mido.MetaMessage("set_tempo", tempo=1_000_000)])
    track.append(mido.Message("program_change", program=PROGRAMS[instrument]))
    now = 0
    for when, pitch, velocity in sorted(events):
        tick = round((when + LEAD_IN) * TICKS_A_SECOND)
        track.append(mido.Message("note_on", note=pitch, velocity=velocity, time=tick - now))
        now = tick
    track.append(mido.MetaMessage("end_of_track", time=round(RING_OUT * TICKS_A_SECOND)))
    return mido.MidiFile(ticks_per_beat=TICKS_A_SECOND, tracks=[track])
