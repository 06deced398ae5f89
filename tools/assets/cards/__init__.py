"""Build the deck: both atlases and the card's mesh."""

from pathlib import Path

from tools.assets.cards.atlas import draw_atlas
from tools.assets.cards.faces import FOUR_COLOURS, TWO_COLOURS
from tools.assets.cards.slab import slab
from tools.assets.glb import write_glb
from tools.assets.texture_file import write_texture

ROOT = Path(__file__).parents[3]


def build() -> None:
    """Write the deck's atlases and mesh."""
    write_glb(ROOT / "models/card.glb", [slab()])
    write_texture(draw_atlas(TWO_COLOURS), "cards")
    write_texture(draw_atlas(FOUR_COLOURS), "cards_four")
