"""Ad-hoc signatures, without which Apple silicon runs nothing: making them, and checking them on any system."""

from __future__ import annotations

import hashlib
import plistlib
import struct
import subprocess
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.dist import macho
from tools.dist.stage import CannotBuild

PROGRAM, INFO, SEAL = "MacOS/spades", "Info.plist", "_CodeSignature/CodeResources"
_DIRECTORY = b"\xfa\xde\x0c\x02"
_SHA256 = 2
# A signature's hashes of files outside its program come before those of its pages, counted backwards.
_SLOTS = {INFO: -1, SEAL: -3}


def sign(app: Path) -> None:
    """Sign each library and the program, and seal the app's other files."""
    if sys.platform == "darwin":
        _run("codesign", "--force", "--deep", "--sign", "-", app)
        return
    with TemporaryDirectory() as signer:
        wanted = Path(__file__).with_name("signer.txt")
        _run(sys.executable, "-m", "pip", "install", "--quiet", "--only-binary=:all:", "--target", signer, "-r", wanted)
        _run(sys.executable, "-c", "import sys, apple_platform; apple_platform.sign(sys.argv[1])", app, folder=signer)


def _run(*command: str | Path, folder: str | None = None) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode:
        raise CannotBuild(f"the app could not be signed: {done.stderr.strip()}")


def _code_directory(binary: bytes) -> bytes | None:
    """The part of a signature that lists SHA-256 hashes."""
    if span := macho.signature_span(binary):
        signature = binary[span]
        (count,) = struct.unpack_from(">I", signature, 8)
        for _, start in struct.iter_unpack(">II", signature[12 : 12 + 8 * count]):
            magic, size = struct.unpack_from(">4sI", signature, start)
            if magic == _DIRECTORY and signature[start + 37] == _SHA256:
                return signature[start : start + size]
    return None


def _vouches(directory: bytes, slot: int, data: bytes) -> bool:
    hashes, _, before, pages = struct.unpack_from(">4I", directory, 16)
    return -before <= slot < pages and directory.startswith(hashlib.sha256(data).digest(), hashes + 32 * slot)


def signature_fault(binary: bytes) -> str | None:
    """What is wrong with a binary's signature, if anything."""
    span, directory = macho.signature_span(binary), _code_directory(binary)
    if span is None or directory is None:
        return "is not signed"
    (limit,), page = struct.unpack_from(">I", directory, 32), 1 << directory[39]
    if (span.start, span.stop) != (limit, len(binary)):
        return "holds more than its signature covers"
    if not all(_vouches(directory, at // page, binary[at : min(at + page, limit)]) for at in range(0, limit, page)):
        return "has changed since it was signed"
    return None


def app_faults(files: Mapping[str, bytes]) -> Iterator[str]:
    """Checks the hashes that macOS would. `files` are those in an app's `Contents`, by their paths there."""
    directories = {}
    for name, content in files.items():
        if content.startswith(macho.THIN):
            directories[name] = _code_directory(content) or b""
            if fault := signature_fault(content):
                yield f"{name} {fault}"
    if SEAL not in files or not directories.get(PROGRAM):
        yield "the app is not sealed"
        return
    for name, slot in _SLOTS.items():
        if not _vouches(directories[PROGRAM], slot, files[name]):
            yield f"{name} is not the one that was signed"
    sealed = plistlib.loads(files[SEAL])["files2"]
    yield from (f"{name} was sealed, and is missing" for name in sealed.keys() - files.keys())
    for name in files.keys() - {PROGRAM, *_SLOTS}:
        entry = sealed.get(name, {})
        if "cdhash" in entry:
            same = entry["cdhash"] == hashlib.sha256(directories.get(name, b"")).digest()[:20]
        else:
            same = entry.get("hash2") == hashlib.sha256(files[name]).digest()
        if not same:
            yield f"{name} is not the one that was sealed"
