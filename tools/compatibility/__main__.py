"""Checks this tree against the first release, which it takes from git. It uses only the loopback address."""

from __future__ import annotations

import argparse
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.compatibility.checks import BrokenPromise, Checks
from tools.harness.release import checked_out


def main() -> int:
    """Print a line for each check, and return 1 if any failed."""
    parser = argparse.ArgumentParser(prog="python -m tools.compatibility", description=__doc__)
    parser.add_argument("only", nargs="*", metavar="CHECK", help="checks to run, by name (default: all)")
    only, failed = parser.parse_args().only, False
    with checked_out() as release, TemporaryDirectory(prefix="spades-compatibility-") as scratch:
        os.environ["SPADES_HOME"] = scratch  # so that no process touches the real player's folder
        checks = Checks(release, Path(scratch)).by_name()
        if unknown := [name for name in only if name not in checks]:
            parser.error(f"there is no check called {unknown[0]!r}: choose from {', '.join(checks)}")
        for name in only or checks:
            try:
                print(f"ok    {name}: {checks[name]()}", flush=True)
            except Exception as error:
                failed = True
                print(f"FAIL  {name}: {error if isinstance(error, BrokenPromise) else repr(error)}", flush=True)
    return int(failed)


if __name__ == "__main__":
    raise SystemExit(main())
