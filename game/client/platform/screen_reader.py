"""Finding out whether a screen reader is running, without loading anything that speaks."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from pathlib import Path

_SPI_GETSCREENREADER = 0x46


def screen_reader_running() -> bool:
    """Whether Windows says that one is, or this user is running VoiceOver or Orca."""
    with suppress(OSError):
        if sys.platform == "win32":
            from ctypes import byref, c_int, windll

            flag = c_int()
            return bool(windll.user32.SystemParametersInfoW(_SPI_GETSCREENREADER, 0, byref(flag), 0) and flag.value)
        elif sys.platform == "darwin":
            from subprocess import call

            return not call(["/usr/bin/pgrep", "-qx", "-U", str(os.getuid()), "VoiceOver"])
        else:
            return _has_session_bus() and has_process("orca", os.getuid())
    return False


def _has_session_bus() -> bool:
    """Orca needs one, so without it any Orca that is running belongs to another session."""
    folder = os.environ.get("XDG_RUNTIME_DIR")
    return "DBUS_SESSION_BUS_ADDRESS" in os.environ or bool(folder and Path(folder, "bus").exists())


def has_process(name: str, user: int, processes: Path = Path("/proc")) -> bool:
    """Whether a user has a Linux process of this name."""
    for folder in processes.iterdir():
        with suppress(OSError):  # it has just ended
            if folder.name.isdigit() and folder.stat().st_uid == user:  # noqa: SIM102
                if (folder / "comm").read_bytes().strip() == name.encode():
                    return True
    return False
