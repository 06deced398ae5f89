"""The gallery's scenes: generators named `scene_*`, which drive a fresh rig and yield a name for each picture."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from importlib import import_module
from pkgutil import iter_modules

from tools.harness.rig import Rig

Scene = Callable[[Rig], Iterator[str]]
# Each size, and whether it is a phone.
SIZES = {(800, 360): False, (960, 1080): False, (1024, 768): False, (1920, 1080): False, (2400, 1080): True}


def all_scenes() -> dict[str, Scene]:
    """Every scene, by a name such as `table.play`."""
    modules = {info.name: import_module(f"{__name__}.{info.name}") for info in iter_modules(__path__)}
    return {
        f"{group}.{name.removeprefix('scene_')}": scene
        for group, module in modules.items()
        for name, scene in vars(module).items()
        if name.startswith("scene_")
    }
