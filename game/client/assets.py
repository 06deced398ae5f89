"""Finding and loading models, textures and fonts, always through Panda3D's virtual file system."""

from __future__ import annotations

import io
import sys
from contextlib import redirect_stdout
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import cast

from gltf._converter import Converter
from gltf.parseutils import parse_glb_data
from panda3d.core import (
    ExecutionEnvironment,
    Filename,
    GeomNode,
    NodePath,
    RenderState,
    SamplerState,
    Texture,
    TexturePool,
    VirtualFileSystem,
)

FONT_PACKAGES = {"SourceSansPro": "font_source_sans_pro", "SourceSerifPro": "font_source_serif_pro"}


class MissingAsset(OSError):
    def __init__(self, path: Filename) -> None:
        super().__init__(f"the game's file {path.to_os_specific()} is missing or damaged: install the game again")


def _exists(path: Filename) -> bool:
    return VirtualFileSystem.get_global_ptr().exists(path)


@cache
def root() -> Filename:
    """The folder that holds models/, textures/ and sounds/."""
    if _exists(Filename("/android_asset/models/card.glb")):
        return Filename("/android_asset")
    if getattr(sys, "frozen", False):
        return Filename.from_os_specific(ExecutionEnvironment.get_environment_variable("MAIN_DIR"))
    package = Path(__file__).resolve().parents[1]
    installed = package / "assets"
    return Filename.from_os_specific(str(installed if (installed / "models").is_dir() else package.parent))


def find(name: str) -> Filename:
    return Filename(root(), name)


def font(name: str) -> Filename:
    """A font such as `SourceSansPro-Bold`: beside the other assets in a build, else in its own package."""
    bundled = find(f"fonts/{name}.ttf")
    if _exists(bundled):
        return bundled
    folder = import_module(FONT_PACKAGES[name.partition("-")[0]]).font_directory
    return Filename.from_os_specific(str(Path(folder, f"{name}.ttf")))


def model(name: str) -> NodePath:
    # The library's own loader uses open(), which cannot see inside an Android package.
    path = find(f"models/{name}.glb")
    if not _exists(path):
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


def texture(name: str) -> Texture:
    """A mipmapped texture, loaded once."""
    path = find(f"textures/{name}.png")
    loaded = TexturePool.load_texture(path)
    if loaded is None:
        raise MissingAsset(path)
    if loaded.get_minfilter() == SamplerState.FT_default:
        loaded.set_minfilter(SamplerState.FT_linear_mipmap_linear)
        loaded.set_magfilter(SamplerState.FT_linear)
        # Lean toward the sharper mipmap: faces and portraits are nearly always seen smaller than they are drawn.
        sampler = SamplerState(loaded.get_default_sampler())
        sampler.set_lod_bias(-0.6 if name in ("portraits", "title", "cards", "cards_four") else 0)
        loaded.set_default_sampler(sampler)
    return loaded
