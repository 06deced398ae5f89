"""The folder that Panda3D builds from: the game, its assets, and the fonts and licences out of the wheels."""

from __future__ import annotations

import re
import shutil
import sysconfig
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

from game import __version__
from game.client.widgets.palette import Face

ROOT = Path(__file__).resolve().parents[2]
APPLICATION_ID = "org.spades.table"
VERSION = tuple(map(int, re.findall(r"\d+", __version__)[:3]))
FONTS = [f"{face.value}.ttf" for face in Face]
_ASSETS = ("models/*.glb", "textures/*.txo.pz", "textures/*.png", "sounds/*.ogg")
_LICENCE = re.compile(r"(licen[cs]e|copying|notice)(?!.*\.py$)", re.IGNORECASE)


class CannotBuild(Exception):
    """Ends a build with a readable message."""


def asset_files() -> list[str]:
    """The asset files that go into a build."""
    return sorted(path.relative_to(ROOT).as_posix() for pattern in _ASSETS for path in ROOT.glob(pattern))


def page_files() -> list[str]:
    """The browser page's files, which the wheel and the desktop builds carry at these same paths."""
    return sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob("game/server/web/**/*") if path.is_file())


def prepare_stage(stage: Path) -> None:
    """Fill a folder with only what a build needs, since Panda3D walks every file under it."""
    shutil.rmtree(stage, ignore_errors=True)
    shutil.copytree(ROOT / "game", stage / "game", ignore=shutil.ignore_patterns("__pycache__"))
    for name in (*asset_files(), "setup.cfg"):
        (stage / name).parent.mkdir(exist_ok=True)
        shutil.copyfile(ROOT / name, stage / name)


def unpack_fonts_and_licences(wheels: Iterable[Path], stage: Path) -> None:
    """Copy the fonts and the licences out of the wheels."""
    fonts, licences = stage / "fonts", stage / "licences"
    for folder in (fonts, licences):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
    shutil.copyfile(ROOT / "LICENSE", licences / "spades.txt")
    shutil.copyfile(Path(__file__).with_name("notice.txt"), licences / "README.txt")
    (licences / "python").mkdir()
    # Debian keeps Python's licence with the library, and Windows at the top of the install.
    for folder in (Path(sysconfig.get_path("stdlib")), Path(sysconfig.get_path("stdlib")).parent):
        if (folder / "LICENSE.txt").exists():
            shutil.copyfile(folder / "LICENSE.txt", licences / "python" / "LICENSE.txt")
    for wheel in wheels:
        own = licences / wheel.name.partition("-")[0].lower()
        own.mkdir(exist_ok=True)
        with ZipFile(wheel) as archive:
            paths = [PurePosixPath(name) for name in archive.namelist() if not name.endswith("/")]
            texts = [path for path in paths if _LICENCE.match(path.name)]
            # A wheel with no licence file names its licence in its metadata.
            for path in texts or [path for path in paths if path.name == "METADATA"]:
                with (own / path.name).open("ab") as file:
                    file.write(archive.read(str(path)))
            for path in paths:
                if path.name in FONTS:
                    (fonts / path.name).write_bytes(archive.read(str(path)))


def game_modules(stage: Path) -> list[str]:
    """The name of every module of the game, so that those imported late or by name are frozen too."""
    return list(_modules(path.relative_to(stage).as_posix() for path in sorted(stage.glob("game/**/*.py"))))


def expand(patterns: Sequence[str], wheels: Iterable[Path]) -> list[str]:
    """Expand each NAME.* to its modules in the wheels. Panda3D does that only for packages on disk."""
    packages = tuple(pattern.removesuffix("*") for pattern in patterns if pattern.endswith(".*"))
    names = [pattern for pattern in patterns if not pattern.endswith(".*")]
    for wheel in wheels:
        with ZipFile(wheel) as archive:
            names += [name for name in _modules(archive.namelist()) if f"{name}.".startswith(packages)]
    return names


def without(names: Iterable[str], packages: Iterable[str]) -> list[str]:
    """The module names, less those that are left out."""
    prefixes = tuple(f"{package}." for package in packages)
    return [name for name in names if not f"{name}.".startswith(prefixes)]


def _modules(files: Iterable[str]) -> Iterator[str]:
    for file in files:
        if file.endswith(".py") and not file.endswith("__main__.py"):
            yield file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
