"""The wheel, the source archive and a git URL, each installed outside the checkout."""

import os
import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest

from tests.client.xvfb import need_a_renderer
from tools.dist.stage import ROOT, asset_files, page_files

SOURCES = ("game", "models", "textures", "sounds", "pyproject.toml", "setup.py", "setup.cfg", "MANIFEST.in")


def run(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    environment["SPADES_HOME"] = str(cwd / "home")
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_game_plays_from_a_wheel_and_installs_whole_from_a_source_archive_and_from_git(tmp_path):
    need_a_renderer()
    if not shutil.which("git"):
        pytest.skip("needs git")
    source, scripts = tmp_path / "source", tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    source.mkdir()
    for name in (*SOURCES, "README.md", "LICENSE"):
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(ROOT / name, source)
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
    for step in (("init",), ("add", "."), ("commit", "-m", "The game")):
        run(*git, *step, cwd=source)

    # With no flags, this makes the source archive, and then the wheel out of that archive, as pip would.
    run(sys.executable, "-m", "build", "--outdir", tmp_path, cwd=source)
    (wheel,) = tmp_path.glob("*.whl")
    with ZipFile(wheel) as archive:
        carried = sorted(name for name in archive.namelist() if name.startswith("game/") and not name.endswith(".py"))
    assert carried == [*(f"game/assets/{name}" for name in asset_files()), "game/py.typed", *page_files()]

    run(sys.executable, "-m", "venv", "--without-pip", "env", cwd=tmp_path)
    pip = (sys.executable, "-m", "pip", "--python", scripts / "python", "install", "--no-compile")
    run(*pip, wheel, cwd=tmp_path)
    game = ("play", "--watch", "--offscreen", "--speed", "instant", "--rule", "hand_limit=1", "--size", "800x360")
    run(scripts / "spades", *game, "--partner", "standard", "--seed", "1", "--screenshots", "pictures", cwd=tmp_path)
    assert (tmp_path / "pictures" / "hand-01-the-end.png").exists()

    run(*pip, "--no-deps", "--target", "from-git", f"git+{source.as_uri()}", cwd=tmp_path)
    assert all((tmp_path / "from-git" / name).exists() for name in carried)
