"""What differs by system, with the system's part stood in for."""

import asyncio
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from game import disk
from game.frozen import desktop
from game.profile.store import Store
from game.server.storage.connect import open_database
from tools.dist.stage import ROOT

MACOS = SimpleNamespace(platform="darwin")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


@pytest.fixture
def drive(monkeypatch):
    """A Mac's drive, which notes each kind of sync that it is asked for."""
    drive = SimpleNamespace(syncs=[], on_a_network=False)

    def fcntl(descriptor, command):
        if drive.on_a_network:
            raise OSError("not supported")
        drive.syncs.append(command)

    monkeypatch.setattr(disk, "sys", MACOS)
    monkeypatch.setattr(disk, "os", SimpleNamespace(fsync=lambda _: drive.syncs.append("plain")))
    real = sys.modules.get("fcntl", SimpleNamespace())
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(**vars(real) | {"fcntl": fcntl, "F_FULLFSYNC": "full"}))
    return drive


@pytest.mark.parametrize(("on_a_network", "sync"), [(False, "full"), (True, "plain")])
def test_on_macos_a_save_flushes_the_drive_as_far_as_it_allows(drive, on_a_network, sync, tmp_path):
    drive.on_a_network, notices = on_a_network, []
    store = Store(tmp_path, notices.append)
    store.write("game", b"saved")
    store.close()
    assert (drive.syncs, notices, (tmp_path / "game").read_bytes()) == ([sync], [], b"saved")


def test_on_macos_the_server_flushes_the_drive_for_commits_and_checkpoints(drive, tmp_path):
    database = open_database(f"sqlite:///{tmp_path}/server.db")

    async def commit():
        await database.run(lambda sql: sql.exec_driver_sql("CREATE TABLE notes (text)"))
        await database.run(lambda sql: sql.exec_driver_sql("INSERT INTO notes VALUES ('kept')"))
        await database.flush()
        return await database.run(lambda sql: sql.exec_driver_sql("PRAGMA fullfsync").scalar())

    assert (asyncio.run(commit()), drive.syncs) == (1, ["full"])
    database.close()


@pytest.mark.parametrize(("shell", "ends_in"), [("typed", "typed"), ("deleted", "bundle"), (None, "bundle")])
def test_the_mac_app_goes_back_to_the_folder_that_it_was_started_in(shell, ends_in, tmp_path, monkeypatch):
    for name in ("typed", "bundle"):
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "bundle")
    monkeypatch.setattr(desktop, "sys", MACOS)
    monkeypatch.delenv("PWD", raising=False)
    if shell:
        monkeypatch.setenv("PWD", os.fspath(tmp_path / shell))
    desktop._return_to_working_directory()
    assert Path.cwd().name == ends_in


@pytest.mark.parametrize(("minor", "allowed"), [(10, False), (11, True), (14, True), (15, False)])
def test_make_and_pip_take_only_a_python_that_panda3d_has_a_wheel_for(minor, allowed):
    check = re.search(r"-c '(.*version_info.*)'", (ROOT / "Makefile").read_text(encoding="utf-8"))[1]
    command = [sys.executable, "-S", "-c", f"import sys; sys.version_info = (3, {minor}, 0); {check}"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode == 0, "needs Python 3.11 to 3.14" not in done.stderr) == (allowed, allowed)
    assert (f"3.{minor}.0" in SpecifierSet(PROJECT["requires-python"])) == allowed


@pytest.mark.parametrize(("name", "faulty"), [("sqlalchemy", "2.0.44"), ("uvicorn", "0.52.0")])
def test_pip_keeps_no_library_that_is_known_to_fail_us(name, faulty):
    (needed,) = (each for each in map(Requirement, PROJECT["dependencies"]) if each.name == name)
    assert faulty not in needed.specifier
