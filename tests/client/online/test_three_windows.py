import json
import os
import sys
from contextlib import ExitStack
from pathlib import Path
from subprocess import PIPE, Popen

from game.engine import BLIND_NIL, PassCards, Seat, load_record, replay
from game.wire.results import result_to_json
from tests.client.xvfb import xvfb


def report_of(guest):
    while not (line := guest.stdout.readline()).startswith("{"):
        assert line, "the guest's process ended"
    return json.loads(line)


def test_two_people_play_a_blind_nil_and_finish_a_game_while_a_third_watches_and_one_is_killed(tmp_path):
    with ExitStack() as stack:

        def start(role, home, *invitation):
            environment = os.environ | {"DISPLAY": stack.enter_context(xvfb("800x360"))}
            command = [sys.executable, "-m", "tests.client.online.guest", role, tmp_path / home, *invitation]
            root = Path(__file__).parents[3]
            guest = stack.enter_context(Popen(command, stdin=PIPE, stdout=PIPE, text=True, env=environment, cwd=root))
            stack.callback(guest.kill)
            return guest

        host = start("host", "ann")
        invitation = report_of(host).values()
        partner, watcher = start("partner", "bea", *invitation), start("watcher", "cy", *invitation)
        held = report_of(partner)
        partner.kill()
        partner.wait()
        partner = start("returning", "bea")
        assert report_of(partner) == held
        ann, bea, cy = map(report_of, (host, partner, watcher))
        for guest in (watcher, partner, host):
            guest.communicate(timeout=60)
            assert guest.returncode == 0

    (kept,) = (tmp_path / "ann" / "history").iterdir()
    record = load_record(kept.read_bytes())
    game = replay(record)
    assert game.winner
    assert game.history[0].bids[Seat.SOUTH] == BLIND_NIL
    passes = [action.seat for action in record.hands[0].actions if isinstance(action, PassCards)]
    assert [seat for seat in passes if seat in (Seat.NORTH, Seat.SOUTH)] == [Seat.SOUTH, Seat.NORTH]
    truth = json.loads(json.dumps([result_to_json(result) for result in game.history]))
    assert ann["history"] == bea["history"] == cy["history"] == truth
    assert (ann["bottom"], bea["bottom"]) == ("north", "south")
    assert (ann["faces_seen"], cy["faces_seen"]) == (True, False)
    assert ann["kept"] == bea["kept"] == [[*game.scores.values(), "friends"]]
    assert cy["kept"] == []
