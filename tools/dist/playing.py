"""Trials in which a build is played through real keys and clicks, and followed in its saved game."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial

from game.client.table.mode import Mode
from game.engine import Card, Phase, Record, Seat, State, replay
from tools.dist.assertions import expect, wait_for, within
from tools.dist.friends import host_table
from tools.dist.monitor import WINDOW, difference
from tools.dist.positions import in_pixels, offscreen_rig, position_of
from tools.dist.trials import server
from tools.dist.unpacked import OWNER, Installation

BID = 4
_PLAY = ("play", "--size", WINDOW, "--speed", "instant")
_NEW_GAME = (*_PLAY, "--seed", "1", "--partner", "standard")


def smoke(copy: Installation) -> str:
    """Check the keyboard and the server's compiled modules, as quickly as can be."""
    copy.add_player("hasty")
    with copy.start("hasty"):
        copy.monitor.wait_for_felt()
        copy.monitor.key("Return")
        wait_for("Enter to start a game", lambda: copy.saved_game("hasty"), 30)
    copy.expect_quiet_logs("hasty")
    return f"Enter starts a game; {server(copy)}"


def _next_turn(copy: Installation, player: str) -> tuple[Record, State]:
    """The saved game, once it waits for the player or has scored a hand."""

    def waiting() -> tuple[Record, State] | None:
        record = copy.saved_game(player)
        if record and ((state := replay(record)).turn is Seat.SOUTH or state.history):
            return record, state
        return None

    return wait_for("the player's turn", waiting)


def _move(copy: Installation, player: str, before: Record, act: Callable[[], None]) -> None:
    """The window may be some frames behind its save, and then takes no move, so each has three tries."""
    for _ in range(3):
        time.sleep(0.5)
        act()
        if within(4, lambda: copy.saved_game(player) != before):
            return
    expect(False, f"a move was not taken in {replay(before).phase}")


def _bid_by_keys(copy: Installation) -> None:
    copy.monitor.key(str(BID))
    copy.monitor.key("Return")


def _play_hand(
    copy: Installation, player: str, bid: Callable[[Record], None], play: Callable[[Record, Card], None]
) -> str:
    with copy.start(player, *_NEW_GAME):
        copy.monitor.wait_for_felt()
        record, state = _next_turn(copy, player)
        _move(copy, player, record, partial(bid, record))
        record, state = _next_turn(copy, player)
        expect(state.phase is Phase.PLAYING and state.bids[Seat.SOUTH] == BID, f"the bids were {dict(state.bids)}")
        cards = 0
        # The last card plays itself.
        while len(state.hands[Seat.SOUTH]) > 1 and not state.history:
            _move(copy, player, record, partial(play, record, state.legal_cards()[-1]))
            (record, state), cards = _next_turn(copy, player), cards + 1
        wait_for("the hand's score", lambda: _next_turn(copy, player)[1].history)
        time.sleep(2)
        copy.monitor.picture().save(copy.pictures / f"{player}.png")
    expect(cards == 12, f"{cards} cards were chosen")
    copy.expect_quiet_logs(player)
    return f"a bid of {BID} and {cards} cards, to the hand's score"


def keys(copy: Installation) -> str:
    """Check that a hand can be played with keys alone."""

    def play(record: Record, card: Card) -> None:
        copy.monitor.key("Right")
        copy.monitor.key("Return")

    return _play_hand(copy, "keys", lambda record: _bid_by_keys(copy), play)


def pointer(copy: Installation) -> str:
    """Check that a hand can be played with the pointer alone."""
    with offscreen_rig() as rig:

        def bid(record: Record) -> None:
            rig.sit(record, Mode.BIDDING)
            for target in (f"bid.{BID}", "bid"):
                copy.monitor.tap(*position_of(rig, target))
                time.sleep(0.5)

        def play(record: Record, card: Card) -> None:
            rig.sit(record, Mode.PLAYING)
            for _ in ("raise", "play"):
                copy.monitor.tap(*in_pixels(rig, rig.point_of(card)))
                time.sleep(0.5)
            if (after := copy.saved_game("pointer")) and after != record:
                state = replay(after)
                expect(state.history or card not in state.hands[Seat.SOUTH], f"a click on {card} played another card")

        return _play_hand(copy, "pointer", bid, play)


def accents(copy: Installation) -> str:
    """Check that a player whose folder has accents in its name can save, resume and host."""
    copy.add_player(OWNER)
    with copy.start(OWNER, *_NEW_GAME):
        copy.monitor.wait_for_felt()
        _move(copy, OWNER, _next_turn(copy, OWNER)[0], partial(_bid_by_keys, copy))
        left = _next_turn(copy, OWNER)[0]
    with copy.start(OWNER, *_PLAY):
        copy.monitor.wait_for_felt()
        expect(copy.saved_game(OWNER) == left, "the saved game was not resumed")
    with offscreen_rig() as rig, copy.start(OWNER):
        host_table(copy, OWNER, rig)
        expect((copy.home(OWNER) / "hosted.db").exists(), "the hosted database is not in the player's folder")
    copy.expect_quiet_logs(OWNER)
    return f"{OWNER} saves, resumes and hosts in the system's folder for that name"


def second_copy(copy: Installation) -> str:
    """Check that a second running copy says so, and leaves the first one's save alone."""
    monitor = copy.monitor
    with copy.start("twice", *_NEW_GAME):
        monitor.wait_for_felt()
        saved, table = _next_turn(copy, "twice")[0], monitor.picture()
        first = monitor.hint("_NET_ACTIVE_WINDOW")
        with copy.start("twice", *_PLAY):
            wait_for("a second window", lambda: monitor.hint("_NET_ACTIVE_WINDOW") not in (first, [0]))
            wait_for("its first frame", lambda: monitor.picture().getcolors() is None)
            time.sleep(3)
            monitor.picture().save(copy.pictures / "second-copy.png")
            expect(difference(table, monitor.picture()) > 12, "the second copy shows the table with no notice")
            monitor.change_screen(partial(monitor.key, "Return"))
            monitor.change_screen(partial(_bid_by_keys, copy))
            time.sleep(2)
            expect(copy.saved_game("twice") == saved, "the second copy wrote over the first one's game")
        wait_for("the first window", lambda: monitor.hint("_NET_ACTIVE_WINDOW") == first)
        _move(copy, "twice", saved, partial(_bid_by_keys, copy))
    copy.expect_quiet_logs("twice")
    return "a second copy shows a notice and saves nothing, and the first still saves"
