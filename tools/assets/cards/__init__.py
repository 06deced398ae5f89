"""Build the deck: both atlases and the card's mesh."""

from pathlib import Path

from tools.assets.cards.atlas import draw_atlas
from tools.assets.cards.faces import FOUR_COLOURS, TWO_COLOURS
from tools.assets.cards.slab import slab
from tools.assets.glb import write_glb

ROOT = Path(__file__).parents[3]


def build() -> None:
    write_glb(ROOT / "models/card.glb", [slab()])
    draw_atlas(TWO_COLOURS).save(ROOT / "textures/cards.png", optimize=True)
    draw_atlas(FOUR_COLOURS).save(ROOT / "textures/cards_four.png", optimize=True)
