"""Builds the game for desktops into dist/, checks each build's contents, and tries those for Linux and Windows."""

from __future__ import annotations

import argparse
import os
import sys
from contextlib import redirect_stderr, redirect_stdout
from functools import cache, partial
from pathlib import Path

from tools.dist import contents
from tools.dist.desktop import PLATFORMS, archive_path, build
from tools.dist.stage import ROOT, CannotBuild

WORK, OUT = ROOT / "build" / "desktop", ROOT / "dist"
TRIED = ("linux", "windows")


def get_archive(system: str, *, fresh: bool) -> Path:
    """The path of a system's packed build, which is made first if `fresh`."""
    archive, log = archive_path(system, OUT), WORK / f"{system}.log"
    if fresh:
        print(f"Building for {system}; the log is {log}", flush=True)
        with log.open("w", encoding="utf-8") as file, redirect_stdout(file), redirect_stderr(file):
            build(system, WORK, OUT)
    if not archive.exists():
        raise CannotBuild(f"there is no {archive}")
    return archive


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.dist", description=__doc__)
    parser.add_argument("systems", nargs="*", metavar="SYSTEM", help=f"{', '.join(PLATFORMS)} (default: all)")
    parser.add_argument("--no-build", action="store_true", help="check what is already in dist/")
    parser.add_argument("--try", dest="trials", nargs="*", metavar="TRIAL", help="run the Linux and Windows builds")
    parser.add_argument("--api-check", metavar="COMMAND", help="with --try: a command to run on the server's URL")
    options = parser.parse_args()
    systems = options.systems or PLATFORMS
    if unknown := set(systems) - set(PLATFORMS):
        parser.error(f"{unknown.pop()} is not one of {', '.join(PLATFORMS)}")
    if options.trials is not None and not set(systems) & set(TRIED):
        parser.error(f"only the builds for {' and '.join(TRIED)} can be tried")
    # On a busy machine, numpy's threads make the trials' search for the music many times slower.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    passed, archive_of = True, cache(partial(get_archive, fresh=not options.no_build))
    WORK.mkdir(parents=True, exist_ok=True)
    try:
        for system in systems:
            archive = archive_of(system)
            faults = list(contents.faults(system, archive))
            verdict = [f"FAULT {fault}" for fault in faults] or ["ok    contents"]
            print(f"{archive}: {archive.stat().st_size / 1e6:.1f} MB", *verdict, sep="\n  ", flush=True)
            passed &= not faults
            if system in TRIED and options.trials is not None:
                from tools.dist.runner import try_build

                passed &= try_build(system, archive_of, WORK, options.trials, options.api_check)
    except CannotBuild as error:
        print(f"Cannot go on: {error}", file=sys.stderr)
        return 1
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
