"""Play a level against the same level of the first release, which is taken from git and run as a `cmd:` program.

python -m tools.training.against_release expert --hands 2000 --seed 1

Other flags go to `spades arena`. Both experts run compiled, which needs gcc.
"""

from __future__ import annotations

import argparse
import shlex
import sys

from game import cli
from tools.harness.release import checked_out
from tools.training.fast import speed_up

COMPILED = "import runpy; runpy.run_module('tools.training.fast', run_name='__main__')"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("level", choices=("standard", "expert"))
    parser.add_argument("--playouts", default="250", help="for each decision of either expert")
    args, flags = parser.parse_known_args()
    speed_up()
    with checked_out() as release:
        program = release.python(COMPILED, "bot", args.level, "--seed", "1", "--playouts", args.playouts)
        teams = args.level, f"cmd:{shlex.join(program)}"
        return cli.main(["arena", *teams, "--playouts", args.playouts, "--jobs", "1", *flags])


if __name__ == "__main__":
    sys.exit(main())
