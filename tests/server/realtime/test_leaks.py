"""Two games that differ only in something hidden from a listener send that listener the same frames and replies."""

import json
import re
from random import Random

import pytest

from game.engine import SEATS, Deal, Rules, Seat, shuffle
from tests.server.party import ANYONE_BLIND, Party

ID_OR_FINGERPRINT = re.compile(r"[0-9a-f]{64}|[0-9a-f]{8}-[0-9a-f-]{27}")
DEAL = shuffle(Rules(), Random(1))
SWAPPED = Deal({**DEAL.hands, Seat.EAST: DEAL.hands[Seat.WEST], Seat.WEST: DEAL.hands[Seat.EAST]}, "other salt")


def looks(party, seat, wanted):
    if wanted:
        party[seat].do("reveal-hand")


def blind_nil_or_a_look_and_a_bid(party, other):
    looks(party, "east", other)
    yield
    party["east"].do("bid", bid=4 if other else "blind_nil")
    yield
    party["south"].do("reveal-hand")
    party.bid(3)


def a_look_out_of_turn(party, other):
    looks(party, "west", other)
    yield
    party.bid(3, 3, 3, 3)
    yield
    party["north"].do("concede")
    party["north"].do("reopen")
    party["north"].do("assign-seat", playerId=party["north"].id, seat="west")
    party["north"].do("start")


def a_look_before_a_restart(party, other):
    looks(party, "east", other)
    party["north"].do("portrait", portrait=9)
    looks(party, "west", other)
    yield "restart"
    party.bid(3)


def a_look_while_the_clock_runs(party, other):
    party["east"].api.simulation.wait(4)
    looks(party, "east", other)
    yield
    party["east"].api.simulation.wait(6)


def the_cards_passed(party, other):
    party.bid("blind_nil", 3, 3, 3)
    for seat in ("east", "west"):
        hand = party[seat].state()["myHand"]
        party[seat].do("blind-nil-exchange", cards=hand[-2:] if other else hand[:2])
        yield


def the_cards_dealt(party, other):
    party.bid(3, 3, 3, 3)
    yield


def the_cards_passed_for_a_nil(party, other):
    party.bid("nil", 3, 3, 3)
    for seat in ("east", "west"):
        hand = party[seat].state()["myHand"]
        party[seat].do("blind-nil-exchange", cards=hand[-3:] if other else hand[:3])
        yield


def the_cards_under_a_blind_call(party, other):
    yield
    party["west"].do("call-blind")
    yield "restart"
    party["south"].do("reveal-hand")
    party.bid(6, 3, 0, 3)
    yield


def the_cards_dealt_in_solo(party, other):
    party.bid("nil", 3, 3, 3)
    yield


RULES = {
    the_cards_passed_for_a_nil: {"nil_pass": 3},
    the_cards_under_a_blind_call: {"preset": "classic", "blind_bid": 6, "blind_bid_behind": 0},
    the_cards_dealt_in_solo: {"sides": "solo"},
}
DEALT_OTHERWISE = (the_cards_dealt, the_cards_under_a_blind_call, the_cards_dealt_in_solo)


def transcripts(worker, story, other):
    """All that north, south and a watcher receive, with each id replaced by its place in the order of appearance."""
    party = Party({seat: worker.person(seat.title(), "test") for seat in SEATS})
    north = party["north"]
    north.host(portrait=0, turnSeconds=10, rules=ANYONE_BLIND | RULES.get(story, {}))
    for number, seat in enumerate(SEATS[1:], 1):
        party[seat].near(north).do("sit", seat=seat, portrait=number)
    listeners = [north, party["south"], worker.person("Watcher", "test").enter(north)]
    heard = [[person.listen(words=True)] for person in listeners]
    for step in story(party, other):
        if step == "restart":
            for each in heard:
                each[-1].drain()
            worker.restart()
            for each, person in zip(heard, listeners, strict=True):
                each.append(person.listen(words=True))
        for person in listeners:
            for route in ("state", "record", "bid", "play", "blind-nil-exchange"):
                person.send(route)
    for person, each in zip(listeners, heard, strict=True):
        person.state()
        each[-1].drain()
        text = json.dumps([[ear.frames for ear in each], person.replies]).replace(north.code, "CODE")
        seen = list(dict.fromkeys(ID_OR_FINGERPRINT.findall(text)))
        yield json.loads(ID_OR_FINGERPRINT.sub(lambda found, seen=seen: f"id {seen.index(found[0])}", text))


@pytest.mark.parametrize(
    "story",
    [
        blind_nil_or_a_look_and_a_bid,
        a_look_out_of_turn,
        a_look_before_a_restart,
        a_look_while_the_clock_runs,
        the_cards_passed,
        the_cards_dealt,
        *RULES,
    ],
)
def test_nobody_else_can_tell(worker, monkeypatch, story):
    games = []
    for other in (False, True):
        deal = SWAPPED if other and story in DEALT_OTHERWISE else DEAL
        monkeypatch.setattr("game.server.games.autoplay.shuffle", lambda *_, deal=deal: deal)
        games.append(list(transcripts(worker, story, other)))
    assert games[0] == games[1]


def test_a_sealed_look_raises_the_lookers_seq_by_one_through_a_restart_and_a_change_of_seat(worker):
    party = worker.table(SEATS, rules=ANYONE_BLIND)
    north, east = party["north"], party["east"]
    ear = east.listen()
    assert east.do("reveal-hand")["seq"] == ear.until("UPDATE")["seq"] == ear.joined["seq"] + 1
    north.do("concede")
    north.do("reopen")
    north.do("assign-seat", playerId=east.id, seat="north")
    seq = ear.drain().heard("UPDATE")[-1]["seq"]
    worker.restart()
    assert (seq, east.state()["seq"], north.state()["seq"]) == (ear.joined["seq"] + 4, seq, seq - 1)
