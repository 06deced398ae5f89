"""Finding the game's files and loading its textures, always through Panda3D's virtual file system."""

from __future__ import annotations

import sys
from functools import cache
from importlib import import_module
from pathlib import Path

from panda3d.core import ExecutionEnvironment, Filename, SamplerState, Texture, TexturePool, VirtualFileSystem

FONT_PACKAGES = {"SourceSansPro": "font_source_sans_pro", "SourceSerifPro": "font_source_serif_pro"}


class MissingAsset(OSError):
    """One of the game's own files is missing or cannot be read."""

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
    package = Path(__file__).resolve().parents[2]
    installed = package / "assets"
    return Filename.from_os_specific(str(installed if (installed / "models").is_dir() else package.parent))


def find(name: str) -> Filename:
    """The path of one of the game's files, such as `models/card.glb`."""
    return Filename(root(), name)


def font(name: str) -> Filename:
    """A font such as `SourceSansPro-Bold`: beside the other assets in a build, else in its own package."""
    bundled = find(f"fonts/{name}.ttf")
    if _exists(bundled):
        return bundled
    folder = import_module(FONT_PACKAGES[name.partition("-")[0]]).font_directory
    return Filename.from_os_specific(str(Path(folder, f"{name}.ttf")))


def texture(name: str) -> Texture:
    """A mipmapped texture, loaded once.

    Call it from the main thread only: loading on others corrupted the heap in one start in six of the Linux build.
    """
    path = find(f"textures/{name}.txo.pz")
    loaded = TexturePool.load_texture(path)
    if loaded is None:
        raise MissingAsset(path)
    if loaded.get_minfilter() == SamplerState.FT_default:
        loaded.set_minfilter(SamplerState.FT_linear_mipmap_linear)
        loaded.set_magfilter(SamplerState.FT_linear)
        # Lean toward the sharper mipmap: faces and portraits are nearly always seen smaller than they are drawn.
        sampler = SamplerState(loaded.get_default_sampler())
        sampler.set_lod_bias(-0.6 if name.startswith(("portraits", "expressions", "title", "cards")) else 0)
        loaded.set_default_sampler(sampler)
    return loaded


def release_texture(name: str) -> None:
    """Let a texture's memory go, once nothing that is drawn still uses it."""
    TexturePool.release_texture(texture(name))
