"""Loading the glTF models."""

from __future__ import annotations

import io
from contextlib import redirect_stdout
from typing import cast

from gltf._converter import Converter
from gltf.parseutils import parse_glb_data
from panda3d.core import GeomNode, NodePath, RenderState, VirtualFileSystem

from game.client.platform.assets import MissingAsset, find


def load_model(name: str) -> NodePath:
    """Load a model by name, with no materials."""
    # The library's own loader uses open(), which cannot see inside an Android package.
    path = find(f"models/{name}.glb")
    if not VirtualFileSystem.get_global_ptr().exists(path):
        raise MissingAsset(path)
    converter = Converter(path)
    # The game gives its models their textures itself, and the converter prints a warning for each that has none.
    with redirect_stdout(io.StringIO()):
        converter.update(parse_glb_data(io.BytesIO(VirtualFileSystem.get_global_ptr().read_file(path, True))))
    node: NodePath = converter.active_scene
    for part in node.find_all_matches("**/+GeomNode"):
        mesh = cast(GeomNode, part.node())
        for geom in range(mesh.get_num_geoms()):
            mesh.set_geom_state(geom, RenderState.make_empty())
    return node
