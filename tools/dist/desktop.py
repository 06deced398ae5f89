"""What the three desktop builds need beyond setup.cfg."""

from __future__ import annotations

import hashlib
import plistlib
import shutil
import subprocess
import sys
import tomllib
from importlib import import_module, metadata
from pathlib import Path
from typing import Any

from direct.dist import pefile

from game import __version__
from tools.dist.freeze import Freeze, run_bdist_apps
from tools.dist.stage import APPLICATION_ID, ROOT, VERSION, CannotBuild, lay_stage

PLATFORMS = {"linux": "manylinux2014_x86_64", "windows": "win_amd64", "macos": "macosx_10_15_x86_64"}
CONSOLE_APP = "spades-console"
# Panda3D's copies for Linux ask for OpenSSL 3.4 and for a libsqlite3.so that only developers have.
_FROM_THIS_PYTHON = ("_ssl", "_hashlib", "_sqlite3")
_NEWER_LINUX = [f"manylinux_2_{glibc}_x86_64" for glibc in range(17, 35)]


def archive_path(system: str, folder: Path) -> Path:
    return folder / f"spades-{__version__}_{PLATFORMS[system]}.{'tar.gz' if system == 'linux' else 'zip'}"


def requirements() -> list[str]:
    """The project's dependencies. Those for one system only just make the server faster, and are left out."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [line for line in project["dependencies"] if ";" not in line]


class DesktopFreeze(Freeze):
    def gather(self, platform: str) -> list[Path]:
        """The wheels of the versions that are installed here, and so tested. They are downloaded once."""
        pins = "\n".join(sorted({f"{each.name}=={each.version}" for each in metadata.distributions()}))
        key = hashlib.sha256(f"{sys.version} {requirements()} {pins}".encode()).hexdigest()[:12]
        folder = Path(self.build_base, "wheels", f"{platform}-{key}")
        if not folder.exists():
            Path("pins.txt").write_text(pins, encoding="utf-8")
            partial = folder.with_name(f"{folder.name}.partial")
            shutil.rmtree(partial, ignore_errors=True)
            tags = [platform, *(_NEWER_LINUX if "linux" in platform else ())]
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
        if "linux" in platform:
            (Path(self.build_base, platform) / "spades").chmod(0o755)
            for name in _FROM_THIS_PYTHON:
                shutil.copyfile(_own_extension(name), Path(self.build_base, platform, f"{name}.so"))

    def copy(self, source_path: str, target_path: str) -> None:
        super().copy(source_path, target_path)
        if target_path.endswith(".pyd"):
            # Some wheels link to python3.dll, which Panda3D lacks. The real name fits if Windows adds the ".dll".
            library, module = f"python3{sys.version_info.minor}".encode(), Path(target_path)
            module.write_bytes(module.read_bytes().replace(b"python3.dll\0", library.ljust(12, b"\0")))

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


def _own_extension(name: str) -> str:
    file = getattr(import_module(name), "__file__", None)
    if sys.platform != "linux" or file is None:
        raise CannotBuild(f"make the Linux build on Linux, with a Python that has {name} as a file, such as pyenv's")
    return str(file)


def build(system: str, work: Path, out: Path) -> Path:
    stage = work / f"{system}-stage"
    lay_stage(stage)
    (stage / "requirements.txt").write_text("\n".join(requirements()), encoding="utf-8")
    options = {"platforms": [PLATFORMS[system]], "build_base": str(work / "built")}
    run_bdist_apps(stage, DesktopFreeze, options, {"dist_dir": str(out)})
    return archive_path(system, out)
