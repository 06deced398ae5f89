"""A script that runs with the release's code: `in_release.py TASK ARGUMENT...` prints the task's result as JSON.

Modules that this tree has since moved are imported by name, so that no tool mistakes them for today's.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import date
from importlib import import_module
from pathlib import Path
from random import Random
from runpy import run_path
from typing import Any

from game.bots import make_bot
from game.engine import Record, Rules, Seat, dump_record, replay, shuffle, view_for
from game.wire.views import view_to_json

ONE_HAND = Rules(hand_limit=1, blind_nil_behind=None)
ACCOUNT = {"username": "Ada", "email": "ada@example.com", "password": "eight or more"}

_describe = run_path(str(Path(__file__).with_name("describe.py")))


@contextmanager
def _app(folder: str) -> Iterator[Any]:
    """The release's 3D app, offscreen, in the rig of its own gallery."""
    window = import_module("game.client.window").open_window((800, 360), offscreen=True)
    with closing(import_module("tools.gallery.rig").Rig(window, Path(folder), speed="instant")) as rig:
        yield rig


def _play(rig: Any, stop: Callable[[], object], others: Callable[[], object] = lambda: None) -> None:
    """Answer the table by taps, until `stop` says so on the player's turn or at the game's end."""
    scenes, bid_name = import_module("tools.gallery.scenes.online"), import_module("game.coach.sheet").bid_name

    def asked() -> bool:
        others()
        return scenes.at_table(rig) and rig.table.mode in ("Bidding", "Playing", "ScoreSheet", "GameOver")

    while True:
        rig.until(asked)
        rig.settle()
        if stop():
            return
        view = rig.table.view
        if rig.table.mode == "ScoreSheet":
            rig.press("See the result" if view.winner else "Next hand")
        elif rig.table.mode == "Bidding":
            bot: Any = make_bot("standard", 1)
            rig.press(bid_name(bot.act(view).bid).capitalize())
            rig.press("Bid")
        else:
            rig.play(view.legal_cards[0])


def _play_to_the_end(rig: Any, others: Callable[[], object] = lambda: None) -> None:
    _play(rig, lambda: rig.table.mode == "GameOver", others)
    rig.until(lambda: not rig.app.settings.table_id)


def play_online(url: str, folder: str) -> Any:
    """The app joins a friend's table by its code, and plays a game to its end."""
    scenes, company = import_module("tools.gallery.scenes.online"), import_module("tools.gallery.company")
    links = import_module("game.tables.table")
    with _app(folder) as rig, company.Friend(url, "Bea").host(ONE_HAND) as friend:
        scenes.take_seat(rig, url, friend)
        friend.add_bots(Seat.EAST, Seat.WEST)
        _play_to_the_end(rig, friend.play)
        return {
            "view": view_to_json(rig.table.view),
            "kept": [dump_record(rig.app.profile.history.record(game.key)) for game in rig.app.profile.history.games()],
            "mishaps": [repr(each) for each in friend.heard if isinstance(each, links.Refusal | links.LinkChanged)],
        }


def spend_an_evening(url: str, folder: str) -> Any:
    """The app sits at south while two people on HTTP use the later routes. Returns the steps that it came through."""
    scenes, api = import_module("tools.gallery.scenes.online"), import_module("game.tables.remote_api").Api
    host, cousin = api(url), api(url)
    host.sign_in("Bea")
    cousin.sign_in("Cy")
    rules = Rules(lose_at=None, blind_nil_behind=None).options()
    made = host.call("tables", {"visibility": "private", "turnSeconds": 10, "rules": rules})

    def post(who: Any, route: str, **body: object) -> None:
        who.at_table(made["tableId"], route, body)

    def state(who: Any = host) -> Any:
        return who.at_table(made["tableId"], "state")

    def south() -> Any:
        return state()["playerNames"]["south"]

    def host_moves() -> None:
        if (view := state())["waitingFor"] != "north":
            return
        if view["phase"] == "bidding":
            post(host, "bid", bid=view["validBids"][-1])
        else:
            post(host, "play", card=view["validCards"][0])

    def evening(rig: Any) -> Iterator[str]:
        def until(wanted: Callable[[], object]) -> None:
            def look() -> object:
                host_moves()
                return wanted()

            rig.until(look, 0.25)

        def reopen() -> None:
            post(host, "concede")
            rig.until(lambda: rig.table.mode == "GameOver" and not rig.app.settings.table_id, 0.25)
            post(host, "reopen")
            post(host, "say", phrase="hello")  # it follows the reopening's frames
            rig.until(lambda: "Bea: " in rig.app.message.words)
            rig.wait(4)

        def follows_into_the_game(seat: str) -> None:
            rig.until(lambda: (game := state().get("gameId")) and scenes.remote(rig).room.game_id == game, 0.25)
            until(lambda: rig.table.view.seat == seat and rig.table.mode == "Bidding")

        scenes.begin(rig, "Ann", url, made["code"])
        rig.press("Seat south")
        rig.until(lambda: scenes.remote(rig).room.seat)
        ann = state()["seats"]["south"]["playerId"]
        post(host, "start")
        until(lambda: south()["missedTurns"] or south()["standIn"])
        yield "a turn clock"
        cousin.find(made["code"])
        post(cousin, "say", phrase="hello")
        yield "an observer's phrase"
        post(cousin, "take-seat", seat="west")
        if not south()["standIn"]:
            post(host, "play-for", seat="south")
        until(lambda: state(cousin)["seat"] == "west")
        post(host, "play-for", seat="west")
        rig.until(lambda: scenes.remote(rig).room.seats[Seat.WEST].name == "Cy" or rig.key("enter"), 0.25)
        yield "a watcher who takes a seat"
        scenes.remote(rig).ask("say", phrase="hello")
        rig.until(lambda: not south()["standIn"])
        until(lambda: rig.table.mode in ("Bidding", "Playing") or (rig.table.mode == "ScoreSheet" and rig.key("enter")))
        yield "a stand-in"
        reopen()
        post(host, "assign-seat", playerId=ann, seat="east")
        post(host, "start")
        follows_into_the_game("east")
        yield "a change of seats"
        reopen()
        feed = scenes.remote(rig).line.feed
        feed._loop.call_soon_threadsafe(feed._socket.transport.abort)
        rig.until(lambda: rig.table.mode == "GameOver" and scenes.remote(rig).link.name == "RECONNECTING")
        rig.until(lambda: "busy" in rig.table.companions[-1]._connection._reason)
        post(host, "start")
        follows_into_the_game("east")
        yield "a drop between games"
        reopen()
        post(host, "transfer-host", playerId=ann)
        rig.press("Rematch")
        follows_into_the_game("east")
        yield "hosting from its result"

    with _app(folder) as rig:
        return list(evening(rig))


def meet_new_rules(url: str, folder: str, code: str, to_watch: str, to_sit_at: str) -> Any:
    """The app tries tables whose rules it cannot read, by a code and from the server's list, and then hosts one."""
    scenes, shown = import_module("tools.gallery.scenes.online"), {}

    def refusal() -> str:
        scenes.shows(rig, "Update")
        rig.settle()
        return " ".join(rig.words)

    with _app(folder) as rig:
        scenes.begin(rig, "Ann", url, code)
        shown["by-code"] = refusal()
        for way, table_id in (("join", to_watch), ("sit", to_sit_at)):
            scenes.begin(rig, "Ann", url)
            scenes.shows(rig, "Open tables")
            rig.settle()
            rig.press(f"Table {table_id}")
            shown[way] = refusal()
        scenes.begin(rig, "Ann", url)
        for name in ("Set a table", "Open the table"):
            rig.press(name)
        rig.until(lambda: scenes.in_waiting_room(rig))
        return {"shown": shown, "own table": scenes.remote(rig).room.is_host}


def store(url: str, folder: str) -> Any:
    """Fill a profile and a server's database: an account, a finished game, and games in progress of every kind."""
    scenes, api = import_module("tools.gallery.scenes.online"), import_module("game.tables.remote_api").Api(url)
    account = api.call("auth/register", ACCOUNT)
    friend = import_module("tools.gallery.company").Friend(url, "Bea").host(ONE_HAND)
    friend.add_bots(Seat.EAST, Seat.SOUTH, Seat.WEST)

    def host(rig: Any) -> None:
        scenes.begin(rig, "Zoë", url)
        for name in ("Set a table", "Open the table", "Start with bots", "Standard bots"):
            rig.press(name)

    with _app(folder) as rig, friend:
        rig.app.change_settings(rules=ONE_HAND, own_mix=Rules(target=300), music_volume=0.25, four_colour=True)
        host(rig)
        _play_to_the_end(rig)
        host(rig)
        _play(rig, lambda: len(rig.table.view.tricks) == 4)
        rig.until(lambda: friend.play().winner)
        finished = friend.table.line.table_id
        saved = import_module("game.tables.local").new_record(Rules(), partner="standard", seed=7)
        for record in (saved, import_module("game.coach.daily").daily_record(date(2026, 1, 1))):
            rig.app.profile.save_game(_begun(record))
        facts = {
            "login": {key: ACCOUNT[key] for key in ("email", "password")},
            "player": account["playerId"],
            "finished session": friend.api.session,
            "finished table": finished,
            "finished record": friend.api.at_table(finished, "record"),
            "view": view_to_json(rig.table.view),
        }
    return facts | {"profile": profile(folder)}


def _begun(record: Record) -> Record:
    record = record.then(shuffle(record.rules, Random(1)))
    for _ in range(14):
        state = replay(record)
        record = record.then(make_bot("standard", 1).act(view_for(state, state.turn)))
    return record


def profile(folder: str) -> Any:
    """What the release reads from a player's folder."""
    return _describe["profile_contents"](Path(folder))


def python_paths() -> Any:
    """The release's public Python paths."""
    return _describe["python_paths"](_describe["public_names"]())


if __name__ == "__main__":
    tasks: list[Callable[..., Any]] = [play_online, spend_an_evening, meet_new_rules, store, profile, python_paths]
    print(json.dumps({task.__name__: task for task in tasks}[sys.argv[1]](*sys.argv[2:])))
