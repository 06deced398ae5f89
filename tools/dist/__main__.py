"""Builds the game for desktops into dist/, checks each build's contents, and tries the Linux one."""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.dist import contents
from tools.dist.desktop import PLATFORMS, archive_path, build
from tools.dist.stage import ROOT, CannotBuild

WORK, OUT = ROOT / "build" / "desktop", ROOT / "dist"


def try_linux(archive: Path, only: list[str] | None, api_check: str | None) -> bool:
    # On a busy machine, numpy's threads make the search for the music many times slower.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from tools.dist import friends, trials
    from tools.dist.unpacked import Copy, Failed

    alone = (trials.terminal, trials.whole_game, trials.sound, trials.crash, trials.server)
    chosen: dict[str, Callable[[Copy], str]] = {
        trial.__name__: trial for trial in (*alone, friends.host_and_join, friends.https)
    }
    if api_check:
        chosen["api"] = partial(trials.checked_api, command=api_check)
    if unknown := set(only or ()) - set(chosen):
        raise CannotBuild(f"there is no trial called {unknown.pop()}: choose from {', '.join(chosen)}")
    if sys.platform != "linux" or not shutil.which("Xvfb"):
        raise CannotBuild("the trials need Linux with Xvfb")
    pictures, passed = WORK / "pictures", True
    shutil.rmtree(pictures, ignore_errors=True)
    pictures.mkdir(parents=True)
    with TemporaryDirectory() as scratch:
        copy = Copy(archive, Path(scratch), pictures)
        for name in only or chosen:
            try:
                print(f"  ok    {name}: {chosen[name](copy)}", flush=True)
            except (Failed, subprocess.TimeoutExpired) as error:
                print(f"  FAULT {name}: {error}", flush=True)
                passed = False
    print(f"  Its pictures are in {pictures}")
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.dist", description=__doc__)
    parser.add_argument("systems", nargs="*", metavar="SYSTEM", help=f"{', '.join(PLATFORMS)} (default: all)")
    parser.add_argument("--no-build", action="store_true", help="check what is already in dist/")
    parser.add_argument("--try", dest="trials", nargs="*", metavar="TRIAL", help="run the Linux build (needs Xvfb)")
    parser.add_argument("--api-check", metavar="COMMAND", help="with --try: a command to run on the server's URL")
    options = parser.parse_args()
    if unknown := set(options.systems) - set(PLATFORMS):
        parser.error(f"{unknown.pop()} is not one of {', '.join(PLATFORMS)}")
    passed = True
    WORK.mkdir(parents=True, exist_ok=True)
    try:
        for system in options.systems or PLATFORMS:
            archive, log = archive_path(system, OUT), WORK / f"{system}.log"
            if not options.no_build:
                print(f"Building for {system}; the log is {log}", flush=True)
                with log.open("w", encoding="utf-8") as file, redirect_stdout(file), redirect_stderr(file):
                    build(system, WORK, OUT)
            if not archive.exists():
                raise CannotBuild(f"there is no {archive}")
            faults = list(contents.faults(system, archive))
            verdict = [f"FAULT {fault}" for fault in faults] or ["ok    contents"]
            print(f"{archive}: {archive.stat().st_size / 1e6:.1f} MB", *verdict, sep="\n  ", flush=True)
            passed &= not faults
            if system == "linux" and options.trials is not None:
                passed &= try_linux(archive, options.trials, options.api_check)
    except CannotBuild as error:
        print(f"Cannot go on: {error}", file=sys.stderr)
        return 1
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
