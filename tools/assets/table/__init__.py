"""Build models/table.glb, textures/felt.png and textures/rail.png.

The game draws the table unlit, as texture times vertex colour. Light that changes quickly, across the rail, is in the
texture; light that changes slowly, from the lamp outwards, is in the vertices.
"""

from tools.assets.glb import write_glb
from tools.assets.raster import ROOT, save
from tools.assets.table import shape, surfaces


def build() -> None:
    write_glb(ROOT / "models" / "table.glb", [shape.felt(), shape.rail()])
    save(surfaces.felt(), "felt.png")
    save(surfaces.rail(), "rail.png")
