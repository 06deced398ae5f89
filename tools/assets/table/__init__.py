"""Build models/table.glb, models/room.glb and the textures `felt` and `rail`.

The game draws the table unlit, as texture times vertex colour. Light that changes quickly, across the rail, is in the
texture; light that changes slowly, from the lamp outwards, is in the vertices.
"""

from tools.assets.glb import write_glb
from tools.assets.raster import ROOT
from tools.assets.table import room, shape, surfaces
from tools.assets.texture_file import write_texture


def build() -> None:
    """Write the table's and the room's models, and the textures."""
    write_glb(ROOT / "models" / "table.glb", [shape.felt(), shape.rail()])
    write_glb(ROOT / "models" / "room.glb", [room.carpet(), room.chair()])
    write_texture(surfaces.felt(), "felt")
    write_texture(surfaces.rail(), "rail")
