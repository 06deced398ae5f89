"""The machine's clock jumps."""

import pytest

from game.engine import SEATS
from game.server.clock import FOLLOW_SECONDS, TRUST_SECONDS, clock
from game.server.settings import DAY
from tests.server.simulation import HEARTBEAT, RECONNECT

YEAR, HOUR = 365 * DAY, 3600


@pytest.mark.parametrize("seconds", [3, 2 * FOLLOW_SECONDS])
def test_a_clock_that_is_a_year_ahead_for_a_while_loses_nothing(simulate, seconds):
    simulation = simulate(sweep_seconds=1)
    north, east = simulation.start().table(SEATS[:2], SEATS[2:], turnSeconds=600).values()
    before = north.listen().joined["view"]
    simulation.jump = YEAR
    simulation.wait(seconds)
    simulation.jump = 0
    simulation.wait(2 * FOLLOW_SECONDS)
    assert north.state() == before | {"turnSecondsLeft": 600 - seconds - 2 * FOLLOW_SECONDS}
    assert east.move()["waitingFor"] == "north"


def test_a_server_that_starts_while_the_clock_is_a_year_ahead_loses_nothing(simulation):
    worker = simulation.start()
    north = worker.table(bots=SEATS[1:])["north"]
    simulation.jump = YEAR
    worker.restart()
    simulation.wait(3)
    simulation.jump = 0
    assert north.status("state") == 200
    simulation.wait(FOLLOW_SECONDS + 2 * HEARTBEAT)
    assert north.move()["phase"] == "playing"


@pytest.mark.parametrize("restart", [False, True])
def test_a_clock_that_goes_back_an_hour_holds_up_no_stand_in(simulation, restart):
    worker = simulation.start()
    north, east, south = worker.table(SEATS[:3], SEATS[3:]).values()
    east.listen().socket.close()
    south.listen()
    simulation.jump = -HOUR
    if restart:
        worker.restart()
    north.listen()
    simulation.wait(RECONNECT)
    assert north.state()["waitingFor"] == "south"
    if restart:
        simulation.wait(RECONNECT)
        assert north.state()["waitingFor"] == "north"


def test_a_wait_keeps_its_length_while_a_lasting_jump_is_followed(simulate):
    simulation = simulate(heartbeat_seconds=HOUR, sweep_seconds=HOUR)
    simulation.start()
    assert clock.since(began := clock.now()) == 0
    simulation.jump = -HOUR
    simulation.wait(2 * FOLLOW_SECONDS)
    assert clock.since(began) == pytest.approx(2 * FOLLOW_SECONDS)
    assert clock.now() - began == pytest.approx(2 * FOLLOW_SECONDS - HOUR)
    assert not clock.trusted()
    simulation.elapsed += TRUST_SECONDS
    assert clock.trusted()
