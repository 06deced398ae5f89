"""The table screen over a link that is slow, cut or dead."""

import time
from contextlib import ExitStack
from dataclasses import replace
from random import Random

import pytest

from game.client.online.connection_monitor import BANNER, LONG_OUTAGE_SECONDS
from game.client.online.connector import hosted_server
from game.client.table.mode import Mode
from game.client.table.session import FAR_BEHIND
from game.engine import BLIND_NIL, Phase, PlaceBid, PlayCard, Rules, Seat, TrickWon, replay
from game.engine.record_json import record_from_json
from game.tables.table import Link, Update
from tests.client.actions import ASKING
from tests.client.online.guest import act
from tools.gallery.scenes.online import at_table, begin, in_waiting_room, play_until, remote, shows, take_seat
from tools.harness.friends import Friend, shared_server, standard_choice
from tools.harness.relay import Relay
from tools.harness.server import Server

NORTH, EAST, SOUTH, WEST = Seat.NORTH, Seat.EAST, Seat.SOUTH, Seat.WEST


@pytest.fixture
def seated(fingers):
    """Seats the window's player at south behind a relay, opposite a friend and between two bots."""
    with ExitStack() as stack:

        def seat(rules, delay=0, speed="instant"):
            rig, relay = fingers(speed=speed), stack.enter_context(Relay(shared_server(), delay))
            bea = stack.enter_context(Friend(relay.url if delay else shared_server(), "Bea").host(rules))
            take_seat(rig, relay.url, bea)
            bea.add_bots(EAST, WEST)
            return rig, relay, bea

        yield seat


def drop(rig, relay):
    relay.go_down()
    rig.until(lambda: BANNER in rig.words, 0)


def mend(rig, relay):
    relay.come_up()
    remote(rig).connection.stream.retry_now()
    rig.until(lambda: remote(rig).link is Link.CONNECTED, 0)
    rig.wait(0.1)
    assert BANNER not in rig.words


def test_with_300_ms_and_seeded_cuts_every_client_ends_each_hand_with_the_servers_tricks_and_scores(seated):
    rig, relay, bea = seated(Rules(hand_limit=2, blind_nil_behind=0, target=5000, lose_at=None), delay=0.3)
    chance = Random(6)
    # How many pieces with each mark go through before one is cut: going out, coming back, and at each hand's end.
    marks = (b'"cardPlayed"', b'"trickWon"', b'"card":{"suit"', b"/play ")
    plan = {mark: chance.randrange(3, 24) for mark in marks} | {b'"cardsPassed"': 0, b'"handScored"': 0}
    plan |= {b"/blind-nil-exchange ": 1, b'"gameOver","winner"': 0}

    def cuts(piece):
        due = [mark for mark in list(plan) if mark in piece]
        plan.update({mark: plan[mark] - 1 for mark in due})
        return any(plan[mark] == -1 for mark in due)

    relay.cuts = cuts
    bea.choose = lambda view: (
        PlaceBid(NORTH, BLIND_NIL) if view.blind_nil_eligible and view.hand_number == 1 else standard_choice(view)
    )
    shown, sheets, banners = [], [], 0

    def asked():
        nonlocal banners
        time.sleep(0.02)
        bea.play()
        if not at_table(rig):
            return False
        banners += BANNER in rig.words
        shown.append((rig.session.view.hand_number, rig.session.view.tricks))
        return rig.session.mode in ASKING

    while rig.until(asked) or rig.session.mode is not Mode.GAME_OVER:
        view = rig.session.view
        assert {seat: len(hand) for seat, hand in rig.ctx.stage.piles.hands.items()} == {
            s: view.hand_size(s) for s in Seat
        }
        if rig.session.mode is Mode.SCORE_SHEET:
            sheets.append(view.history[-1])
        rig.settle()
        act(rig)
    rig.until(lambda: bea.hear().winner)

    assert banners
    assert all(left < 0 for left in plan.values()), plan
    bea.api.url = shared_server()
    record = record_from_json(bea.api.at_table(bea.table.connection.table_id, "record"))
    truth = replay(record)
    assert tuple(sheets) == rig.session.view.history == bea.table.view().history == truth.history
    assert rig.session.view.scores == bea.table.view().scores == truth.scores
    hands = [replay(replace(record, hands=record.hands[:n])).tricks for n in range(len(record.hands) + 1)]
    assert all(tricks == hands[number][: len(tricks)] for number, tricks in shown)
    updates = [message for message in bea.heard if isinstance(message, Update)]
    counted = [(u.view.hand_number, e.trick) for u in updates for e in u.events if isinstance(e, TrickWon)]
    assert len(counted) == len(set(counted)) > 13


def test_a_played_card_moves_at_once_outlasts_a_reconnection_and_returns_if_refused(seated):
    rig, relay, bea = seated(Rules())
    play_until(
        rig,
        [bea],
        lambda: rig.session.mode is Mode.PLAYING and len(rig.session.view.legal_cards) < len(rig.table.hand.cards),
    )
    view = rig.session.view
    illegal = next(card for card in view.hand if card not in view.legal_cards)
    rig.session.submit(PlayCard(SOUTH, illegal))
    assert rig.ctx.stage.piles.trick[SOUTH].card == illegal
    rig.reach(Mode.PLAYING)
    assert illegal in rig.table.hand.cards and SOUTH not in rig.ctx.stage.piles.trick
    assert rig.ctx.messages.line.words == view.play_refusal(illegal)

    drop(rig, relay)
    rig.play(card := view.legal_cards[0])
    assert rig.ctx.stage.piles.trick[SOUTH].card == card
    mend(rig, relay)
    assert card not in rig.table.hand.cards
    rig.until(lambda: bea.hear().hand_size(SOUTH) == len(view.hand) - 1)


def test_a_half_made_bid_outlasts_a_reconnection_and_sealed_bids_turn_over_together(seated):
    rig, relay, bea = seated(Rules(sealed_bids=True), speed="normal")
    play_until(rig, [bea], lambda: rig.session.mode is Mode.BIDDING)
    assert rig.words.count("Sealed") == len(rig.session.view.bids_placed)
    rig.press("bid.4")
    drop(rig, relay)
    mend(rig, relay)
    assert "Bid 4" in rig.words
    rig.press("bid")
    counts = set()
    play_until(rig, [bea], lambda: counts.add(len(rig.session.view.bids)) or rig.session.view.phase is Phase.PLAYING)
    assert counts - {0} <= {1, 4}
    assert rig.session.view.bids[SOUTH] == 4


def test_the_score_sheet_waits_for_its_button_and_a_client_left_behind_catches_up(seated):
    rig, relay, bea = seated(Rules(target=5000, lose_at=None, blind_nil_behind=None))
    play_until(rig, [bea], lambda: rig.session.mode is Mode.SCORE_SHEET)
    drop(rig, relay)
    rig.until(lambda: bea.hear() and bea.table.room.seats[SOUTH].away)
    bea.post("stand-in", standIn=True)
    rig.until(lambda: len(bea.play().history) == 2, 0)
    mend(rig, relay)
    assert rig.session.mode is Mode.SCORE_SHEET and "Hand 1" in rig.words
    rig.press("go-on")
    shows(rig, "Hand 2")
    assert rig.session.mode is Mode.SCORE_SHEET
    rig.press("go-on")
    play_until(rig, [bea], lambda: rig.session.mode in ASKING)
    assert rig.session.view == remote(rig).view() and rig.session.view.hand_number == 3


def test_a_spectator_sees_plays_in_motion_and_skips_ahead_only_when_far_behind(fingers):
    rig = fingers()
    with Friend(shared_server(), "Bea").host(Rules(target=5000, lose_at=None)) as bea:
        bea.add_bots(EAST, SOUTH, WEST)
        begin(rig, url=shared_server(), code=bea.code)
        rig.until(
            lambda: at_table(rig) and bea.play() and any(card.flying for card in rig.ctx.stage.piles.trick.values())
        )
        start = len(bea.heard)
        rig.until(lambda: bea.play().history and len(bea.heard) > start + FAR_BEHIND + 20, 0)
        rig.until(lambda: bea.play().my_turn and remote(rig).view().turn is NORTH, 0)
        rig.until(lambda: rig.session.view.history, 0)  # with the clock stopped, only a skip can get there
        rig.until(lambda: rig.session.view == remote(rig).view() and rig.session.mode is Mode.WAITING, 0.2)


def test_a_killed_server_resumes_the_game_and_one_that_lost_its_database_is_explained(fingers, tmp_path):
    rig = fingers(speed="instant")
    with (
        Server(f"sqlite:///{tmp_path}/server.db", tmp_path / "log") as server,
        Relay(server.url) as relay,
        Friend(relay.url, "Bea").host(Rules()) as bea,
    ):
        take_seat(rig, relay.url, bea)
        bea.add_bots(EAST, WEST)
        play_until(rig, [bea], lambda: rig.session.mode is Mode.PLAYING and rig.session.view.tricks)
        before = rig.session.view
        server.kill()
        shows(rig, BANNER)
        rig.step(LONG_OUTAGE_SECONDS + 1)
        shows(rig, "Your seat is kept")
        server.launch()
        relay.aim(server.wait_until_listening().url)
        rig.until(lambda: rig.ctx.stack.top is rig.table, 0)
        assert rig.session.view == before
        play_until(rig, [bea], lambda: len(rig.session.view.tricks) > len(before.tricks) + 1)

        relay.aim(shared_server())
        relay.cut()
        shows(rig, "The server no longer knows you")
        rig.press("ok")
        assert "join-a-game" in rig.ctx.stack.targets and "back-to-your-table" not in rig.ctx.stack.targets


def test_a_host_who_quits_or_whose_server_dies_finds_the_game_still_there(fingers):
    rig = fingers(speed="instant")
    begin(rig)
    rig.press("host-a-game")
    rig.press("open-the-table")
    rig.until(lambda: in_waiting_room(rig))
    url = remote(rig).connection.api.url
    assert url.startswith("http://127.0.0.1:")
    with Friend(url, "Bea").join(remote(rig).room.code, SOUTH) as bea:
        rig.until(lambda: len(remote(rig).room.seats) == 2)
        rig.press("start-with-bots")
        rig.press("bots.beginner")
        play_until(rig, [bea], lambda: rig.session.mode is Mode.PLAYING)
        before, child = rig.session.view, hosted_server(rig.ctx).child
        rig = fingers(speed="instant")
        assert child.returncode == 0
        rig.ctx.navigator.go_home()
        rig.press("play-with-friends")
        rig.press("back-to-your-table")
        rig.until(lambda: at_table(rig) and rig.session.mode is Mode.PLAYING)
        assert rig.session.view == before
        hosted_server(rig.ctx).child.kill()
        shows(rig, BANNER)
        play_until(rig, [bea], lambda: len(rig.session.view.tricks) > len(before.tricks) + 1)
        assert remote(rig).connection.api.url == url
