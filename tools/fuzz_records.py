"""Fuzzes the readers of records and PBN files with atheris.

    python -m tools.fuzz_records -max_total_time=90

Flags are libFuzzer's. An input that fails is left in the working directory, and naming that file runs it again.
"""

from __future__ import annotations

import shutil
import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["game"]):
    import game.engine.pbn  # noqa: F401 (`load_record` would import it too late to be instrumented)
    from game.engine import InvalidRecord, dump_record, load_record, replay

SAMPLES = Path(__file__).parents[1] / "tests" / "engine" / "typed"
# libFuzzer adds the inputs that reach new code, and the next run starts from them.
CORPUS = Path(__file__).parents[1] / "build" / "fuzz-records"


def check(data: bytes) -> None:
    """Any bytes are refused in one printable line, or read as a record that opens again once it is saved."""
    try:
        record = load_record(data)
        state = replay(record)
    except InvalidRecord as error:
        if not str(error).isprintable():
            raise AssertionError(f"the refusal is not one printable line: {str(error)!r}") from error
        return
    saved = dump_record(record)
    again = load_record(saved)
    if replay(again) != state or dump_record(again) != saved:
        raise AssertionError("the record changed by being saved")


def main() -> None:
    shutil.copytree(SAMPLES, CORPUS, dirs_exist_ok=True)
    named = any(not word.startswith("-") for word in sys.argv[1:])
    atheris.Setup([*sys.argv, *(() if named else (str(CORPUS),))], check)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
