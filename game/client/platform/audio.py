"""The game's music and sound effects."""

from __future__ import annotations

import logging
import random
import time
from collections import deque
from enum import StrEnum, auto
from typing import TYPE_CHECKING

from panda3d.core import AudioManager, AudioSound, Filename

if TYPE_CHECKING:
    from direct.showbase.ShowBase import ShowBase

log = logging.getLogger(__name__)


class Effect(StrEnum):
    """A sound effect. Its value is the stem of its file."""

    DEAL = auto()
    FLIP = auto()
    SNAP = auto()
    SWEEP = auto()
    TRICK = auto()
    CLICK = auto()
    SELECT = auto()
    THUD = auto()
    TURN = auto()
    BID = auto()
    SPADES_BROKEN = auto()
    NIL_MADE = auto()
    NIL_LOST = auto()
    BAG_PENALTY = auto()
    WIN = auto()
    LOSE = auto()
    PHRASE = auto()
    TICK = auto()
    SLAP = auto()
    RUFF = auto()
    MADE = auto()
    SET_WON = auto()
    SET_LOST = auto()
    BOSTON = auto()


# How far each play may stray from the recorded pitch. Chimes and stings are tuned to the music, so they stay put.
PITCH_SPREAD = {
    Effect.DEAL: 0.10,
    Effect.FLIP: 0.06,
    Effect.SNAP: 0.08,
    Effect.SWEEP: 0.05,
    Effect.CLICK: 0.03,
    Effect.SELECT: 0.05,
    Effect.BID: 0.04,
    Effect.SLAP: 0.04,
}
# A hurried animation fires all its cues in one frame, and copies of one sound in step only add up to a bang.
SHORTEST_REPEAT = 0.03
MOST_COPIES = 6
DEFAULT_MUSIC_VOLUME = 0.6
DEFAULT_EFFECTS_VOLUME = 0.8


class Audio:
    """Plays the sounds in `folder`. Each is read when it is preloaded or first heard, and with no device never."""

    def __init__(self, base: ShowBase, folder: Filename) -> None:
        self._folder = folder
        self._effects_output: AudioManager = base.sfxManagerList[0]
        self._music_output: AudioManager | None = base.musicManager
        self._copies: dict[Effect, deque[AudioSound]] = {effect: deque() for effect in Effect}
        self._last_played: dict[Effect, float] = {}
        self._random = random.Random()
        self._music: AudioSound | None = None
        self._music_position = 0.0
        self._music_started = False
        self._music_paused = False
        self.set_volumes(DEFAULT_MUSIC_VOLUME, DEFAULT_EFFECTS_VOLUME)

    def play(self, effect: Effect) -> None:
        """Sound an effect now, over whatever is already sounding."""
        now = time.monotonic()
        if self._effects_volume == 0 or now < self._last_played.get(effect, -1.0) + SHORTEST_REPEAT:
            return
        spread = PITCH_SPREAD.get(effect, 0.0)
        rate = 1 + self._random.uniform(-spread, spread)
        sound = self._free_copy(effect)
        sound.set_play_rate(rate)
        sound.play()
        self._last_played[effect] = time.monotonic()
        log.debug("effect %s at %.4f rate %.4f", effect, time.time(), rate)

    def preload(self, effect: Effect) -> None:
        """Decode an effect now, since that takes as long as half a frame."""
        if self._effects_volume and not self._copies[effect]:
            self._free_copy(effect)

    def set_volumes(self, music: float, effects: float) -> None:
        """Set both volumes, each from 0 to 1. At 0 the music is not decoded, and keeps its place."""
        self._music_volume = min(1.0, max(0.0, music))
        self._effects_volume = min(1.0, max(0.0, effects))
        self._effects_output.set_volume(self._effects_volume)
        self._settle_music()

    def start_music(self) -> None:
        """Start the loop. Once it has started, this changes nothing."""
        self._music_started = True
        self._settle_music()

    def pause_music(self) -> None:
        self._music_paused = True
        self._settle_music()

    def resume_music(self) -> None:
        """Carry on from where the music paused."""
        self._music_paused = False
        self._settle_music()

    def _free_copy(self, effect: Effect) -> AudioSound:
        """Playing a sound again cuts it short, so overlaps take copies, which share one buffer."""
        copies = self._copies[effect]
        if not copies or (copies[0].status() == AudioSound.PLAYING and len(copies) < MOST_COPIES):
            copies.append(self._load(self._effects_output, effect, AudioManager.SM_sample))
        else:
            copies.rotate(-1)
        return copies[-1]

    def _settle_music(self) -> None:
        if self._music_output is None:
            return
        wanted = self._music_started and not self._music_paused and self._music_volume > 0
        if self._music is None:
            if not wanted:
                return
            self._music = self._load(self._music_output, "music", AudioManager.SM_stream)
            self._music.set_loop(True)
        self._music.set_volume(self._music_volume)
        playing = self._music.status() == AudioSound.PLAYING
        if wanted and not playing:
            self._music.set_time(self._music_position)
            self._music.play()
        elif playing and not wanted:
            self._music_position = self._music.get_time() % self._music.length()
            self._music.stop()

    def _load(self, output: AudioManager, stem: str, mode: int) -> AudioSound:
        path = Filename(self._folder, f"{stem}.ogg")
        sound = output.get_sound(path, False, mode)
        if output.is_valid() and sound.length() == 0:
            log.warning("Cannot play %s: the file is missing or damaged", path)
        return sound
