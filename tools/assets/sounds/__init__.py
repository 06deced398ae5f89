"""Builds sounds/ from the scores in sounds/src."""

from pathlib import Path

from tools.assets.sounds import effects, music
from tools.assets.sounds.notation import read_score
from tools.assets.sounds.studio import write_ogg

FOLDER = Path(__file__).resolve().parents[3] / "sounds"
SCORE = FOLDER / "src" / "green-baize.txt"
STINGS = FOLDER / "src" / "stings.txt"


def build() -> None:
    """Write the music and the effects."""
    for name, sound in effects.mix(STINGS).items():
        write_ogg(FOLDER / f"{name}.ogg", sound, quality=0.7)
    write_ogg(FOLDER / "music.ogg", music.mix(read_score(SCORE)), quality=0.4)
