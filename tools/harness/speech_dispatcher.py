"""A private Speech Dispatcher with eSpeak NG, whose sound goes to a file and whose log tells what it was given."""

from __future__ import annotations

import re
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory

_MODULE = Path("/usr/lib/speech-dispatcher-modules/sd_espeak-ng")
_MESSAGE = re.compile(r"Queueing message \|(.*?)\| with priority", re.DOTALL)
_STARTING_SECONDS = 30
_SETTINGS = f"""LogLevel 5
AudioOutputMethod "alsa"
AudioALSADevice "recorder"
AddModule "espeak-ng" "{_MODULE}" "/etc/speech-dispatcher/modules/espeak-ng.conf"
DefaultModule espeak-ng
"""


def installed() -> bool:
    """Whether this computer has Speech Dispatcher and its module for eSpeak NG."""
    return bool(shutil.which("speech-dispatcher")) and _MODULE.exists()


class SpeechDispatcher:
    """What a running server has been asked to say. A program reaches it through `environment`."""

    def __init__(self, folder: Path) -> None:
        self.socket, self.sound, self._log = folder / "socket", folder / "sound.raw", folder / "speech-dispatcher.log"
        self.environment = {"SPEECHD_ADDRESS": f"unix_socket:{self.socket}"}
        self._read = 0

    def take(self) -> list[str]:
        """The messages that have come since this was last called."""
        with self._log.open("rb") as log:
            log.seek(self._read)
            whole_lines = log.read().rpartition(b"\n")[0]
        self._read += len(whole_lines)
        return _MESSAGE.findall(whole_lines.decode(errors="replace"))

    @property
    def sounded(self) -> bool:
        """Whether the last thing that it said made any sound."""
        return self.sound.exists() and any(self.sound.read_bytes())


@contextmanager
def speech_dispatcher() -> Iterator[SpeechDispatcher]:
    """Run a server until the block ends."""
    with TemporaryDirectory() as name:
        folder, server = Path(name), SpeechDispatcher(Path(name))
        (folder / "speechd.conf").write_text(_SETTINGS, encoding="utf-8")
        recorder = f'pcm.recorder {{ type file; slave.pcm null; file "{server.sound}"; format raw }}'
        (folder / ".asoundrc").write_text(recorder, encoding="utf-8")
        command = ["speech-dispatcher", "--run-single", "--timeout", "0", "--config-dir", name, "--log-dir", name]
        command += ["--socket-path", str(server.socket), "--pid-file", str(folder / "pid")]
        settings = {"HOME": name, "XDG_RUNTIME_DIR": name, "PATH": "/usr/bin:/bin"}
        with subprocess.Popen(command, env=settings, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL) as process:
            try:
                deadline = time.monotonic() + _STARTING_SECONDS
                while not server.socket.exists():
                    if process.poll() is not None or time.monotonic() > deadline:
                        raise OSError("speech-dispatcher did not start")
                    time.sleep(0.02)
                yield server
            finally:
                process.terminate()
