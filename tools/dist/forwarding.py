"""Windows libraries with no code, whose exports forward to another library. GNU binutils links them."""

from __future__ import annotations

import re
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.dist.stage import CannotBuild

PYTHON_LIBRARY = f"python3{sys.version_info.minor}"


def _binutils(*command: str | Path, folder: str | None = None) -> str:
    try:
        return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout
    except FileNotFoundError:
        raise CannotBuild(f"the Windows build needs {command[0]}, from GNU binutils for x86-64") from None
    except subprocess.CalledProcessError as error:
        raise CannotBuild(f"{command[0]} failed: {error.stderr.strip()}") from None


def exported_names(library: Path) -> list[str]:
    """The names that a Windows library exports."""
    table = _binutils("objdump", "-p", library).partition("[Ordinal/Name Pointer] Table")[2].partition("\n\n")[0]
    return [line.split()[-1] for line in table.splitlines() if re.match(r"\s*\[ *\d+\]", line)]


def write_forwarder(library: Path, targets: Mapping[str, str]) -> None:
    """Write a library that forwards its exports. `targets` maps each exported name to `LIBRARY.NAME`."""
    with TemporaryDirectory() as folder:
        lines = ["EXPORTS", *(f"{name} = {target}" for name, target in targets.items())]
        Path(folder, "exports.def").write_text("\n".join(lines) + "\n", encoding="ascii")
        # The linker wants an object file, though there is nothing to put in it.
        _binutils("as", "-o", "empty.o", "/dev/null", folder=folder)
        _binutils("objcopy", "-O", "pe-x86-64", "empty.o", "empty.obj", folder=folder)
        flags = ["-m", "i386pep", "--shared", "--entry=0", "--strip-all", "--no-insert-timestamp"]
        _binutils("ld", *flags, "-o", library.resolve(), "empty.obj", "exports.def", folder=folder)


def write_stable_abi(folder: Path) -> None:
    """Add python3.dll to a build. Wheels for the stable ABI, such as argon2's, link to it, and Panda3D has none."""
    names = exported_names(folder / f"{PYTHON_LIBRARY}.dll")
    write_forwarder(folder / "python3.dll", {name: f"{PYTHON_LIBRARY}.{name}" for name in names})
