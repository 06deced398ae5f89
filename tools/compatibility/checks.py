"""The checks. Each returns a few words on what it saw, or raises."""

from __future__ import annotations

import json
import re
import subprocess
import time
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import cached_property, partial
from pathlib import Path
from shutil import copytree
from typing import Any

from game.bots import make_bot
from game.engine import NAMED_GAMES, Rules, Seat, load_record, replay, view_for
from game.jobs import Job
from game.own_command import own_command
from game.profile import Profile
from game.profile.servers import Session
from game.tables.local import LocalTable
from game.tables.remote.api import Api
from game.tables.remote.connection import TableConnection
from game.tables.remote.table import RemoteTable
from game.tables.table import LinkChanged, Notice, Refusal, Update
from game.wire.headers import CLIENT_HEADER
from game.wire.views import view_to_json
from tools.compatibility.describe import differences, profile_contents, python_paths
from tools.harness.release import Release
from tools.harness.server import Server

PATIENCE_SECONDS = 60
_MOST_SHOWN = 12


class BrokenPromise(Exception):
    """Something that worked with the release no longer does."""


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise BrokenPromise(otherwise)


def _require_none(faults: Iterable[str]) -> None:
    found = list(faults)
    more = [f"and {len(found) - _MOST_SHOWN} more"] if len(found) > _MOST_SHOWN else []
    _require(not found, "; ".join(found[:_MOST_SHOWN] + more))


def _output(command: list[str]) -> str:
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=3 * PATIENCE_SECONDS)
    _require(done.returncode == 0, f"exit status {done.returncode}: {' | '.join(done.stderr.splitlines()[-3:])}")
    return done.stdout


class Checks:
    """The checks of this tree against one release, and the files that they share in a scratch folder."""

    def __init__(self, release: Release, scratch: Path) -> None:
        self._release, self._scratch = release, scratch

    def by_name(self) -> dict[str, Callable[[], str]]:
        """Every check, in the order to run them."""
        return {
            "python": self.python_paths_remain,
            "commands": self.commands_remain,
            "old-client": self.old_client_plays_on_new_server,
            "old-client-evening": self.old_client_bears_what_is_new,
            "new-rules": self.old_client_is_turned_away_from_new_rules,
            "old-server": self.new_client_plays_on_old_server,
            "old-profile": self.old_profile_opens,
            "new-profile": self.new_profile_opens_in_release,
            "old-database": self.old_database_opens,
        }

    def python_paths_remain(self) -> str:
        """Each public name is still importable, with its members and its parameters in their places."""
        old = self._in_release("python_paths")
        _require_none(differences(old, python_paths({module: list(names) for module, names in old.items()})))
        return f"the release's {sum(map(len, old.values()))} public names in {len(old)} modules are still there"

    def commands_remain(self) -> str:
        """Each command, flag, choice and limit that the release's help lists is still listed."""
        commands = re.findall(r"^ {4}(\w+) ", _output(self._release.command("--help")), re.MULTILINE)
        _require(commands, "the release's help lists no commands")
        lines = [[], *([name] for name in commands)]
        old, new = (
            {" ".join(["spades", *words]): _offered(_output(spades(*words, "--help"))) for words in lines}
            for spades in (self._release.command, own_command)
        )
        _require_none(differences(old, new))
        return f"its {len(commands)} commands keep their {sum(map(len, old.values()))} flags, choices and limits"

    def old_client_plays_on_new_server(self) -> str:
        """The release's 3D app plays a game by taps, and ends on the position that this engine finds."""
        with self._server("new") as server:
            seen = self._in_release("play_online", server.url, str(self._scratch / "player"))
        _require_none(seen["mishaps"])
        _require(len(seen["kept"]) == 1, "the game did not reach the player's history")
        end = replay(load_record(seen["kept"][0]))
        _require(end.winner and not end.conceded, "the game was not played to its end")
        _require_none(differences(seen["view"], view_to_json(view_for(end, Seat.SOUTH))))
        return "the release's 3D app played a whole game on this server"

    def old_client_bears_what_is_new(self) -> str:
        """The release's 3D app plays on while other clients use what it has never heard of."""
        with self._server("evening") as server:
            steps = self._in_release("spend_an_evening", server.url, str(self._scratch / "guest"))
        return f"the release's 3D app came through {', '.join(steps)}"

    def old_client_is_turned_away_from_new_rules(self) -> str:
        """The release's 3D app is told to update, by a code and from the list, and then opens a table of its own."""
        with self._server("customs", own_command, "--rules", "Cookout") as server:
            host = Api(server.url)
            host.sign_in("Bea")
            cookout = host.call("tables", {})
            solo = host.create(NAMED_GAMES["Solo"], 0, listed=True, spectating=False)
            folder = str(self._scratch / "turned-away")
            seen = self._in_release("meet_new_rules", server.url, folder, cookout["code"], cookout["tableId"], solo)
            rows = host.listings()
        _require([len(row.seats) for row in rows] == [1, 1], "the release's app got a seat")
        for way, shown in seen["shown"].items():
            whole = all(part in shown for part in ("Update Spades", "in a browser", CLIENT_HEADER))
            _require(whole, f"refused {way}, the release's app showed {shown!r}")
        _require(seen["own table"], "the release's app could not open a table of its own")
        return f"the release's 3D app was told to update in each of {len(seen['shown'])} ways in, and carried on"

    def new_client_plays_on_old_server(self) -> str:
        """This tree's `RemoteTable` opens a table on the release's server, and plays a game there."""
        with self._server("old", self._release.command) as server:
            api = Api(server.url)
            api.sign_in("Ann")
            table_id = api.create(Rules(hand_limit=1), 0, listed=True, spectating=True)
            _require([row.table_id for row in api.listings()] == [table_id], "the new table is not listed")
            with closing(RemoteTable(TableConnection(api, table_id))) as table:
                for seat in Seat.NORTH.clockwise()[1:]:
                    table.ask("add-bot", seat=seat, level="standard")
                moves = _play_to_the_end(table)
        return f"this client played a whole game on the release's server, in {moves} moves of its own"

    def old_profile_opens(self) -> str:
        """A profile that the release wrote reads the same here, and its games in progress can be played on."""
        old, folder = self._stored["profile"], self._copy_of_profile("opened")
        parts = old["settings"]["sessions"], old["saved game"], old["daily deal"], old["history"]
        _require(all(parts), "the release did not write a whole profile")
        _require_none(differences(old, profile_contents(folder)))
        with closing(Profile(folder)) as profile:
            for daily in (False, True):
                _finish_hand(profile, daily=daily)
        return "the release's settings, sessions, saved game, daily deal and history open whole, and play on"

    def new_profile_opens_in_release(self) -> str:
        """The same profile, once this tree has written each of its files, reads the same in the release."""
        folder = self._copy_of_profile("rewritten")
        with closing(Profile(folder)) as profile:
            profile.change(speed="fast")
            profile.change_servers(host_port=3001)
            _finish_hand(profile, daily=False)
            profile.shelve_game(daily=True)
        old = self._in_release("profile", str(folder))
        _require_none(differences(old, profile_contents(folder)))
        before = self._stored["profile"]
        _require_none(differences(before["settings"] | {"speed": "fast", "host_port": 3001}, old["settings"]))
        _require(len(old["history"]) == len(before["history"]) + 1, "the history has lost a game")
        _require(old["saved game"] not in (None, before["saved game"]), "the saved game has lost its last moves")
        return "a profile that this tree has written to opens whole in the release"

    def old_database_opens(self) -> str:
        """This server opens the release's database, and the player goes back with the stored session."""
        stored = self._stored
        with closing(Profile(self._copy_of_profile("returning"))) as profile:
            known = profile.servers
        with self._server("stored") as server:
            player = Api(server.url).call("auth/login", stored["login"])["playerId"]
            _require(player == stored["player"], "the account has another id")
            api = Api(server.url, Session(*stored["finished session"]))
            _require_none(differences(stored["finished record"], api.at_table(stored["finished table"], "record")))
            api = Api(server.url, known.sessions[known.table_server])
            with closing(RemoteTable(TableConnection(api, known.table_id))) as table:
                _require_none(differences(stored["view"], view_to_json(table.view())))
                moves = _play_to_the_end(table)
        return f"the release's database keeps its account and finished game, and its open game took {moves} more moves"

    @property
    def _stored(self) -> Any:
        """What the release's app and server left in the profile and the database that are called `stored`."""
        return self._storing.result()

    @cached_property
    def _storing(self) -> Job[Any]:
        # A job keeps its failure too, so that the release is not run a second time on half-written files.
        def store(_: object) -> Any:
            with self._server("stored", self._release.command) as server:
                return self._in_release("store", server.url, str(self._scratch / "stored"))

        return Job(store)

    def _copy_of_profile(self, name: str) -> Path:
        self._storing.result()
        return Path(copytree(self._scratch / "stored", self._scratch / name))

    def _server(self, name: str, command: Callable[..., list[str]] = own_command, *flags: str) -> Server:
        return Server(f"sqlite:///{self._scratch / name}.db", self._scratch / f"{name}.log", *flags, command=command)

    def _in_release(self, *words: str) -> Any:
        script = str(Path(__file__).with_name("in_release.py"))
        output = _output(self._release.python(f"import runpy; runpy.run_path({script!r}, run_name='__main__')", *words))
        return json.loads(output.splitlines()[-1])


def _offered(help_text: str) -> dict[str, bool]:
    """The flags, choices and limits in a command's help."""
    offered = re.findall(r"^  (\w+)=", help_text, re.MULTILINE)
    for entry in re.findall(r"^  (-.*?)(?:  |$)", help_text, re.MULTILINE):
        flags = re.findall(r"(?:^|, )(-[\w-]+)", entry)
        choices = [choice for group in re.findall(r"\{(.*?)\}", entry) for choice in group.split(",")]
        offered += [*flags, *(f"{flags[-1]} {choice}" for choice in choices)]
    return dict.fromkeys(offered, True)


def _play_to_the_end(table: RemoteTable) -> int:
    """Play the table's seat until the game's record agrees with the last view. Returns the number of moves made."""
    bot, answered, moves = make_bot("standard", 1), None, 0
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not ((record := table.record()) and replay(record).winner and table.view().winner):
        _require(time.monotonic() < deadline, f"the game stalled after {moves} moves")
        for message in table.poll():
            _require(not isinstance(message, Refusal | Notice | LinkChanged), repr(message))
            _require(not isinstance(message, Update) or message.events, "an update came without its events")
        if table.superseded:
            table = table.next_game()
        if (view := table.view()).my_turn and view != answered:
            table.submit(bot.act(view))
            answered, moves = view, moves + 1
        time.sleep(0.005)
    table.close()
    _require(moves, "the player never had a turn")
    _require_none(differences(view_to_json(view_for(replay(record), table.room.seat)), view_to_json(table.view())))
    return moves


def _finish_hand(profile: Profile, *, daily: bool) -> None:
    """Have bots play a saved game to the end of its hand, saving as they go."""
    record = profile.load_game(daily=daily)
    if record is None:
        raise BrokenPromise("a game in progress did not open")
    deadline = time.monotonic() + PATIENCE_SECONDS
    bot = partial(make_bot, "standard")
    with closing(LocalTable(record, on_change=profile.save_game, watch=True, bot=bot)) as table:
        while not table.view().history:
            _require(time.monotonic() < deadline, "a saved game stalled")
            table.advance(table.view())
            table.poll()
            time.sleep(0.001)
