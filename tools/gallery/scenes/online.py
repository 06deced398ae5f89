"""Scenes of playing with friends, against real servers on the loopback address."""

from __future__ import annotations

import socket
from collections.abc import Callable, Iterator
from contextlib import ExitStack

from game.client.online.connection_monitor import BANNER
from game.client.online.waiting_room import ALONE_SECONDS, WaitingRoomScreen
from game.client.table.mode import Mode
from game.client.table.screen import TableScreen
from game.engine import NAMED_GAMES, Rules, Seat, View
from game.tables.remote.table import RemoteTable
from tools.harness.friends import Friend, shared_server
from tools.harness.relay import Relay
from tools.harness.rig import Rig

NORTH, EAST, SOUTH, WEST = Seat.NORTH, Seat.EAST, Seat.SOUTH, Seat.WEST
ODD_NAMES = ("美 שרה Ζωή Дарья", "\\1red\\1<b>{0}%s", "W" * 40)


def begin(rig: Rig, name: str = "Ann", url: str | None = None, code: str = "") -> None:
    """Name the player and open the friends screen, going on to a server or a table if one is given."""
    rig.ctx.change_settings(player_name=name, portrait=4)
    rig.ctx.profile.change_servers(host_port=0)
    rig.ctx.navigator.go_home()
    rig.ctx.navigator.open_online(url, code)
    rig.step()


def remote(rig: Rig) -> RemoteTable:
    """The server's table that the rig is at, waiting or playing."""
    for screen in rig.ctx.stack.screens:
        table = screen.session.table if isinstance(screen, TableScreen) else getattr(screen, "table", None)
        if isinstance(table, RemoteTable):
            return table
    raise LookupError("not at a server's table")


def in_waiting_room(rig: Rig) -> bool:
    """Whether the waiting room is the top screen."""
    return isinstance(rig.ctx.stack.top, WaitingRoomScreen)


def at_table(rig: Rig) -> bool:
    """Whether a game's table is open, perhaps under a menu."""
    return any(isinstance(screen, TableScreen) for screen in rig.ctx.stack.screens)


def shows(rig: Rig, words: str) -> None:
    """Run until the top screen shows these words."""
    rig.until(lambda: any(words in line for line in rig.words))


def take_seat(rig: Rig, url: str, host: Friend, seat: Seat = SOUTH, name: str = "Ann") -> None:
    """Join a friend's table, and sit down."""
    begin(rig, name, url, host.code)
    rig.press(f"seat.{seat}")
    rig.until(lambda: remote(rig).room.seat or at_table(rig))


def play_until(rig: Rig, friends: list[Friend], wanted: Callable[[], object], *, mine: bool = True) -> None:
    """Play until something is so. The friends take their turns, and if `mine` so does the rig's player."""

    def turn() -> object:
        for friend in friends:
            friend.play()
        if not at_table(rig):
            return False
        if (there := wanted()) or not mine:
            return there
        if rig.session.mode.asks_for_move:
            rig.session.submit(friends[0].choose(rig.session.view))
        return False

    rig.until(turn, 0.25)


def scene_first_time(rig: Rig) -> Iterator[str]:
    rig.ctx.navigator.go_home()
    rig.press("play-with-friends")
    rig.settle()
    yield "friends"
    rig.press("portrait")
    rig.settle()
    yield "portraits"
    rig.press("portrait.5")
    rig.press("join-a-game")
    for id in ("key.z", "key.o", "accents", "key.ë"):
        rig.press(id)
    yield "name"
    rig.press("go")
    rig.settle()
    yield "join-empty"
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        rig.type(f"127.0.0.1:{closed.getsockname()[1]}")
        rig.press("code")
        rig.type("k7m2xq")
        yield "join"
        rig.press("go")
        shows(rig, "Nothing answers")
        rig.settle()
        yield "wrong-address"
        rig.press("back")
        closed.listen()
        rig.press("go")
        rig.settle()
        yield "connecting"


def scene_host(rig: Rig) -> Iterator[str]:
    begin(rig)
    if rig.ctx.window.phone:
        rig.settle()
        yield "no-hosting-on-a-phone"
        return
    rig.press("host-a-game")
    rig.settle()
    yield "host"
    rig.press("open-the-table")
    rig.until(lambda: in_waiting_room(rig))
    rig.settle()
    yield "waiting-alone"
    rig.step(ALONE_SECONDS)
    rig.settle()
    yield "nobody-yet"
    rig.press("nobody-yet")
    rig.settle()
    yield "cannot-connect"
    rig.ctx.navigator.go_home()
    rig.press("play-with-friends")
    rig.settle()
    yield "back-to-your-table"


def scene_server(rig: Rig) -> Iterator[str]:
    url = shared_server()
    with ExitStack() as hosts:
        for n, (name, rules) in enumerate(
            zip(("Bea", "Carlos", "Dmitri", "Efua", "Finn"), NAMED_GAMES.values(), strict=False)
        ):
            host = hosts.enter_context(Friend(url, name)).host(rules, n * 2, listed=True)
            host.add_bots(*(EAST, WEST)[: n % 3])
            hosts.callback(host.post, "terminate")
        begin(rig, url=url)
        shows(rig, "Open tables")
        rig.settle()
        yield "open-tables"
    rig.until(lambda: "Nobody is waiting for players" in rig.words)
    yield "no-open-tables"
    rig.press("set-a-table")
    rig.press("open-the-table")
    rig.until(lambda: in_waiting_room(rig))
    code = remote(rig).room.code or ""
    with Friend(url, "Bea").join(code, SOUTH, 2), Friend(url, "Carlos").join(code):
        rig.press("seat.east")
        rig.settle()
        yield "free-seat"
        rig.press("bot.expert")
        shows(rig, "Expert bot")
        rig.until(lambda: len(remote(rig).room.seats) == 3)
        rig.settle()
        yield "waiting-room"
        rig.press("seat.south")
        rig.settle()
        yield "taken-seat"
        rig.press("close")
        rig.press("spectators")
        rig.settle()
        yield "spectators"


def scene_game(rig: Rig) -> Iterator[str]:
    url = shared_server()
    with Relay(url) as relay, Friend(url, "Bea").host(Rules(sealed_bids=True, hand_limit=1), 2) as bea:
        begin(rig, url=relay.url, code=bea.code)
        rig.until(lambda: in_waiting_room(rig))
        rig.settle()
        yield "choose-a-seat"
        rig.press("seat.west")
        rig.until(lambda: remote(rig).room.seat)
        bea.add_bots(EAST, SOUTH)
        play_until(rig, [bea], lambda: rig.session.mode is Mode.BIDDING)
        rig.settle()
        yield "sealed-bids"
        play_until(rig, [bea], lambda: rig.session.mode is Mode.PLAYING and rig.session.view.tricks)
        rig.press("say")
        rig.settle()
        yield "say"
        rig.press("phrase.sorry")
        bea.post("say", phrase="nice_one")
        rig.until(lambda: {"Nice one", "Sorry, partner"} <= set(rig.words), 0)
        rig.settle()
        yield "phrases"
        relay.go_down()
        shows(rig, BANNER)
        rig.wait(4)
        yield "reconnecting"
        relay.come_up()
        rig.until(lambda: BANNER not in rig.words, 0)
        bea.post("concede")
        rig.reach(Mode.GAME_OVER)
        rig.press("rematch")
        rig.until(lambda: "Another game?" in rig.ctx.messages.line.words, 0)
        rig.settle()
        yield "rematch"


def scene_dropped(rig: Rig) -> Iterator[str]:
    url = shared_server()
    with Friend(url, ODD_NAMES[0]).host(Rules(), 6) as first, Friend(url, ODD_NAMES[1]) as second:
        take_seat(rig, url, first)
        first.post("transfer-host", playerId=remote(rig).room.seats[SOUTH].id)
        second.join(first.code, WEST, 7)
        with Friend(url, ODD_NAMES[2]).join(first.code, EAST, 9) as third:
            play_until(rig, [first, second, third], lambda: rig.session.mode is Mode.PLAYING)
        rig.until(lambda: "Offline" in rig.words)
        rig.settle()
        yield "dropped-and-odd-names"
        play_until(rig, [first, second], lambda: "Let a bot play" in rig.words)
        rig.settle()
        yield "wait-or-stand-in"
        rig.press("let-a-bot-play")
        shows(rig, "Bot plays")
        rig.press("table")
        rig.wait(4)
        yield "at-this-table"
        rig.press("close")
        rig.ctx.clock.speed = "instant"
        play_until(rig, [first, second], lambda: rig.session.mode is Mode.SCORE_SHEET)
        rig.settle()
        yield "sheet-with-odd-names"


def scene_watch(rig: Rig) -> Iterator[str]:
    url = shared_server()
    with Friend(url, "Bea").host(Rules(), 2) as bea, Friend(url, "Carlos").join(bea.code, SOUTH, 5) as carlos:
        bea.add_bots(EAST, WEST)

        rig.until(lambda: bea.play() and len(carlos.play().tricks) > 1)
        begin(rig, url=url, code=bea.code)
        rig.until(lambda: "Watching" in rig.words)
        rig.wait(4)
        yield "watching"
        rig.press("ask-for-a-seat")
        rig.settle()
        yield "which-seat"
        rig.press("take.west")
        shows(rig, "next deal")
        rig.until(lambda: "keep-watching" in rig.ctx.stack.targets)
        rig.settle()
        yield "seat-asked-for"


def open_table(rig: Rig, url: str) -> str:
    """Set a table on a server, and return its code."""
    begin(rig, url=url)
    rig.press("set-a-table")
    rig.press("open-the-table")
    rig.until(lambda: in_waiting_room(rig))
    return remote(rig).room.code or ""


def scene_holdups(rig: Rig) -> Iterator[str]:
    url = shared_server()
    rig.ctx.clock.speed = "instant"
    code = open_table(rig, url)
    with Friend(url, "Bea").join(code, EAST, 2) as bea, Friend(url, "Carlos").join(code) as carlos:
        rig.press("clock")
        yield "choose-a-clock"
        rig.press("clock.120")
        shows(rig, "2 minutes")
        rig.press("seat.east")
        rig.press("move")
        yield "move-someone"
        rig.press("to.west")
        rig.until(lambda: WEST in remote(rig).room.seats)
        rig.press("start-with-bots")
        rig.press("bots.standard")
        play_until(rig, [bea], lambda: rig.session.mode is Mode.BIDDING)
        rig.step(112)
        yield "your-last-seconds"
        play_until(rig, [bea], lambda: rig.session.mode is Mode.PLAYING and rig.session.view.tricks)
        while remote(rig).timing.seat is not WEST:
            rig.session.submit(bea.choose(rig.session.view))
            rig.until(lambda: rig.session.mode is Mode.PLAYING or rig.session.view.turn is WEST)
        rig.step(116)
        carlos.post("say", phrase="your_turn")
        rig.until(lambda: "Your turn" in rig.ctx.messages.line.words, 0)
        yield "play-for-them"
        rig.press("play-for-them")
        shows(rig, "Bot plays")
        bea.post("resume")
        remote(rig).ask("transfer-host", playerId=remote(rig).room.seats[WEST].id)
        rig.until(lambda: not remote(rig).room.is_host)
        bea.post("play-for", seat=NORTH)
        shows(rig, "I’m back")
        yield "im-back"
        rig.press("im-back")
        rig.until(lambda: not remote(rig).room.stood_in_for)
        bea.post("transfer-host", playerId=remote(rig).player_id)
        bea.post("concede")
        rig.reach(Mode.GAME_OVER)
        rig.step(4)
        yield "rematch-or-change-seats"
        rig.press("change-seats")
        rig.until(lambda: in_waiting_room(rig))
        yield "seats-reopened"


def watch_until(rig: Rig, friends: list[Friend], wanted: Callable[[View], bool]) -> None:
    """Let friends play until one of them is on turn in a wanted position, and the rig shows it."""
    while True:
        rig.until(lambda: at_table(rig) and remote(rig).timing.seat and rig.session.caught_up)
        if wanted(view := remote(rig).view()):
            return
        _move(rig, next(each for each in friends if each.table.room.seat is view.turn), view)


def _move(rig: Rig, friend: Friend, seen: View) -> None:
    rig.until(lambda: (view := friend.hear()).my_turn and (view.plays, view.tricks) == (seen.plays, seen.tricks))
    friend.play()
    rig.until(lambda: remote(rig).view() != seen)


def scene_big_screen(rig: Rig) -> Iterator[str]:
    url = shared_server()
    rig.ctx.clock.speed = "instant"
    code = open_table(rig, url)
    if rig.ctx.window.phone:
        yield "no-big-screen-on-a-phone"
        return
    rig.press("big-screen")
    rig.until(lambda: remote(rig).room.seat is None)
    with ExitStack() as phones:
        people = {SOUTH: ("Ann", 4), WEST: ("Bea", 2), NORTH: ("Carlos", 5)}
        friends = [phones.enter_context(Friend(url, name).join(code, seat, n)) for seat, (name, n) in people.items()]
        shows(rig, "Carlos")
        rig.step(6)
        yield "big-screen-waiting"
        rig.press("start-with-bots")
        rig.press("bots.standard")
        watch_until(rig, friends, lambda view: len(view.bids) >= 2)
        yield "big-screen-bids"
        watch_until(rig, friends, lambda view: bool(view.tricks) and len(view.plays) >= 2)
        yield "big-screen-play"
        rig.press("invite")
        yield "big-screen-invite"
        rig.press("close")
        play_until(rig, friends, lambda: rig.session.mode is Mode.SCORE_SHEET, mine=False)
        yield "big-screen-sheet"
        friends[0].post("concede")
        rig.reach(Mode.GAME_OVER)
        yield "big-screen-end"
