"""Plays a hand in Firefox, in WebKitGTK, under Orca, and from a second host by the QR code in the game's window.

Each trial runs on a network of its own, which reaches nothing else. It needs root, for the namespaces.
"""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

from tools.browsers import engines, orca, scan
from tools.harness.xvfb import private_display

# The programs that each trial needs.
NEEDS = {
    "firefox": ("firefox-esr", "geckodriver"),
    "webkit": ("WebKitWebDriver",),
    "orca": ("chromium", "orca", "dbus-run-session", "openbox", "xdotool"),
    "scan": ("chromium", "zbarimg"),
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.browsers", description=__doc__)
    parser.add_argument("trials", nargs="*", metavar="TRIAL", help=f"any of {', '.join(NEEDS)} (default: all)")
    parser.add_argument("--out", type=Path, default=Path("build/browsers"), help="for pictures (default %(default)s)")
    parser.add_argument("--inside", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.inside:
        (trial,) = args.trials
        run = {"scan": scan.host, "orca": orca.play_a_hand}.get(trial, partial(engines.play_a_hand, trial))
        print(f"{trial}: {run(args.out)}")
        return 0
    trials = args.trials or list(NEEDS)
    for trial in trials:
        if trial not in NEEDS:
            parser.error(f"there is no trial called {trial!r}; choose from {', '.join(NEEDS)}")
        if absent := [name for name in ("unshare", "ip", "Xvfb", *NEEDS[trial]) if not shutil.which(name)]:
            parser.error(f"{trial} needs {', '.join(absent)}")
    if os.geteuid():
        parser.error("network namespaces need root")
    args.out.mkdir(parents=True, exist_ok=True)
    command = ["unshare", "--net", sys.executable, "-m", "tools.browsers", "--inside", "--out", str(args.out)]
    with private_display("1280x1000") as display:
        environment = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        environment |= {"DISPLAY": display, "ALSOFT_DRIVERS": "null"}
        commands = ([*["dbus-run-session"] * (trial == "orca"), *command, trial] for trial in trials)
        return max(bool(subprocess.run(each, env=environment, check=False).returncode) for each in commands)


if __name__ == "__main__":
    sys.exit(main())
