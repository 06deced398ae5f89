"""Write and read the game's textures as compressed Panda3D texture objects, which load six times as fast as PNG.

`python -m tools.assets.texture_file NAME PICTURE.png` saves one as a picture to look at.
"""

import argparse
from pathlib import Path

from panda3d.core import Filename, Texture
from PIL import Image

TEXTURES = Path(__file__).resolve().parents[2] / "textures"
_FORMATS = {"L": Texture.F_luminance, "RGB": Texture.F_rgb, "RGBA": Texture.F_rgba}
# Panda3D keeps blue first, and the bottom row first.
_LAYOUTS = {"L": ("L", 0, -1), "RGB": ("BGR", 0, -1), "RGBA": ("BGRA", 0, -1)}


def _path(name: str) -> Filename:
    return Filename.from_os_specific(str(TEXTURES / f"{name}.txo.pz"))


def write_texture(image: Image.Image, name: str) -> None:
    """Save a picture as one of the game's textures."""
    texture = Texture(name)
    texture.setup_2d_texture(*image.size, Texture.T_unsigned_byte, _FORMATS[image.mode])
    texture.set_ram_image(image.tobytes("raw", *_LAYOUTS[image.mode]))
    if not texture.write(_path(name)):
        raise OSError(f"cannot write {_path(name)}")


def read_texture(name: str) -> Image.Image:
    """Load one of the game's textures as a picture."""
    texture = Texture()
    if not texture.read(_path(name)):
        raise OSError(f"cannot read {_path(name)}")
    mode = next(mode for mode, kind in _FORMATS.items() if kind == texture.get_format())
    size = texture.get_x_size(), texture.get_y_size()
    return Image.frombytes(mode, size, texture.get_ram_image().get_data(), "raw", *_LAYOUTS[mode])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Save one of the game's textures as a picture.")
    parser.add_argument("name", choices=sorted(path.name.split(".")[0] for path in TEXTURES.glob("*.txo.pz")))
    parser.add_argument("picture", metavar="PICTURE.png")
    args = parser.parse_args()
    read_texture(args.name).save(args.picture)
