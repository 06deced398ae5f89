"""What the desktop builds need beyond setup.cfg."""

from __future__ import annotations

import hashlib
import io
import plistlib
import shutil
import subprocess
import sys
import tomllib
from importlib import import_module, metadata
from pathlib import Path
from typing import Any, BinaryIO
from unittest.mock import patch

from direct.dist import pefile

from game import __version__
from tools.dist import macho
from tools.dist.forwarding import write_stable_abi
from tools.dist.freeze import Freeze, run_bdist_apps
from tools.dist.signing import sign
from tools.dist.stage import APPLICATION_ID, ROOT, VERSION, CannotBuild, prepare_stage

PLATFORMS = {
    "linux": "manylinux2014_x86_64",
    "windows": "win_amd64",
    "macos": "macosx_10_15_x86_64",
    "macos-arm64": "macosx_11_0_arm64",
}
CONSOLE_APP = "spades-console"
# Panda3D's copies for Linux ask for OpenSSL 3.4 and for a libsqlite3.so that only developers have.
_FROM_THIS_PYTHON = ("_ssl", "_hashlib", "_sqlite3")
_NEWER_TAGS = {
    PLATFORMS["linux"]: [f"manylinux_2_{glibc}_x86_64" for glibc in range(17, 35)],
    PLATFORMS["macos"]: ["macosx_11_0_x86_64"],  # prismatoid has no older wheel, so on macOS 10.15 there is no speech
}


def archive_path(system: str, folder: Path) -> Path:
    """Where a system's packed build goes."""
    return folder / f"spades-{__version__}_{PLATFORMS[system]}.{'tar.gz' if system == 'linux' else 'zip'}"


def requirements() -> list[str]:
    """The project's dependencies. Those for one system only just make the server faster, and are left out."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [line for line in project["dependencies"] if ";" not in line]


class DesktopFreeze(Freeze):
    """The freezer for Linux, Windows and macOS."""

    def gather(self, platform: str) -> list[Path]:
        """The wheels of the versions that are installed here, and so tested. They are downloaded once."""
        pins = "\n".join(sorted({f"{each.name}=={each.version}" for each in metadata.distributions()}))
        key = hashlib.sha256(f"{sys.version} {requirements()} {pins}".encode()).hexdigest()[:12]
        folder = Path(self.build_base, "wheels", f"{platform}-{key}")
        if not folder.exists():
            Path("pins.txt").write_text(pins, encoding="utf-8")
            partial = folder.with_name(f"{folder.name}.partial")
            shutil.rmtree(partial, ignore_errors=True)
            tags = [platform, *_NEWER_TAGS.get(platform, ())]
            command = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
            command += ["--only-binary=:all:", "-c", "pins.txt", "-r", self.requirements_path, "-d", str(partial)]
            if subprocess.run([*command, *(f"--platform={tag}" for tag in tags)], check=False).returncode:
                raise CannotBuild(f"pip could not get the wheels for {platform}")
            partial.rename(folder)
        return sorted(folder.glob("*.whl"))

    def build_runtimes(self, platform: str, use_wheels: bool) -> None:
        if platform.startswith("win"):
            # A Windows program has either a window or a console, and its window takes only this kind of icon.
            self.console_apps = {CONSOLE_APP: self.gui_apps["spades"]}
            self.icon_objects["*"].makeICO("textures/icon.ico")
        super().build_runtimes(platform, use_wheels)
        if platform.startswith("win"):
            write_stable_abi(Path(self.build_base, platform))
        if "linux" in platform:
            (Path(self.build_base, platform) / "spades").chmod(0o755)
            for name in _FROM_THIS_PYTHON:
                shutil.copyfile(_own_extension(name), Path(self.build_base, platform, f"{name}.so"))

    def update_pe_resources(self, appname: str, runtime: Any) -> None:
        version = (VERSION[0], VERSION[1], VERSION[2], 0)
        facts = {"ProductName": "Spades", "FileDescription": "Spades", "OriginalFilename": f"{appname}.exe"}
        program = pefile.PEFile()
        program.open(runtime, "r+")
        program.add_icon(self.icon_objects["*"])
        program.add_version_info(
            version, version, facts | dict.fromkeys(("FileVersion", "ProductVersion"), __version__)
        )
        program.add_resource_section()
        program.write_changes()
        program.close()

    def bundle_macos_app(self, builddir: str) -> None:
        super().bundle_macos_app(builddir)
        contents = Path(builddir, "spades.app").rename(Path(builddir, "Spades.app")) / "Contents"
        (contents / "MacOS" / "spades").chmod(0o755)
        facts = plistlib.loads((contents / "Info.plist").read_bytes()) | {
            "CFBundleName": "Spades",
            "CFBundleDisplayName": "Spades",
            "CFBundleIdentifier": APPLICATION_ID,
            "CFBundleVersion": __version__,
            "CFBundleShortVersionString": __version__,
            "LSApplicationCategoryType": "public.app-category.card-games",
            "NSHighResolutionCapable": True,
            "NSLocalNetworkUsageDescription": "Spades reaches your friends' tables on this network.",
        }
        (contents / "Info.plist").write_bytes(plistlib.dumps(facts))


class AppleSiliconFreeze(DesktopFreeze):
    """Keeps the arm64 half of each universal binary, and signs the app."""

    def build_runtimes(self, platform: str, use_wheels: bool) -> None:
        freezer: Any = import_module("direct.dist.FreezeTool").Freezer
        generate = freezer.generateRuntimeFromStub

        def generate_signable(instance: Any, target: str, stub: BinaryIO, *rest: Any) -> None:
            generate(instance, target, io.BytesIO(_arm_part(stub.read(), "Panda3D's launcher")), *rest)
            Path(target).write_bytes(macho.enclose_appended_data(Path(target).read_bytes()))

        with patch.object(freezer, "generateRuntimeFromStub", generate_signable):
            super().build_runtimes(platform, use_wheels)
        sign(Path(self.build_base, platform, "Spades.app").resolve())

    def copy(self, source_path: str, target_path: str) -> None:
        super().copy(source_path, target_path)
        target = Path(target_path)
        if (content := target.read_bytes()).startswith(macho.UNIVERSAL):
            target.write_bytes(_arm_part(content, target.name))


def _arm_part(binary: bytes, name: str) -> bytes:
    if part := macho.part_for(macho.ARM, binary):
        return part
    raise CannotBuild(f"{name} has no code for Apple silicon")


def _own_extension(name: str) -> str:
    file = getattr(import_module(name), "__file__", None)
    if sys.platform != "linux" or file is None:
        raise CannotBuild(f"make the Linux build on Linux, with a Python that has {name} as a file, such as pyenv's")
    return str(file)


def build(system: str, work: Path, out: Path) -> Path:
    """Freeze and pack the game for one system."""
    stage = work / f"{system}-stage"
    prepare_stage(stage)
    (stage / "requirements.txt").write_text("\n".join(requirements()), encoding="utf-8")
    options = {"platforms": [PLATFORMS[system]], "build_base": str(work / "built")}
    freeze = AppleSiliconFreeze if system == "macos-arm64" else DesktopFreeze
    run_bdist_apps(stage, freeze, options, {"dist_dir": str(out)})
    return archive_path(system, out)
