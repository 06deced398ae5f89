"""Plays a hand's worth of effects over the music, through the game's own Audio, with no window."""

import argparse
import time

from direct.showbase.ShowBase import ShowBase
from panda3d.core import Filename

from game.client.platform.audio import DEFAULT_EFFECTS_VOLUME, DEFAULT_MUSIC_VOLUME, Audio, Effect
from tools.assets.sounds import FOLDER

# The slowest that the game's loop turns when idle.
IDLE_STEP = 0.05
# Effects that start together, and the seconds until the next ones.
HAND = [
    ("click", 0.3),
    *[("deal", 0.04)] * 12,
    ("deal", 0.3),
    ("flip", 0.4),
    ("bid", 0.3),
    ("phrase", 0.4),
    ("turn", 0.5),
    ("select", 0.3),
    ("thud", 0.4),
    ("snap spades_broken turn", 0.6),
    ("snap", 0.4),
    ("sweep trick nil_lost", 1.0),
    ("slap ruff", 0.8),
    ("trick set_won", 1.4),
    ("set_lost", 1.2),
    ("trick made", 1.0),
    ("nil_made bag_penalty", 1.0),
    ("boston", 1.6),
    ("win click", 2.0),
    ("lose", 2.5),
]


def idle(base: ShowBase, seconds: float) -> None:
    """Keep Panda3D's tasks running for some seconds."""
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        base.taskMgr.step()
        time.sleep(min(left, IDLE_STEP))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--music", type=float, default=DEFAULT_MUSIC_VOLUME, help="volume, 0 to 1")
    parser.add_argument("--effects", type=float, default=DEFAULT_EFFECTS_VOLUME, help="volume, 0 to 1")
    parser.add_argument("--hands", type=int, default=1, help="how many times through; 12 passes the loop point")
    options = parser.parse_args()
    base = ShowBase(windowType="none")
    audio = Audio(base, Filename.from_os_specific(str(FOLDER)))
    audio.set_volumes(options.music, options.effects)
    audio.start_music()
    for _ in range(options.hands):
        idle(base, 1.2)
        for names, pause in HAND:
            for name in names.split():
                audio.play(Effect(name))
            idle(base, pause)
    idle(base, 1.2)


if __name__ == "__main__":
    main()
