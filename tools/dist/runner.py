"""Chooses a build's trials, and runs them."""

from __future__ import annotations

import shutil
import subprocess
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tools.dist import friends, playing, speaking, trials
from tools.dist.assertions import TrialFailed
from tools.dist.stage import CannotBuild
from tools.dist.unpacked import Installation, unpacked
from tools.dist.wine import microsoft_runtime
from tools.harness.api_client import RequestFailed

_ALONE = (
    *(playing.smoke, trials.terminal, trials.whole_game, trials.sound, trials.crash, trials.server, friends.https),
    *(playing.keys, playing.pointer, playing.accents, playing.second_copy, speaking.speech),
)


def try_build(
    system: str, archive_of: Callable[[str], Path], work: Path, only: list[str], api_check: str | None
) -> bool:
    """Print each trial's result, and say whether all passed. `archive_of` gives any system's build."""
    pictures = work / "pictures" / system

    def with_guest(guests_system: str, copy: Installation) -> str:
        with unpacked(archive_of(guests_system), pictures, runtime) as guest:
            return friends.host_and_join(copy, guest, f"Host {guests_system}")

    known: dict[str, Callable[[Installation], str]] = {trial.__name__: trial for trial in _ALONE}
    known["host_and_join"] = partial(with_guest, system)
    if system == "windows":
        known["linux_guest"] = partial(with_guest, "linux")
    if api_check:
        known["api"] = partial(trials.checked_api, command=api_check)
    if unknown := set(only) - set(known):
        raise CannotBuild(f"there is no trial called {unknown.pop()}: choose from {', '.join(known)}")
    # CI runs `smoke` alone, and so needs nothing from conda-forge.
    runtime = microsoft_runtime(work / "ucrt") if system == "windows" and only != ["smoke"] else None
    shutil.rmtree(pictures, ignore_errors=True)
    pictures.mkdir(parents=True)
    passed = True
    with unpacked(archive_of(system), pictures, runtime) as copy:
        for name in only or known:
            started = time.monotonic()
            try:
                print(f"  ok    {name}: {known[name](copy)} ({time.monotonic() - started:.0f} s)", flush=True)
            except (TrialFailed, RequestFailed, subprocess.TimeoutExpired) as error:
                print(f"  FAULT {name}: {error}", flush=True)
                passed = False
    print(f"  Its pictures are in {pictures}")
    return passed
