"""A build unpacked as a player would have it, on a desktop of its own: Linux's as it is, and Windows' under Wine."""

from __future__ import annotations

import re
import subprocess
import tarfile
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from game.engine import Record, load_record
from game.profile.servers import KnownServers
from game.profile.settings import Settings
from game.profile.settings_file import dump_settings, load_servers
from tools.dist.assertions import TIMEOUT, expect
from tools.dist.desktop import CONSOLE_APP
from tools.dist.monitor import SIZE, Monitor, private_desktop
from tools.dist.wine import Wine, running_wine, windows_path

# This player's files go where the system puts them. The name has letters from beyond Windows' Western code page.
OWNER = "José Dvořák"
_PARENT_FOLDER = "Zoë's games"
_START_LINE = re.compile(r"[\d: -]+ spades \S+ on ")


class Installation(ABC):
    """An unpacked build, which trials start as one player or another."""

    encoding = "utf-8"

    def __init__(self, scratch: Path, pictures: Path, monitor: Monitor) -> None:
        self.scratch, self.pictures, self.monitor = scratch, pictures, monitor
        self.folder = scratch / _PARENT_FOLDER / "spades"

    @abstractmethod
    def command(self, *words: str) -> list[str]: ...

    @abstractmethod
    def home(self, player: str) -> Path: ...

    @abstractmethod
    def environment(self, player: str) -> dict[str, str]: ...

    def path(self, path: Path) -> str:
        """A path as the build's system writes it."""
        return str(path)

    def run(self, *words: str, status: int = 0) -> str:
        """What a command prints, on either stream."""
        with self.start("terminal", *words) as process:
            output, errors = process.communicate(timeout=TIMEOUT)
        expect(process.returncode == status, f"`{' '.join(words)}` ended with {process.returncode}: {errors}")
        return output + errors

    @contextmanager
    def start(self, player: str, *words: str, **variables: str) -> Iterator[subprocess.Popen[str]]:
        settings = self.environment(player) | {"SPADES_LISTEN": "127.0.0.1", "ALSOFT_DRIVERS": "null"} | variables
        with subprocess.Popen(
            self.command(*words),
            env=settings,
            cwd=self.scratch,
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            encoding=self.encoding,
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    def add_player(self, player: str) -> None:
        file = self.home(player) / "settings.json"
        file.parent.mkdir(parents=True, exist_ok=True)
        chosen = Settings(player_name=player, window_size=SIZE, speed="fast", partner_level="standard")
        file.write_bytes(dump_settings(chosen, KnownServers(host_port=0)))

    def servers(self, player: str) -> KnownServers:
        return load_servers((self.home(player) / "settings.json").read_bytes())

    def saved_game(self, player: str) -> Record | None:
        try:
            return load_record((self.home(player) / "current.json").read_bytes())
        except FileNotFoundError:
            return None

    def log_errors(self, player: str) -> list[str]:
        """All that a player's logs hold but the line for each start."""
        logs = [log.read_text(encoding="utf-8", errors="replace") for log in self.home(player).glob("*.log")]
        return [line for log in logs for line in log.splitlines() if not _START_LINE.match(line)]

    def expect_quiet_logs(self, player: str) -> None:
        expect((self.home(player) / "spades.log").exists(), f"there is no log in {self.home(player)}")
        expect(not self.log_errors(player), f"the logs say {self.log_errors(player)}")


class LinuxInstallation(Installation):
    """The Linux build, started through a link on a `PATH` that has no Python, nor any other program."""

    def __init__(self, scratch: Path, pictures: Path, monitor: Monitor) -> None:
        super().__init__(scratch, pictures, monitor)
        (scratch / "bin").mkdir()
        (scratch / "bin" / "spades").symlink_to(self.folder / "spades")

    def command(self, *words: str) -> list[str]:
        return ["spades", *words]

    def home(self, player: str) -> Path:
        return self.scratch / player / ".local" / "share" / "spades"

    def environment(self, player: str) -> dict[str, str]:
        return {"HOME": str(self.scratch / player), "PATH": str(self.scratch / "bin"), "DISPLAY": self.monitor.name}


class WindowsInstallation(Installation):
    """The Windows build, run under Wine."""

    encoding = "cp1252"  # Windows programs write to a pipe in the system's code page

    def __init__(self, scratch: Path, pictures: Path, monitor: Monitor, wine: Wine) -> None:
        super().__init__(scratch, pictures, monitor)
        self.wine = wine

    def command(self, *words: str) -> list[str]:
        prints = words and (words[0] not in ("play", "join") or "--watch" in words)
        return self.wine.command(self.folder / f"{CONSOLE_APP if prints else 'spades'}.exe", *words)

    def home(self, player: str) -> Path:
        return (self.wine.local_data if player == OWNER else self.scratch / player) / "spades"

    def environment(self, player: str) -> dict[str, str]:
        return self.wine.environment | ({} if player == OWNER else {"SPADES_HOME": self.path(self.home(player))})

    def path(self, path: Path) -> str:
        return windows_path(path)


@contextmanager
def unpacked(archive: Path, pictures: Path, runtime: Path | None = None) -> Iterator[Installation]:
    """Unpack a build, on a desktop of its own. `runtime` is a C runtime for Wine to use in place of its own."""
    with TemporaryDirectory() as name, private_desktop(scratch := Path(name)) as monitor:
        if archive.suffix == ".zip":
            with ZipFile(archive) as zipped:
                zipped.extractall(scratch / _PARENT_FOLDER)
            with running_wine(scratch / "wine", monitor.name, OWNER, runtime) as wine:
                yield WindowsInstallation(scratch, pictures, monitor, wine)
        else:
            with tarfile.open(archive) as tar:
                tar.extractall(scratch / _PARENT_FOLDER, filter="data")
            yield LinuxInstallation(scratch, pictures, monitor)
