"""Runs the tests under a Windows Python in Wine, a folder at a time. Needs Wine, Xvfb and micromamba."""

from __future__ import annotations

import argparse
import hashlib
import shutil
import subprocess
import sys
import tomllib
from collections import Counter
from importlib import metadata
from pathlib import Path
from subprocess import PIPE, STDOUT
from threading import Timer
from xml.etree import ElementTree

from tools.dist.stage import ROOT, CannotBuild
from tools.dist.wine import Wine, running_wine, windows_path
from tools.harness.xvfb import private_display

WORK = ROOT / "build" / "wine-tests"
SCREEN = "3840x2160"  # Windows keeps a window within the screen
PYTHON = f"python={sys.version_info.major}.{sys.version_info.minor}"
_NOT_FOR_TESTS = ("spades[", "mypy", "ruff", "types-")
# pip judges markers by this system even when it installs for another, and so would leave these out.
_ONLY_ON_WINDOWS = ["colorama", "tzdata"]


def requirements() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lines = [*project["dependencies"], *project["optional-dependencies"]["dev"], *_ONLY_ON_WINDOWS]
    return [line for line in lines if ";" not in line and not line.startswith(_NOT_FOR_TESTS)]


def windows_python() -> Path:
    """conda-forge's Python, with the packages' versions that are installed here. It is kept until they change."""
    pins = "\n".join(sorted({f"{each.name}=={each.version}" for each in metadata.distributions()}))
    key = hashlib.sha256(f"{PYTHON} {requirements()} {pins}".encode()).hexdigest()
    folder = WORK / "python"
    if not (folder / key).exists():
        shutil.rmtree(folder, ignore_errors=True)
        conda = ["micromamba", "create", "--yes", "--quiet", "--channel", "conda-forge", "--platform", "win-64"]
        subprocess.run([*conda, "--prefix", str(folder), PYTHON, "ucrt"], check=True)
        # micromamba puts pure packages in `lib`, which Wine could take for `Lib`.
        shutil.rmtree(folder / "lib", ignore_errors=True)
        (folder / "pins.txt").write_text(pins, encoding="utf-8")
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--only-binary=:all:"]
        pip += ["--platform", "win_amd64", "--target", str(folder / "Lib" / "site-packages")]
        subprocess.run([*pip, "--constraint", str(folder / "pins.txt"), *requirements(), "pip"], check=True)
        (folder / key).touch()
    return folder


def whole_suite() -> list[list[str]]:
    folders = sorted(each.parent for each in ROOT.glob("tests/*/__init__.py"))
    loose = [*sorted(ROOT.glob("tests/test_*.py")), ROOT / "README.md", ROOT / "docs"]
    return [[path.relative_to(ROOT).as_posix() for path in part] for part in (*([each] for each in folders), loose)]


def run_pytest(wine: Wine, python: Path, words: list[str], seconds: int) -> Counter[str]:
    """Counts the outcomes, each skip by its reason."""
    report = WORK / "report.xml"
    report.unlink(missing_ok=True)
    flags = ["--desktop", "--tb=short", "-o", f"cache_dir={windows_path(WORK / 'cache')}"]
    command = wine.command(python / "python.exe", "-um", "pytest", *flags, f"--junitxml={windows_path(report)}", *words)
    paths = {"PYTHONPATH": windows_path(ROOT), "WINEPATH": windows_path(python / "Library" / "bin")}
    # conda-forge's openssl, which makes the tests' certificates, looks for its settings where there are none.
    environment = wine.environment | paths | {"OPENSSL_CONF": "nul", "SPADES_LISTEN": "127.0.0.1"}
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdin=PIPE, stdout=PIPE, stderr=STDOUT) as pytest:
        assert pytest.stdout is not None
        # The tests' own children hold the pipe too, so all that runs in the prefix must end.
        watchdog = Timer(seconds, wine.quietly, ["wineserver", "--kill"])
        watchdog.start()
        try:
            for line in pytest.stdout:
                print(line.decode("cp1252", "replace").rstrip(), flush=True)
        finally:
            watchdog.cancel()
    if not report.exists() or pytest.returncode not in (0, 1):
        return Counter([f"unfinished: pytest {' '.join(words)}"])
    return Counter(map(_outcome, ElementTree.parse(report).iter("testcase")))


def _outcome(case: ElementTree.Element) -> str:
    if (skip := case.find("skipped")) is not None:
        return f"skipped: {skip.get('message')}"
    return "passed" if case.find("failure") is None and case.find("error") is None else "failed"


def main() -> int:
    epilog = "Other words go to one run of pytest, as in: tests/server -k port"
    parser = argparse.ArgumentParser("python -m tools.wine_tests", description=__doc__, epilog=epilog)
    parser.add_argument("--seconds", type=int, default=1800, help="the limit for each run (default %(default)s)")
    options, words = parser.parse_known_args()
    if missing := [name for name in ("wine", "Xvfb", "micromamba") if not shutil.which(name)]:
        parser.error(f"install {' and '.join(missing)} first")
    outcomes: Counter[str] = Counter()
    try:
        python = windows_python()
        for part in [words] if words else whole_suite():
            with private_display(SCREEN) as display, running_wine(WORK / "prefix", display) as wine:
                outcomes += run_pytest(wine, python, part, options.seconds)
    except (CannotBuild, subprocess.SubprocessError) as error:
        print(f"Cannot go on: {error}", file=sys.stderr)
        return 1
    for outcome, count in sorted(outcomes.items()):
        print(f"{count:5} {outcome}")
    return int(any(outcome.startswith(("failed", "unfinished")) for outcome in outcomes))


if __name__ == "__main__":
    sys.exit(main())
