"""Checks what a packed build holds, for any system, without running it."""

from __future__ import annotations

import io
import plistlib
import posixpath
import re
import tarfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from zipfile import ZipFile

from direct.dist import pefile

from game import __version__
from game.cli import COMMANDS
from tools.dist import macho, signing
from tools.dist.desktop import CONSOLE_APP
from tools.dist.stage import FONTS, ROOT, asset_files, page_files

LINUX_MEGABYTES = 60
_BUNDLE = "Spades.app/Contents/"
_MAGIC = {"linux": (b"\x7fELF",), "windows": (b"MZ",), "macos": (macho.THIN, macho.UNIVERSAL)}
_PROGRAMS = {"linux": ["spades"], "windows": ["spades.exe", f"{CONSOLE_APP}.exe"], "macos": [f"{_BUNDLE}MacOS/spades"]}
_LIBRARIES = "pandagl p3tinydisplay p3openal_audio panda3d.core _ssl _sqlite3 _socket _cffi_backend".split()  # noqa: SIM905
_LIBRARIES += ["_argon2_cffi_bindings._ffi", "pydantic_core._pydantic_core", "httptools.parser.parser"]
_LIBRARIES += ["prism._prism_cffi", "prism"]
_MODULES = ["game.server.process.launch", "game.bots.expert", "sqlalchemy.dialects.sqlite.pysqlite", "httpx", "ifaddr"]
_MODULES += ["segno", "prism.core"]
_WINDOWS_OWN = re.compile(
    r"(api-ms-win-.*|kernel32|user32|gdi32|opengl32|advapi32|shell32|shlwapi|ole32|oleaut32|ws2_32|wsock32|winmm|imm32"
    r"|setupapi|cfgmgr32|iphlpapi|rpcrt4|crypt32|bcrypt|bcryptprimitives|version|msvcrt|ntdll|userenv|avrt|propsys"
    r"|xmllite|uiautomationcore)\.dll"
)

Files = dict[str, tuple[bytes, int]]


def read(archive: Path) -> Files:
    """Each file's bytes and mode, by its path within the build's folder."""
    if archive.suffix == ".zip":
        with ZipFile(archive) as zipped:
            found = {i.filename: (zipped.read(i), i.external_attr >> 16) for i in zipped.infolist() if not i.is_dir()}
    else:
        with tarfile.open(archive) as tar:
            found = {each.name: (file.read(), each.mode) for each in tar if (file := tar.extractfile(each))}
    return {name.partition("/")[2]: entry for name, entry in found.items()}


def faults(build: str, archive: Path) -> Iterator[str]:
    """Each thing that is wrong with a packed build's contents, in words."""
    files, (system, _, processor) = read(archive), build.partition("-")
    data = f"{_BUNDLE}Resources/" if system == "macos" else ""
    if system == "linux" and archive.stat().st_size >= LINUX_MEGABYTES * 1e6:
        yield f"it is not under {LINUX_MEGABYTES} MB"
    for name in (*asset_files(), *page_files()):
        if files.get(data + name, (b"", 0))[0] != (ROOT / name).read_bytes():
            yield f"{name} is missing, or not the checkout's"
    licences = ["spades.txt", "README.txt", "python/LICENSE.txt", "panda3d/LICENSE.txt"]
    licences += [f"font_source_{kind}_pro/LICENSE.txt" for kind in ("sans", "serif")]
    wanted = ["cacert.pem", *(f"fonts/{font}" for font in FONTS), *(f"licences/{name}" for name in licences)]
    yield from (f"{name} is missing" for name in wanted if data + name not in files)
    yield from (f"{name} is a source file" for name in files if "/src/" in name or name.endswith(".py"))
    binaries = [name for name in files if re.search(r"\.(so|pyd|dll|dylib|exe)(\.|$)", name)]
    yield from (f"{name} is for another system" for name in binaries if not files[name][0].startswith(_MAGIC[system]))
    stems = {re.sub(r"^lib|(\.cp.*)?\.\w+$", "", name.rpartition("/")[2]) for name in binaries}
    yield from (f"the library {name} is missing" for name in _LIBRARIES if name not in stems)
    for name in _PROGRAMS[system]:
        program, mode = files.get(name, (b"", 0))
        if not program.startswith(_MAGIC[system]) or (system != "windows" and not mode & 0o111):
            yield f"{name} is missing, or cannot be run"
        modules = [*_MODULES, *(f"game.cli.{command}" for command in COMMANDS)]
        yield from (f"{name} lacks {module}" for module in modules if f"{module}\0".encode() not in program)
    if system == "windows":
        yield from _windows_faults(files, binaries)
    if system == "macos":
        yield from _macos_faults(files, macho.ARM if processor == "arm64" else macho.INTEL)


def missing_libraries(binary: bytes, beside: Iterable[str]) -> set[str]:
    """What a Windows binary links to that is neither beside it nor part of Windows, by its exact name."""
    parsed = pefile.PEFile()
    parsed.read(io.BytesIO(binary))
    absent = {library.lower() for library in parsed.imports} - {name.lower() for name in beside}
    return {library for library in absent if not _WINDOWS_OWN.fullmatch(library)}


def _windows_faults(files: Files, binaries: list[str]) -> Iterator[str]:
    for name in binaries:
        yield from (f"{name} needs {each}" for each in missing_libraries(files[name][0], files))
    for name, subsystem in zip(_PROGRAMS["windows"], (2, 3), strict=True):
        program = files.get(name, (b"", 0))[0]
        header = int.from_bytes(program[0x3C:0x40], "little")
        if int.from_bytes(program[header + 92 : header + 94], "little") != subsystem:
            yield f"{name} is not a {'window' if subsystem == 2 else 'console'} program"
        if __version__.encode("utf-16-le") not in program:
            yield f"{name} has no version"
    if "textures/icon.ico" not in files:
        yield "the window's icon is missing"


def _macos_faults(files: Files, processor: int) -> Iterator[str]:
    facts = plistlib.loads(files[f"{_BUNDLE}Info.plist"][0])
    if facts.get("CFBundleShortVersionString") != __version__ or not facts.get("CFBundleIdentifier"):
        yield "Info.plist lacks the version or the identifier"
    if f"{_BUNDLE}Resources/{facts.get('CFBundleIconFile')}.icns" not in files:
        yield "the icon is missing"
    for name, (content, _) in files.items():
        if part := macho.part_for(processor, content):
            for path in macho.linked_libraries(part):
                if not path.startswith(("/usr/lib/", "/System/")) and _in_bundle(name, path) not in files:
                    yield f"{name} needs {path}"
        elif content.startswith(_MAGIC["macos"]):
            yield f"{name} is for another processor"
    if processor == macho.ARM:
        yield from signing.app_faults({name.removeprefix(_BUNDLE): content for name, (content, _) in files.items()})


def _in_bundle(binary: str, path: str) -> str:
    """Where macOS looks for a library that `binary` links to."""
    path = path.replace("@loader_path", posixpath.dirname(binary)).replace("@executable_path", f"{_BUNDLE}MacOS")
    return posixpath.normpath(path)
