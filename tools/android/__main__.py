"""Makes a signed Android app bundle. It runs on any Python, and makes an environment with Panda3D 1.11 to build in."""

from __future__ import annotations

import argparse
import re
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from game import __version__
from tools.android.settings import ABIS
from tools.dist.stage import FONTS, ROOT, CannotBuild, asset_files

WHAT_TO_GET = """Get Panda3D 1.11's wheels for Python 3.13, which PyPI does not have, and put them in one folder:
  panda3d-1.11.*-cp313-cp313-android_arm64.whl, and likewise android_armv7a, android_x86_64 or android_x86 if wanted
  the same version's wheel for this computer, which does the building
Panda3D's manual, under "Building for Android", says where they are published and how to compile them with the NDK.
Then run: make android WHEELS=THAT_FOLDER"""
_WHEEL = re.compile(r"panda3d-1\.11[^-]*-cp(3)(\d+)-cp\d+-(.+)\.whl")


def survey(folder: Path | None) -> tuple[str, list[str]]:
    """Read a folder of wheels, and return the Python that they are for and their ABIs."""
    if folder is None or not folder.is_dir():
        raise CannotBuild(f"{f'{folder} is not a folder' if folder else 'no WHEELS folder was given'}.\n{WHAT_TO_GET}")
    found = [match for path in sorted(folder.iterdir()) if (match := _WHEEL.fullmatch(path.name))]
    phones = [match for match in found if match[3].removeprefix("android_") in ABIS]
    if not phones:
        raise CannotBuild(f"{folder} holds no Android wheel of Panda3D 1.11.\n{WHAT_TO_GET}")
    minor = phones[0][2]
    if not any(match[2] == minor and not match[3].startswith("android") for match in found):
        raise CannotBuild(f"{folder} holds no wheel of Panda3D 1.11 for this computer.\n{WHAT_TO_GET}")
    return f"python3.{minor}", sorted(
        {ABIS[match[3].removeprefix("android_")] for match in phones if match[2] == minor}
    )


def trial_key(work: Path) -> Path:
    """A signing key for trials, made on first use."""
    key = work / "trial-key.pem"
    if not key.exists():
        request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "10000", "-subj", "/CN=Spades trial key"]
        _run("making a key", "openssl", *request, "-keyout", key, "-out", key)
    print(f"Signing with {key}, which is for trials. For a store, give KEY=FILE.pem.")
    return key


def check(bundle: Path, abis: list[str]) -> None:
    """Raise unless the bundle is whole and signed.

    Panda3D reports a missing part or a failed signature, and carries on.
    """
    wanted = ["base/manifest/AndroidManifest.xml", "base/dex/classes.dex", "base/res/raw/spades.so"]
    wanted += [f"base/lib/{abi}/lib{name}.so" for abi in abis for name in ("spades", "pandagles2", "p3openal_audio")]
    wanted += [f"base/assets/{name}" for name in (*asset_files(), *(f"fonts/{font}" for font in FONTS))]
    with ZipFile(bundle) as archive:
        names = set(archive.namelist())
    if missing := [name for name in wanted if name not in names]:
        raise CannotBuild(f"{bundle} lacks {', '.join(missing)}")
    if not any(re.fullmatch(r"META-INF/.*\.(RSA|EC|DSA)", name) for name in names):
        raise CannotBuild(f"{bundle} is not signed: the key's file must hold a certificate and its private key")


def build(wheels: Path | None, key: Path | None, work: Path, out: Path) -> Path:
    """Build the bundle, and return its path."""
    python, abis = survey(wheels)
    if key and not key.is_file():
        raise CannotBuild(f"there is no key at {key}")
    if not shutil.which(python):
        raise CannotBuild(f"these wheels need {python} on the PATH")
    bin_folder = work / "venv" / "bin"
    _run(f"starting {python}", python, "-m", "venv", work / "venv")
    tools = ["panda3d>=1.11.0.dev0,<1.12", "protobuf>=6.33", "setuptools"]
    _run("installing the tools", bin_folder / "pip", "install", "--quiet", "--upgrade", "-f", str(wheels), *tools)
    arguments = [str(wheels), work, out, key or trial_key(work), *abis]
    bundle = out / f"spades-{__version__}_android.aab"
    bundle.unlink(missing_ok=True)
    _run("Panda3D's build", bin_folder / "python", "-m", "tools.android.bundle", *map(str, arguments))
    check(bundle, abis)
    return bundle


def _run(step: str, *command: str | Path) -> None:
    try:
        subprocess.run(command, cwd=ROOT, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise CannotBuild(f"{step} failed: {error}") from error


def _path(text: str) -> Path | None:
    return Path(text).expanduser().resolve() if text else None


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.android", description=__doc__)
    parser.add_argument("--wheels", type=_path, metavar="FOLDER", help="Panda3D's wheels")
    parser.add_argument("--key", type=_path, metavar="FILE.pem", help="a certificate and its private key")
    parser.add_argument("--work", type=_path, default=ROOT / "build" / "android", metavar="FOLDER")
    parser.add_argument("--out", type=_path, default=ROOT / "dist", metavar="FOLDER")
    options = parser.parse_args()
    try:
        print(f"Built {build(options.wheels, options.key, options.work, options.out)}")
    except CannotBuild as error:
        print(f"Cannot build for Android: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
