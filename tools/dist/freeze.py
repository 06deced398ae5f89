"""Panda3D's build_apps and bdist_apps, as both the desktop and the Android builds run them."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import setuptools
from direct.dist.commands import bdist_apps, build_apps
from direct.dist.icon import Icon

from game import __version__
from tools.dist.module_finder import repaired_finder
from tools.dist.stage import ROOT, expand, game_modules, unpack_fonts_and_licences, without


class Freeze(build_apps):
    """Panda3D's `build_apps` command, with the game's wheels and modules.

    Adds the lists `hidden_modules` and `unused_modules`: Panda3D's own cannot be written in setup.cfg.
    """

    # The first scripts are frozen as __main__.
    left_out: tuple[str, ...] = ("game.frozen.desktop", "game.frozen.phone")

    def initialize_options(self) -> None:
        super().initialize_options()
        self.hidden_modules = self.unused_modules = ""

    def gather(self, platform: str) -> list[Path]:
        """Fetch the wheels for a platform, and return their paths."""
        raise NotImplementedError

    def download_wheels(self, platform: str) -> list[str]:
        wheels = self.gather(platform)
        unpack_fonts_and_licences(wheels, Path.cwd())
        unused = [*self.unused_modules.split(), *self.left_out]
        wanted = game_modules(Path.cwd()) + expand(self.hidden_modules.split(), wheels)
        self.include_modules, self.exclude_modules = {"*": without(wanted, unused)}, {"*": unused}
        return [str(wheel) for wheel in wheels]

    def run(self) -> None:
        # The freezer takes whatever it can find, and would find this machine's development packages.
        path = sys.path[:]
        library = [entry for entry in path if entry.startswith(sys.base_prefix) and not entry.endswith("-packages")]
        sys.path[:] = [os.getcwd(), *(entry for entry in library if Path(entry) != ROOT)]
        try:
            with repaired_finder():
                super().run()
        finally:
            sys.path[:] = path


def run_bdist_apps(stage: Path, freeze: type[Freeze], build: Mapping[str, Any], pack: Mapping[str, Any]) -> None:
    """Build from `stage`. `build` and `pack` are typed options that replace those of setup.cfg."""
    distribution = setuptools.Distribution({"name": "spades", "version": __version__, "packages": []})
    distribution.cmdclass.update(build_apps=freeze, bdist_apps=bdist_apps)
    distribution.parse_config_files([str(stage / "setup.cfg")])
    for command, options in (("build_apps", build), ("bdist_apps", pack)):
        distribution.get_option_dict(command).update({key: (__name__, value) for key, value in options.items()})
    Icon.notify.setWarning(False)  # one for each size that it scales the icon to
    before = os.getcwd()
    os.chdir(stage)
    try:
        distribution.run_command("bdist_apps")
    finally:
        os.chdir(before)
