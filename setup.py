"""The one setting that pyproject.toml cannot hold: found packages, together with the asset folders beside them."""

from setuptools import find_packages, setup

ASSETS = {"models": ["*.glb"], "textures": ["*.txo.pz", "*.png"], "sounds": ["*.ogg"]}

setup(
    packages=[*find_packages(include=["game", "game.*"]), *(f"game.assets.{folder}" for folder in ASSETS)],
    package_dir={f"game.assets.{folder}": folder for folder in ASSETS},
    package_data={"game": ["py.typed"], "game.server": ["web/**/*"]}
    | {f"game.assets.{folder}": patterns for folder, patterns in ASSETS.items()},
)
