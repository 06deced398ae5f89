"""Records what a Panda3D program really plays, and measures it: python -m tools.listen -- COMMAND...

The music is located in the recording and subtracted. Effects are then found in what is left, from the sound alone, and
compared with the cues that `Audio.play` logged.
"""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.listen.recording import record
from tools.listen.report import describe, measure


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.listen", description=__doc__)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave recording.wav and cues.log here")
    parser.add_argument("command", nargs="+")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            recording, cues, status = record(options.command, folder)
        except OSError as error:
            parser.error(str(error))
    report = measure(recording, cues)
    print(describe(report) + (f"\nFAULT: the command ended with status {status}" if status else ""))
    return 1 if status or report.faults else 0


if __name__ == "__main__":
    sys.exit(main())
