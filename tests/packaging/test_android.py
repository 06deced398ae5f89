import json
import os
import subprocess
import sys
from importlib import metadata
from xml.etree import ElementTree

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from panda3d.core import Filename, Multifile
from PIL import Image, ImageChops

from game import __version__
from game.client.platform import assets
from game.client.widgets.palette import Face
from game.profile import Profile
from tests.client.xvfb import xvfb
from tests.packaging import stand_ins
from tools.android.settings import REQUIREMENTS, build_options, manifest
from tools.dist.monitor import shares
from tools.dist.stage import ROOT, asset_files

ANDROID = "{http://schemas.android.com/apk/res/android}"
NEVER_COUNTED_ON = ["multiprocessing", "sqlite3"]


def required():
    """The distributions that Android's list brings, with theirs."""
    waiting = [line for line in REQUIREMENTS.read_text().splitlines() if not line.startswith("#")]
    found = set()
    while waiting:
        need = Requirement(waiting.pop())
        name = canonicalize_name(need.name)
        if name not in found and (not need.marker or need.marker.evaluate({"extra": ""})):
            found.add(name)
            waiting += metadata.requires(name) or []
    return found


def run_as_a_phone(folder, missing):
    names = required() - {"font-source-sans-pro", "font-source-serif-pro"}  # only their fonts are packed
    owners = metadata.packages_distributions()
    packages = [package for package in owners if names & set(map(canonicalize_name, owners[package]))]
    (folder / "packages.json").write_text(json.dumps(packages))
    package = Multifile()
    package.open_write(Filename.from_os_specific(str(folder / "assets.mf")))
    files = {name: assets.find(name) for name in asset_files()}
    for name, file in (files | {f"fonts/{face}.ttf": assets.font(face) for face in Face}).items():
        package.add_subfile(name, Filename.binary_filename(file), 0)
    package.close()
    profile = Profile(folder / "spades")
    profile.change(window_size=(860, 400))
    profile.close()
    with xvfb("860x400") as display:
        phone = {"DISPLAY": display, "XDG_DATA_HOME": str(folder), "LD_LIBRARY_PATH": str(folder)}
        done = subprocess.run(
            [sys.executable, "-m", "tests.packaging.phone_run", folder, *NEVER_COUNTED_ON, *missing],
            env=os.environ | phone | {"ALSOFT_DRIVERS": "null"},
            cwd=ROOT,
            capture_output=True,
            text=True,
            timeout=240,
        )
    log = (folder / "spades" / "spades.log").read_text().splitlines()[1:]
    assert done.returncode == 0, log
    return json.loads((folder / "seen.json").read_text()), done.stdout.splitlines(), log


def test_the_app_runs_from_its_package_and_reaches_the_phone_through_java(tmp_path):
    stand_ins.build(tmp_path)
    seen, java, log = run_as_a_phone(tmp_path, [])
    assert seen == {
        "first screen": "TitleScreen",
        "assets": "/android_asset",
        "phone": True,
        "safe": [[60, 0, 800, 376], [0, 0, 800, 376]],
        "refused": ["fail", "absent"],
    }
    assert [line for line in java if line.startswith(("vibrated", "WARNING"))] == ["vibrated 30 ms at -1"]
    assert log == ["Android refused: vibrate was called on null"]
    assert (tmp_path / "spades" / "current.json").exists()

    before, after = (Image.open(tmp_path / f"{name}.png").convert("RGB") for name in ("before", "after"))
    assert min(shares(before)) > 0.05
    assert ImageChops.difference(before, after).getbbox() is None, "the picture changed with the context's loss"


def test_the_app_plays_without_ctypes_and_ssl(tmp_path):
    seen, _, log = run_as_a_phone(tmp_path, ["ctypes", "ssl"])
    assert seen["safe"] == [[0, 0, 860, 400]]
    assert log == ["No vibration, and no room kept for cut-outs: No module named 'ctypes'"]


def test_the_app_needs_none_of_the_server():
    assert not required() & {"fastapi", "uvicorn", "sqlalchemy", "alembic", "argon2-cffi", "pydantic"}


def test_the_manifest_locks_landscape_and_asks_for_two_permissions():
    root = ElementTree.fromstring(manifest(build_options(["arm64-v8a"])))
    asked = {each.get(f"{ANDROID}name") for each in root.iter("uses-permission")}
    assert asked == {"android.permission.VIBRATE", "android.permission.INTERNET"}
    assert root.find("application/activity").get(f"{ANDROID}screenOrientation") == "sensorLandscape"
    assert root.get(f"{ANDROID}versionName") == __version__


def test_the_app_targets_api_36_as_a_game_which_alone_may_keep_a_tablet_in_landscape():
    root = ElementTree.fromstring(manifest(build_options(["arm64-v8a"])))
    assert root.find("uses-sdk").get(f"{ANDROID}targetSdkVersion") == "36"
    assert root.find("application").get(f"{ANDROID}appCategory") == "game"


@pytest.mark.parametrize(
    ("wheels", "cause"),
    [
        (None, "is not a folder"),
        (["panda3d-1.10.16-cp313-cp313-manylinux2014_x86_64.whl"], "no Android wheel"),
        (["panda3d-1.11.0.dev3444-cp313-cp313-android_arm64.whl"], "for this computer"),
    ],
)
def test_without_its_wheels_the_build_stops_at_once_and_says_what_to_get(wheels, cause, tmp_path):
    for name in wheels or ():
        (tmp_path / name).touch()
    folder = tmp_path if wheels else tmp_path / "absent"
    # -S: `make android` must get this far with nothing installed.
    command = [sys.executable, "-S", "-m", "tools.android", "--wheels", folder, "--work", tmp_path / "work"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1
    assert cause in done.stderr
    assert "android_arm64.whl" in done.stderr
    assert not (tmp_path / "work").exists()
