"""A private Wine prefix that runs Windows programs, with what Wine 8 lacks for Python added."""

from __future__ import annotations

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL

from tools.dist.forwarding import write_forwarder
from tools.dist.stage import CannotBuild

_SETUP_SECONDS = 300


def windows_path(path: Path) -> str:
    """A path as a program under Wine writes it."""
    return "Z:" + str(path.absolute()).replace("/", "\\")


def microsoft_runtime(folder: Path) -> Path:
    """Microsoft's C runtime, from conda-forge, kept in `folder`. Wine's loses `errno`, and so a lock's refusal."""
    library = folder / "ucrtbase.dll"
    if not library.exists():
        if not shutil.which("micromamba"):
            raise CannotBuild(f"Microsoft's C runtime is needed: install micromamba, or put a copy at {library}")
        command = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(folder), "--platform", "win-64"]
        if subprocess.run([*command, "--channel", "conda-forge", "--no-deps", "ucrt"], check=False).returncode:
            raise CannotBuild("micromamba could not get ucrt from conda-forge")
    return library


class Wine:
    """A Wine prefix, in which Windows programs are run.

    Run `command(...)` in `environment`. Give Python pipes: under Wine it fails when its output is a file.
    """

    def __init__(self, prefix: Path, display: str, user: str) -> None:
        self.system = prefix / "drive_c" / "windows" / "system32"
        self.local_data = prefix / "drive_c" / "users" / user / "AppData" / "Local"
        self.environment = {
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            # Otherwise Wine offers to download Mono and Gecko, and writes menus. It prefers its own C runtime.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b",
            "DISPLAY": display,
            "HOME": str(prefix),
            "USER": user,
            "LC_ALL": "C.UTF-8",
            "PATH": "/usr/bin:/bin",
        }

    def command(self, *words: str | Path) -> list[str]:
        return [_program("wine"), *map(str, words)]

    def quietly(self, *command: str) -> int:
        """Wine's services outlive the command that starts them, so they must not inherit a pipe."""
        return subprocess.call(
            command, env=self.environment, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL, timeout=_SETUP_SECONDS
        )


def _program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise CannotBuild(f"the Windows build is tried with Wine, and {name} is not installed")


@contextmanager
def running_wine(prefix: Path, display: str, user: str = "player", runtime: Path | None = None) -> Iterator[Wine]:
    """Windows 10 in `prefix`, which is made if need be. All that runs in it is ended afterwards."""
    wine, server = Wine(prefix.absolute(), display, user), _program("wineserver")
    prefix.mkdir(parents=True, exist_ok=True)
    try:
        wine.quietly(server, "--persistent")
        for step in (("wineboot", "--init"), ("winecfg", "-v", "win10")):
            if status := wine.quietly(*wine.command(*step)):
                raise CannotBuild(f"`wine {' '.join(step)}` ended with {status}")
        # Libraries written in Rust, such as pydantic's, get random numbers here.
        if not (random := wine.system / "bcryptprimitives.dll").exists():
            write_forwarder(random, {"ProcessPrng": "advapi32.SystemFunction036"})
        if runtime:
            (wine.system / runtime.name).unlink()
            shutil.copyfile(runtime, wine.system / runtime.name)
        yield wine
    finally:
        wine.quietly(server, "--kill")
        wine.quietly(server, "--wait")
