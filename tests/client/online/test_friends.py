"""The ways to a table, the waiting room, and what surrounds a remote game."""

import os
import shutil
import subprocess
import sys
from contextlib import closing

import pytest

from game.cli import main
from game.client.online.reminder import NEXT_GAME, YOUR_TURN
from game.client.platform import clipboard
from game.client.table.mode import Mode
from game.engine import NAMED_GAMES, Rules, Seat
from game.profile import Profile
from game.tables.remote.address import display_address
from game.tables.table import Link, Phrase
from tests.client.actions import press
from tests.client.xvfb import xvfb
from tests.tables.waiting import until
from tools.gallery.scenes.online import at_table, begin, in_waiting_room, play_until, remote, shows, take_seat
from tools.harness.friends import Friend, shared_server

NORTH, EAST, SOUTH, WEST = Seat.NORTH, Seat.EAST, Seat.SOUTH, Seat.WEST


@pytest.fixture
def bea():
    with Friend(shared_server(), "Bea").host(Rules(), 2) as friend:
        yield friend


def test_a_real_keyboard_joins_and_the_server_name_and_session_are_remembered(fingers, bea):
    rig = fingers()
    begin(rig, name="")
    rig.press("join-a-game")
    rig.key("enter")
    assert "Type a name first." in rig.words
    rig.type("Ann Bx")
    rig.key("backspace")
    rig.key("enter")
    rig.type("not one")
    rig.key("enter")
    shows(rig, "is not an address")
    rig.press("clear")
    rig.type(display_address(shared_server()))
    rig.key("tab")
    rig.type("aaaaaa")
    rig.key("enter")
    shows(rig, "No table there has the code AAAAAA")
    press(rig, "back", "clear")
    rig.type(bea.code.lower())
    rig.key("enter")
    rig.press("seat.east")
    rig.until(lambda: bea.hear() and EAST in bea.table.room.seats)
    who = bea.table.room.seats[EAST]
    assert (who.name, who.portrait) == ("Ann B", 4)

    rig = fingers()
    rig.ctx.navigator.open_online()
    rig.press("join-a-game")
    assert display_address(shared_server()) in rig.words
    rig.type(bea.code)
    rig.key("enter")
    rig.until(lambda: in_waiting_room(rig))
    assert remote(rig).room.seat is EAST


def test_enter_alone_goes_from_the_friends_screen_to_a_game_with_standard_bots(rig):
    begin(rig)
    assert rig.ctx.stack.focus == "host-a-game"
    begin(rig, url=shared_server())
    press(rig, "set-a-table", "open-the-table")
    rig.until(lambda: in_waiting_room(rig))
    rig.key("enter")
    rig.key("enter")
    rig.until(lambda: at_table(rig))
    assert [who.level for who in remote(rig).room.seats.values()].count("standard") == 3


def test_an_invitation_is_copied_in_the_waiting_room_and_pasted_whole(rig, bea):
    if not shutil.which("xclip"):
        pytest.skip("needs xclip")
    begin(rig, url=shared_server(), code=bea.code)
    rig.press("copy")
    rig.until(lambda: clipboard.paste() == f"{shared_server()}/join/{bea.code}")
    press(rig, "close", "join-a-game", "address", "clear")
    rig.key("control-v")
    assert {shared_server(), bea.code} <= set(rig.words)


def test_a_full_table_is_watched_or_else_refused_with_a_way_on(rig, bea):
    with Friend(shared_server(), "Cy").host(Rules(), spectating=False) as cy:
        cy.add_bots(EAST, SOUTH, WEST)
        begin(rig, url=shared_server(), code=cy.code)
        shows(rig, "That table is full")
    rig.press("back")
    assert "join-a-game" in rig.ctx.stack.targets
    bea.add_bots(EAST, SOUTH, WEST)
    begin(rig, url=shared_server(), code=bea.code)
    shows(rig, "Watching")
    assert "taken" in rig.ctx.messages.line.words and not rig.table.hand.cards


@pytest.mark.parametrize("spectating", [True, False])
def test_an_open_table_is_joined_from_the_list(rig, spectating):
    with Friend(shared_server(), "Cy").host(Rules(), listed=True, spectating=spectating) as cy:
        begin(rig, url=shared_server())
        rig.press(f"table.{cy.table.connection.table_id}")
        rig.until(lambda: in_waiting_room(rig))
        assert (remote(rig).room.seat is None) == spectating
        cy.post("terminate")
        shows(rig, "The table has closed.")


def test_the_host_arranges_the_table_with_the_last_rules_and_open_bids(rig):
    rig.ctx.change_settings(rules=Rules(sealed_bids=True, target=300))
    begin(rig, url=shared_server())
    press(rig, "set-a-table", "open-the-table")
    rig.until(lambda: in_waiting_room(rig))
    table = remote(rig)
    assert table.room.rules == Rules(target=300)
    press(rig, "seat.east", "bot.beginner")
    rig.until(lambda: EAST in table.room.seats)
    assert table.room.seats[EAST].level == "beginner"
    press(rig, "seat.east", "remove-the-bot")
    rig.until(lambda: EAST not in table.room.seats)
    press(rig, "seat.west", "move-here")
    rig.until(lambda: table.room.seat is WEST)
    with Friend(shared_server(), "Bea").join(table.room.code, SOUTH, 2) as bea:
        shows(rig, "Bea")
        press(rig, "seat.west", "change-portrait")
        assert not rig.ctx.stack.targets["portrait.3"].enabled
        rig.press("portrait.9")
        rig.until(lambda: table.room.seats[WEST].portrait == 8)
        press(rig, "seat.south", "remove-from-the-table", "remove")
        rig.until(lambda: bea.hear() and bea.table.link is Link.CLOSED and SOUTH not in table.room.seats)
        bea.join(table.room.code, SOUTH)
        shows(rig, "Bea")
        press(rig, "seat.south", "make-host")
        rig.until(lambda: not table.room.is_host)
        bea.post("kick", playerId=table.room.seats[WEST].id)
        shows(rig, "The host has removed you")
    assert not rig.ctx.profile.servers.table_id


def test_a_table_takes_the_rules_that_are_picked_for_it(rig):
    begin(rig, url=shared_server())
    press(rig, "set-a-table", "change-the-rules", "game.suicide", "confirm", "sealed-bids")
    shows(rig, "Not with")
    rig.press("open-the-table")
    rig.until(lambda: in_waiting_room(rig))
    assert remote(rig).room.rules == NAMED_GAMES["Suicide"]


def test_phrases_travel_and_a_rematch_follows_a_game_that_is_kept_once(fingers, bea):
    rig = fingers(speed="instant")
    take_seat(rig, shared_server(), bea, EAST)
    bea.post("transfer-host", playerId=remote(rig).room.seats[EAST].id)
    press(rig, "start-with-bots", "bots.standard")
    play_until(rig, [bea], lambda: rig.session.mode is Mode.BIDDING)
    press(rig, "say", "phrase.good_luck")
    rig.until(lambda: bea.hear() and Phrase(EAST, "Good luck") in bea.heard)
    first = remote(rig).room.game_id
    bea.post("concede")
    rig.until(rig.ctx.profile.history.games)
    rig.press("rematch")
    play_until(rig, [bea], lambda: rig.session.mode is Mode.BIDDING)
    assert remote(rig).room.game_id == bea.table.room.game_id != first
    assert [(game.won, game.opponents) for game in rig.ctx.profile.history.games()] == [(True, "friends")]
    press(rig, "menu", "give-up-my-seat", "give-it-up")
    rig.until(lambda: bea.hear() and bea.table.room.seats[EAST].is_bot)
    assert not at_table(rig) and not rig.ctx.profile.servers.table_id


def test_a_player_in_a_review_is_told_when_their_turn_or_the_next_game_comes(fingers):
    rig = fingers(speed="instant")

    def told():
        bea.play()
        return rig.ctx.messages.line.words

    with Friend(shared_server(), "Bea").host(Rules(target=5000, lose_at=None, blind_nil_behind=None), 2) as bea:
        take_seat(rig, shared_server(), bea, EAST)
        bea.add_bots(SOUTH, WEST)
        play_until(rig, [bea], lambda: rig.session.mode is Mode.SCORE_SHEET)
        rig.until(lambda: rig.session.record_through(1))
        rig.press("review")
        rig.until(lambda: told() == YOUR_TURN)
        bea.post("concede")
        press(rig, "back", "go-on", "review-game")
        bea.post("rematch")
        rig.until(lambda: told() == NEXT_GAME)
        rig.press("back")
        play_until(rig, [bea], lambda: rig.session.mode is Mode.BIDDING)


def test_a_game_that_ended_while_the_player_was_away_is_kept_on_their_return(rig, bea):
    take_seat(rig, shared_server(), bea)
    bea.add_bots(EAST, WEST)
    rig.until(lambda: at_table(rig))
    rig.ctx.navigator.go_home()
    bea.post("concede")
    press(rig, "play-with-friends", "back-to-your-table")
    rig.until(rig.ctx.profile.history.games)
    assert [game.won for game in rig.ctx.profile.history.games()] == [False]


@pytest.mark.parametrize("second_game_over", [False, True])
def test_a_game_that_a_rematch_followed_while_the_player_was_away_is_kept_once(rig, bea, second_game_over):
    take_seat(rig, shared_server(), bea)
    bea.add_bots(EAST, WEST)
    rig.until(lambda: rig.ctx.profile.servers.table_game)
    first, history = rig.ctx.profile.servers.table_game, rig.ctx.profile.history
    rig.ctx.navigator.go_home()
    for route in ("concede", "rematch", *["concede"] * second_game_over):
        bea.post(route)
    press(rig, "play-with-friends", "back-to-your-table")
    rig.until(lambda: rig.ctx.profile.servers.table_game != first)
    second = remote(rig).room.game_id
    if not second_game_over:
        assert [history.record(game.key).extra["gameId"] for game in history.games()] == [first]
        rig.ctx.navigator.go_home()
        press(rig, "play-with-friends", "back-to-your-table")
        rig.until(lambda: at_table(rig))
        bea.post("concede")
    rig.until(lambda: not rig.ctx.profile.servers.table_id)
    assert sorted(history.record(game.key).extra["gameId"] for game in history.games()) == sorted([first, second])


def test_a_change_of_name_does_not_cost_the_seat_that_the_old_name_holds(rig, bea):
    take_seat(rig, shared_server(), bea)
    rig.until(lambda: rig.ctx.profile.servers.table_id)
    begin(rig, name="Annie")
    press(rig, "use-a-server", "go")
    shows(rig, "Open tables")
    press(rig, "close", "close", "join-a-game", "key.a", "go")
    shows(rig, "No table there")
    press(rig, "back", "close", "back-to-your-table")
    rig.until(lambda: in_waiting_room(rig))
    assert remote(rig).room.seat is SOUTH


def test_without_ssl_the_online_screen_says_so(rig, monkeypatch):
    monkeypatch.setitem(sys.modules, "ssl", None)
    rig.ctx.navigator.go_home()
    rig.press("play-with-friends")
    shows(rig, "(ssl)")
    press(rig, "ok", "play")
    assert rig.session.offline


def test_the_rest_of_the_game_loads_no_network_library():
    modules = "game.client.app, game.client.menus.title, game.client.offline.game, game.cli.join"
    program = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert not {"ssl", "httpx", "websockets", "ifaddr", "segno"} & set(loaded)


@pytest.mark.parametrize("form", ["{address} {code}", "http://{address}/join/{code}"])
def test_the_join_command_opens_a_window_at_the_table(bea, tmp_path, form):
    where = form.format(address=display_address(shared_server()), code=bea.code.lower()).split()
    command = [sys.executable, "-m", "game", "join", *where, "--name", "Zoë"]
    with xvfb("800x360") as display:
        environment = os.environ | {"DISPLAY": display, "SPADES_HOME": str(tmp_path), "ALSOFT_DRIVERS": "null"}
        with subprocess.Popen([*command, "--size", "800x360"], env=environment) as game:
            try:
                until(lambda: game.poll() is not None or (bea.hear() and bea.table.room.observers))
            finally:
                game.kill()
    assert [who.name for who in bea.table.room.observers] == ["Zoë"]
    with closing(Profile(tmp_path)) as profile:
        assert profile.settings.player_name == "Zoë"


@pytest.mark.parametrize(
    ("words", "reason"), [(["a b c"], "is not an address"), (["127.0.0.1:9", "--name", " "], "name")]
)
def test_the_join_command_refuses_bad_input_in_one_line(words, reason, capsys):
    assert main(["join", *words]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert reason in line
