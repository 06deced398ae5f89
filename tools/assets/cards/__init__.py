"""Build the deck: its atlases and the card's mesh."""

from pathlib import Path

from tools.assets.cards.atlas import draw_atlas
from tools.assets.cards.faces import FOUR_COLOURS, TWO_COLOURS, deck, large_print_deck
from tools.assets.cards.slab import slab
from tools.assets.glb import write_glb
from tools.assets.texture_file import write_texture

ROOT = Path(__file__).parents[3]


def build() -> None:
    """Write the deck's atlases and mesh."""
    write_glb(ROOT / "models/card.glb", [slab()])
    for name, pictures in (("cards", deck), ("cards_large", large_print_deck)):
        write_texture(draw_atlas(pictures(TWO_COLOURS)), name)
        write_texture(draw_atlas(pictures(FOUR_COLOURS)), f"{name}_four")
