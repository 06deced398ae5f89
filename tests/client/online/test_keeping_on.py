"""A game goes on when people idle, vanish, come late or want new partners."""

import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from subprocess import PIPE, Popen

import pytest

from game.client.layout.countdown import Countdown
from game.client.online.stand_ins import PATIENCE_SECONDS
from game.client.platform.audio import Effect
from game.client.table.mode import Mode
from game.engine import Rules, Seat, replay
from game.tables.remote import stream
from game.tables.remote.room import room_from_json
from game.tables.table import SpectatorPhrase
from tests.client.actions import ASKING, press
from tests.client.online.guest import act
from tests.client.online.test_three_windows import report_of
from tests.client.xvfb import xvfb
from tools.gallery.scenes.online import (
    at_table,
    begin,
    in_waiting_room,
    open_table,
    play_until,
    remote,
    shows,
    take_seat,
)
from tools.harness.friends import Friend, shared_server
from tools.harness.server import Server

NORTH, EAST, SOUTH, WEST = Seat.NORTH, Seat.EAST, Seat.SOUTH, Seat.WEST


@pytest.fixture
def bea():
    with Friend(shared_server(), "Bea").host(Rules(hand_limit=2, target=5000, blind_nil_behind=None), 2) as friend:
        yield friend


def finish_by_touch(rig, friend):
    while True:
        play_until(rig, [friend], lambda: rig.session.mode in ASKING, mine=False)
        if rig.session.mode is Mode.GAME_OVER:
            return
        rig.settle()
        act(rig)


def test_an_idler_is_played_for_and_comes_back_and_the_rest_finish_when_the_host_is_killed(fingers, tmp_path):
    rig = fingers(speed="instant")
    command, root = [sys.executable, "-m", "tests.client.online.doomed_host"], Path(__file__).parents[3]
    with (
        Server(f"sqlite:///{tmp_path}/s.db", tmp_path / "s.log", "--limit", "reconnect_seconds=1") as server,
        xvfb("800x360") as display,
        ThreadPoolExecutor(1) as reader,
        Popen(
            [*command, tmp_path / "host", server.url],
            stdin=PIPE,
            stdout=PIPE,
            text=True,
            env=os.environ | {"DISPLAY": display},
            cwd=root,
        ) as host,
    ):
        try:
            with Friend(server.url, "Cy").join(report_of(host)["code"], WEST) as cy:
                take_seat(rig, server.url, cy, EAST, "Idler")
                stopped = reader.submit(report_of, host)
                play_until(rig, [cy], lambda: time.sleep(0.02) or stopped.done(), mine=False)
                assert stopped.result() == {"on_turn": True}
                shows(rig, "A bot is playing for you")
                assert list(rig.ctx.stack.targets) == ["im-back"]
                rig.press("im-back")
                rig.until(lambda: rig.session.on_top)
                assert not remote(rig).room.stood_in_for and not remote(rig).view().history
                host.kill()
                finish_by_touch(rig, cy)
                assert remote(rig).room.seats[NORTH].has_stand_in
                assert {"rematch", "change-seats"} <= set(rig.ctx.stack.targets)
                rig.until(rig.ctx.profile.history.games)
                assert not rig.ctx.profile.history.games()[0].conceded
        finally:
            host.kill()


def test_a_watcher_takes_over_from_a_bot_at_the_next_deal_and_keeps_the_game(fingers, bea):
    rig = fingers(speed="instant")
    bea.add_bots(EAST, SOUTH, WEST)
    begin(rig, url=shared_server(), code=bea.code)
    press(rig, "ask-for-a-seat", "take.south", "keep-watching", "ask-for-a-seat", "take.east")
    shows(rig, "You play from the next deal")
    press(rig, "say", "phrase.hello")
    rig.until(lambda: bea.hear() and SpectatorPhrase(remote(rig).player_id, "Ann", "Hello!") in bea.heard)
    play_until(rig, [bea], lambda: rig.session.mode is Mode.SCORE_SHEET, mine=False)
    shows(rig, "Next hand in")
    assert rig.session.view.seat is None and not rig.table.hand.cards
    play_until(rig, [bea], lambda: rig.session.mode is Mode.BIDDING, mine=False)
    assert (rig.session.view.seat, rig.session.view.hand_number, len(rig.table.hand.cards)) == (EAST, 2, 13)
    assert not rig.ctx.layout.four_faces
    rig.ctx.navigator.go_home()
    press(rig, "play-with-friends", "back-to-your-table")
    finish_by_touch(rig, bea)
    history = rig.ctx.profile.history
    rig.until(history.games)
    (game,) = history.games()
    end = replay(history.record(game.key))
    assert game.ours[-1] == end.scores[end.rules.team(EAST)]
    assert game.deals == game.nils + len(game.over_bid) == game.hands - 1


def test_the_last_seconds_are_shown_and_heard_once_each_and_a_table_with_no_clock_draws_nothing(
    fingers, bea, monkeypatch
):
    rig, heard = fingers(speed="instant"), []
    monkeypatch.setattr(rig.ctx.audio, "play", heard.append)
    take_seat(rig, shared_server(), bea)
    bea.add_bots(EAST, WEST)
    play_until(rig, [bea], lambda: rig.session.mode is Mode.BIDDING)
    rig.step(20)
    rig.settle()
    drawn = rig.ctx.frames.drawn
    for _ in range(15):
        rig.step(0.25)
    assert rig.ctx.frames.drawn == drawn and not rig.session.countdowns

    for route in ("concede", "reopen"):
        bea.post(route)
    bea.post("turn-clock", turnSeconds=600)
    bea.post("start")
    play_until(rig, [bea], lambda: remote(rig).room.turn_seconds and rig.session.mode is Mode.BIDDING)
    rig.step(500)
    seen = []
    while seen[-1:] != [Countdown(0, 10)]:
        rig.step(0.4)
        if (countdown := rig.session.countdowns.get(SOUTH)) and countdown not in seen:
            seen.append(countdown)
            assert [label.text for label in rig.ctx.stack.ui.labels][-1] == str(countdown.left)
    assert [countdown.left for countdown in seen] == list(range(10, -1, -1))
    assert heard.count(Effect.TICK) == 5


def test_play_for_them_is_offered_only_once_the_server_would_allow_it(fingers, bea):
    rig = fingers(speed="instant")
    take_seat(rig, shared_server(), bea)
    bea.add_bots(EAST, WEST)
    rig.until(lambda: at_table(rig))
    if rig.until(lambda: remote(rig).timing.seat) or remote(rig).timing.seat is SOUTH:
        rig.reach(Mode.BIDDING)
        act(rig)
    rig.until(lambda: rig.session.view.turn is NORTH)
    rig.step(PATIENCE_SECONDS + 1)
    assert "play-for-them" not in rig.ctx.stack.targets
    rig.step(60)
    assert rig.ctx.stack.targets["play-for-them"].value == "Bea"


def test_the_host_changes_seats_after_a_game_and_watches_the_next(fingers):
    rig = fingers(speed="instant")
    code = open_table(rig, shared_server())
    with Friend(shared_server(), "Bea").join(code, EAST) as bea, Friend(shared_server(), "Cy").join(code):
        shows(rig, "Bea")
        press(rig, "start-with-bots", "bots.beginner")
        rig.until(lambda: at_table(rig))
        bea.post("concede")
        rig.press("change-seats")
        rig.until(lambda: in_waiting_room(rig))

        def seated(**names):
            rig.until(lambda: {seat: who.name for seat, who in remote(rig).room.seats.items()} == names)

        press(rig, "seat.east", "move", "to.north")
        seated(north="Bea", east="Ann")
        press(rig, "spectators", "spectator.1", "give-a-seat", "to.south")
        seated(north="Bea", east="Ann", south="Cy")
        press(rig, "seat.east", "watch")
        seated(north="Bea", south="Cy")
        press(rig, "start-with-bots", "bots.standard")
        shows(rig, "Watching")
        assert remote(rig).room.is_host
    assert [game.won for game in rig.ctx.profile.history.games()] == [True]


def test_nothing_is_offered_that_the_first_releases_server_lacks(fingers, monkeypatch):
    kept = "name code visibility standIn rules seats playerNames observers seat hostSeat isHost gameId"
    monkeypatch.setattr(
        stream, "room_from_json", lambda view: room_from_json({key: view[key] for key in kept.split() if key in view})
    )
    rig = fingers(speed="instant")
    code = open_table(rig, shared_server())
    with Friend(shared_server(), "Bea").join(code, EAST) as bea:
        shows(rig, "Bea")
        assert not {"clock", "big-screen", "invite"} & set(rig.ctx.stack.targets) and code in "".join(rig.words)
        rig.press("seat.east")
        assert set(rig.ctx.stack.targets) == {"close", "make-host", "remove-from-the-table"}
        press(rig, "close", "start-with-bots", "bots.standard", "say")
        assert sum(id.startswith("phrase.") for id in rig.ctx.stack.targets) == 10
        rig.press("close")
        bea.post("concede")
        rig.reach(Mode.GAME_OVER)
        assert set(rig.ctx.stack.targets) == {"rematch", "score-sheet", "home", "say"}


def test_a_game_that_ended_unseen_is_kept_from_its_own_seat_after_the_seats_change(rig, bea):
    take_seat(rig, shared_server(), bea)
    bea.add_bots(EAST, WEST)
    rig.until(lambda: rig.ctx.profile.servers.table_game)
    ann = remote(rig).player_id
    rig.ctx.navigator.go_home()
    for route in ("concede", "reopen"):
        bea.post(route)
    bea.post("assign-seat", playerId=ann, seat=EAST)
    press(rig, "play-with-friends", "back-to-your-table")
    rig.until(rig.ctx.profile.history.games)
    assert in_waiting_room(rig) and remote(rig).room.seat is EAST
    assert [game.won for game in rig.ctx.profile.history.games()] == [False]
