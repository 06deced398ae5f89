"""The one way in to the player's files."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from queue import SimpleQueue
from secrets import token_hex

from game.engine import Concede, InvalidRecord, Phase, Record, dump_record, load_record, replay
from game.engine.record import RECORD_VERSION
from game.engine.record_json import MAX_RECORD_BYTES
from game.profile.history import History
from game.profile.practice import PRACTICE_VERSION, PracticeFile
from game.profile.reviews import ReviewFiles
from game.profile.servers import checked_server_value
from game.profile.settings import checked_setting
from game.profile.settings_file import SETTINGS_VERSION, dump_settings, load_servers, load_settings
from game.profile.setup import Setup
from game.profile.store import Store

_MAX_SETTINGS_BYTES = 200_000


class Profile:
    """The player's settings, known servers, saved games and history, kept in one folder.

    With no folder nothing is ever written. No method raises for a fault of the disk: see `take_notices`.
    """

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self._notices: SimpleQueue[str] = SimpleQueue()
        self._store = Store(folder, self._notices.put)
        self.history, self.reviews = History(self._store), ReviewFiles(self._store)
        self.practice = PracticeFile(self._store, lambda: self._own_file("practice", PRACTICE_VERSION))
        self._settings_file = self._own_file("settings", SETTINGS_VERSION)
        self._saves = {False: self._own_file("current", RECORD_VERSION), True: self._own_file("daily", RECORD_VERSION)}
        if self._saves[False] != "current.json" and not self._peek(self._saves[False]):
            self._notices.put("Your saved game is from a newer version of Spades, and is left as it is.")
        data = self._peek(self._settings_file, _MAX_SETTINGS_BYTES) or self._peek("settings.json", _MAX_SETTINGS_BYTES)
        self.settings, self.servers = load_settings(data), load_servers(data)

    def change(self, **values: object) -> None:
        """Change settings and save them. Raises `ValueError` for a value that its setting cannot take."""
        settings = replace(self.settings, **{key: checked_setting(key, value) for key, value in values.items()})
        if settings != self.settings:
            self.settings = settings
            self._store.write(self._settings_file, dump_settings(settings, self.servers))

    def change_servers(self, **values: object) -> None:
        """Change fields of `servers` and save them. Raises `ValueError` for a value that its field cannot take."""
        servers = replace(self.servers, **{key: checked_server_value(key, value) for key, value in values.items()})
        if servers != self.servers:
            self.servers = servers
            self._store.write(self._settings_file, dump_settings(self.settings, servers))

    def load_game(self, *, daily: bool = False) -> Record | None:
        """The game in progress, or the daily deal in progress. One that had just ended goes to the history."""
        try:
            data = self._store.read(self._saves[daily], MAX_RECORD_BYTES + 1)
            if data is None:
                return None
            record = load_record(data)
            if replay(record).phase is not Phase.GAME_OVER:
                return record
        except (InvalidRecord, OSError):
            kept = _dated("damaged")
            where = f"It is kept as {kept}" if self._store.move(self._saves[daily], kept) else "It is left as it is"
            self._notices.put(f"Your saved game could not be read. {where}.")
            return None
        self.history.add(record)
        self._store.write(self._saves[daily], None)
        return None

    def save_game(self, record: Record) -> None:
        """Save a game in progress.

        Once this returns, a kill cannot lose the position. A daily deal has a save of its own.
        """
        setup = Setup.of(record)
        if not setup.practice:
            self._store.write(self._saves[setup.daily is not None], dump_record(record).encode())

    def shelve_game(self, *, daily: bool = False) -> None:
        """Keep the game in progress in `shelved/`, to make way for a new one. A daily deal is also conceded."""
        if (record := self.load_game(daily=daily)) is not None:
            if daily and record.hands:
                self.history.add(record.then(Concede(Setup.of(record).seat)))
            self._store.move(self._saves[daily], _dated("shelved"))

    def finish_game(self, record: Record) -> None:
        """Put a finished game in the history, once however often it is called, and clear its save."""
        setup = Setup.of(record)
        if setup.practice:
            return
        self.history.add(record)
        save = self._saves[setup.daily is not None]
        # The save may be another game's: one played online, or a late second call.
        with suppress(InvalidRecord):
            saved = load_record(self._peek(save))
            dealt = [hand.deal for hand in saved.hands]
            if Setup.of(saved).date == setup.date and dealt == [hand.deal for hand in record.hands[: len(dealt)]]:
                self._store.write(save, None)

    def take_notices(self) -> list[str]:
        """What the player should be told, each thing once."""
        return [self._notices.get() for _ in range(self._notices.qsize())]

    def close(self) -> None:
        """Wait for the disk, and unlock the folder."""
        self._store.close()

    def _peek(self, name: str, limit: int = MAX_RECORD_BYTES) -> bytes:
        try:
            return self._store.read(name, limit) or b""
        except OSError:
            return b""

    def _own_file(self, stem: str, version: int) -> str:
        """The usual file, unless a newer version of the game has written that."""
        with suppress(ValueError, TypeError, KeyError, RecursionError):
            if json.loads(self._peek(f"{stem}.json"))["version"] > version:
                return f"{stem}-v{version}.json"
        return f"{stem}.json"


def _dated(folder: str) -> str:
    return f"{folder}/{datetime.now():%Y-%m-%d-%H%M%S}-{token_hex(3)}.json"
