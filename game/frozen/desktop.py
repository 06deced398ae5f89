"""The first script of a Linux, Windows or macOS build."""

import os
import sys
from contextlib import suppress


def _find_own_libraries() -> None:
    """Point `sys.path` at the build's folder.

    Panda3D looks for compiled modules beside the command as it was typed, which may be a link or a bare name.
    """
    if sys.platform == "linux":
        sys.executable = os.path.realpath("/proc/self/exe")
    if sys.platform != "darwin":
        sys.path[:] = [os.path.dirname(sys.executable)]


def _return_to_working_directory() -> None:
    """Change back to the caller's folder.

    On macOS Panda3D's launcher changes into the bundle. Only a shell leaves the way back, in `PWD`.
    """
    if sys.platform == "darwin":
        with suppress(KeyError, OSError):
            os.chdir(os.environ["PWD"])


def _restart_with_utf8() -> None:
    """Start again in a UTF-8 locale if there is none.

    With no locale Python itself would choose UTF-8, but Panda3D's launcher leaves it with ASCII.
    """
    if sys.platform == "linux" and sys.getfilesystemencoding() == "ascii" and os.environ.get("LC_ALL") != "C.UTF-8":
        os.execve(os.path.realpath("/proc/self/exe"), sys.argv, os.environ | {"LC_ALL": "C.UTF-8"})


def _open_missing_streams() -> None:
    """Give the standard streams somewhere to go: a Windows program with no console has none."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115


def _run_multiprocessing_child() -> None:
    """Run as a child of `multiprocessing`, if started as one.

    `spades arena --jobs` starts its workers as if this program were Python.
    """
    if sys.argv[1:2] == ["--multiprocessing-fork"]:
        from multiprocessing.spawn import freeze_support

        freeze_support()
    tracker = "from multiprocessing.resource_tracker import main;main("
    if sys.argv[-2:-1] == ["-c"] and sys.argv[-1].startswith(tracker):
        from multiprocessing import resource_tracker

        resource_tracker.main(int(sys.argv[-1][len(tracker) : -1]))
        sys.exit()


if __name__ == "__main__":
    _restart_with_utf8()
    _find_own_libraries()
    _return_to_working_directory()
    _open_missing_streams()
    _run_multiprocessing_child()
    from game.frozen.guard import run_guarded

    sys.exit(run_guarded(sys.argv[1:]))
