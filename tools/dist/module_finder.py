"""Repairs to the module finder of Panda3D's freezer."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from importlib.util import resolve_name
from pathlib import PurePosixPath
from typing import Any
from unittest.mock import patch
from zipfile import ZipFile

# certifi looks for its file beside its code. A build has it with the assets, which on Android only Panda3D can read.
_CERTIFI = """
def where():
    from game.client.platform import assets
    return assets.find("cacert.pem").to_os_specific()

def contents():
    from panda3d.core import VirtualFileSystem
    from game.client.platform import assets
    return VirtualFileSystem.get_global_ptr().read_file(assets.find("cacert.pem"), True).decode("ascii")
"""


@cache
def _contents(wheel: str) -> frozenset[str]:
    with ZipFile(wheel) as archive:
        files = [PurePosixPath(name) for name in archive.namelist()]
    return frozenset(str(path) for file in files for path in (file, *file.parents))


def _absent(path: str) -> bool:
    wheel, found, inner = path.partition(f".whl{os.sep}")
    return bool(found) and inner.replace(os.sep, "/") not in _contents(f"{wheel}.whl")


@contextmanager
def repaired_finder() -> Iterator[None]:
    """Have the freezer use the repaired finder, and a certifi that reads its file from the assets."""
    tool: Any = import_module("direct.dist.FreezeTool")
    original: Any = tool.PandaModuleFinder

    class RepairedFinder(original):  # type: ignore[misc]
        """Panda3D's finder, made to follow relative imports, find prismatoid's library, and note each wheel's files."""

        def _safe_import_hook(self, name: str, caller: Any, fromlist: Any, level: int = -1) -> None:
            # Once `import attr` has failed anywhere, the original skips every `from .attr import ...` as well.
            if level > 0 and caller:
                package = caller.__name__ if caller.__path__ else caller.__name__.rpartition(".")[0]
                name, level = resolve_name("." * level + name, package), 0
            original._safe_import_hook(self, name, caller, fromlist, level)

        def find_module(self, name: str, path: Any = None, parent: Any = None) -> Any:
            # prismatoid adds this folder to its package's path only as it is imported.
            if name == "_prism_cffi" and path:
                path = [os.path.join(folder, "_native") for folder in path]
            return original.find_module(self, name, path, parent)

        # The original asks the disk about each name in each wheel, which is most of a build's time.
        def _open_file(self, path: str, mode: str) -> Any:
            return None if _absent(path) else original._open_file(self, path, mode)

        def _dir_exists(self, path: str) -> bool:
            return not _absent(path) and original._dir_exists(self, path)

    with (
        patch.object(tool, "PandaModuleFinder", RepairedFinder),
        patch.dict(tool.overrideModules, {"certifi.core": _CERTIFI}),
    ):
        yield
