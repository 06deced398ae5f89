import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.engine import NAMED_GAMES, SEATS, Phase, Seat, filter_events, view_for
from game.engine.record import moments
from game.engine.record_json import record_from_json
from game.wire.events import event_from_json
from game.wire.values import card_from_json
from game.wire.views import view_from_json
from tests.server.party import ANYONE_BLIND, over, playing


def cards_in(value):
    """Every card of the current hand in a JSON value."""
    if isinstance(value, dict) and {"suit", "rank"} <= value.keys():
        return {card_from_json(value)}
    if isinstance(value, dict):
        value = [inner for key, inner in value.items() if key != "handHistory"]
    return set().union(*map(cards_in, value)) if isinstance(value, list) else set()


def known_cards(state, seat):
    """Reckoned from the whole truth, and not through the engine's gate."""
    known = {play.card for trick in (*state.tricks, state) for play in trick.plays}
    if seat and seat not in state.face_down:
        known |= {*state.hands[seat], *state.passed.get(seat, ()), *state.passed.get(seat.partner, ())}
    return known


BLIND_NIL = [("south", "reveal-hand", {}), ("east", "bid", {"bid": "blind_nil"})]
NIL = [("east", "bid", {"bid": "nil"})]
CUSTOMS = {"preset": "classic", "blind_bid": 6, "blind_bid_behind": 0, "nil_pass": 2, "sets_to_lose": 3}


@pytest.mark.parametrize(
    ("rules", "opening"),
    [
        ({"preset": "online", "hand_limit": 2}, BLIND_NIL),
        ({"preset": "partnership", "deck": "jokers_deuces", "hand_limit": 2}, BLIND_NIL),
        ({"preset": "online", "sides": "solo", "hand_limit": 1}, NIL),
        (CUSTOMS | {"hand_limit": 1}, [("north", "call-blind", {}), ("east", "reveal-hand", {}), *NIL]),
    ],
    ids=["online", "partnership", "solo", "customs"],
)
def test_a_whole_game_tells_each_listener_the_engines_story_and_no_hidden_card(api, rules, opening):
    party = api.table(SEATS[:3], client="test", rules=rules | ANYONE_BLIND)
    north = party["north"]
    people = {**party, None: api.person(client="test").enter(north)}
    ears = {seat: person.listen() for seat, person in people.items()}
    north.do("add-bot", seat="west")
    for seat, route, body in opening:
        party[seat].do(route, **body)
    people[None].state()
    party.play_until(over)
    record = record_from_json(north.do("record"))
    story = list(moments(record))
    north.replies.pop()
    for seat, ear in ears.items():
        updates = ear.drain().heard("UPDATE")
        assert [update["seq"] for update in updates] == list(range(ear.joined["seq"] + 1, updates[-1]["seq"] + 1))
        told = [update for update in updates if update["view"].get("handNumber")]
        truth = {}
        # Another seat's look is the only change with no event, and under sealed bids it is not sent at all.
        known = [
            each for each in story if not record.rules.sealed_bids or filter_events(record.rules, each.events, seat)
        ]
        for update, moment in zip(told, known, strict=True):
            assert tuple(map(event_from_json, update["events"])) == filter_events(record.rules, moment.events, seat)
            assert view_from_json(update["view"]) == view_for(moment.after, seat)
            truth[update["seq"]] = moment.after
        seq = None
        for message in [frame["payload"] for frame in ear.frames] + people[seat].replies:
            state = truth.get(seq := message.get("seq", seq))
            assert cards_in(message) <= (known_cards(state, seat) if state else set())
            assert "validCards" not in json.dumps(message) or state.turn is seat
            assert not any(hand.deal.salt in json.dumps(message) for hand in record.hands)
    scored = next(update for update in told if update["view"]["handHistory"])
    assert scored["events"][0]["type"] == "cardPlayed"
    assert scored["view"]["phase"] == (Phase.DEALING if len(record.hands) > 1 else Phase.GAME_OVER)
    assert told[0]["view"]["fingerprint"] == record.hands[0].fingerprint is not None


def test_spades_onlines_events_follow_a_hand(api):
    party = api.table(SEATS[:3], rules={"preset": "partnership", "hand_limit": 1} | ANYONE_BLIND)
    east, south = party["east"].listen(), party["south"].listen()
    party["west"] = api.person("West").near(party["north"])
    party["west"].do("join")
    party["west"].do("sit", seat="west")
    party.bid("blind_nil", "nil", 4, 5)
    view = party.play_until(over)
    hand = view["handHistory"][0]
    east.drain()
    kinds = [frame["type"] for frame in east.frames if frame["type"] != "UPDATE"]
    assert kinds[1:7] == [
        "OBSERVER_JOINED",
        "SEAT_TAKEN",
        "OBSERVER_LEFT",
        "GAME_STARTED",
        "HAND_DEALT",
        "TURN_CHANGED",
    ]
    assert kinds[-4:] == ["CARD_PLAYED", "TRICK_COMPLETE", "HAND_SCORED", "GAME_OVER"]
    assert [kinds.count(kind) for kind in ("TRICK_COMPLETE", "TABLE_UPDATED")] == [
        13 * view["handNumber"],
        2 + view["handNumber"],
    ]
    order = ["east", "south", "west", "north"]
    assert east.heard("HAND_DEALT")[0] == {"dealer": "north", "biddingOrder": order, "blindNilEligible": True}
    assert (east.heard("HAND_REVEALED")[0]["seat"], len(east.heard("HAND_REVEALED")[0]["myHand"])) == ("east", 13)
    assert east.heard("BID_PLACED")[:3] == [
        {"seat": "east", "bidType": "blindNil"},
        {"seat": "south", "bidType": "nil"},
        {"seat": "west", "bidType": "number", "bid": 4},
    ]
    prompts = [(prompt["direction"], prompt["step"]) for prompt in east.heard("BLIND_NIL_EXCHANGE_PROMPT")]
    assert prompts == [("send", "blind_to_partner"), ("receive", "partner_to_blind")]
    assert south.drain().heard("BLIND_NIL_EXCHANGE_PROMPT") == []
    fourth, trick = east.heard("CARD_PLAYED")[3], east.heard("TRICK_COMPLETE")[0]
    assert (fourth["currentTrick"], fourth["nextPlayerSeat"]) == (trick["plays"], trick["winnerSeat"])
    scored = {"scoreDelta": hand["scoreDelta"], "newTotals": hand["scoresAfter"], "bags": hand["bagsAfter"]}
    assert east.heard("HAND_SCORED")[0] == scored
    assert east.heard("GAME_OVER") == [{"winningTeam": view["winner"], "finalScores": view["scores"]}]


def test_sealed_bids_show_only_as_placed_until_all_four_are_in(api):
    party = api.table(SEATS)
    watcher = api.person().enter(party["north"])
    ear = watcher.listen()
    assert party.bid(2, "nil", 5)["bids"] == {"north": None, "east": None, "south": None, "west": 5}
    view = watcher.state()
    assert (view["bidsPlaced"], {*view["bids"].values(), *view["teamBids"].values()}) == (list(SEATS[1:]), {None})
    assert ear.drain().heard("BID_PLACED") == [{"seat": seat} for seat in SEATS[1:]]
    assert party.bid(1)["teamBids"] == {"ns": 1, "ew": 7}


def test_a_repeated_action_id_is_answered_and_not_applied_even_hands_later(api):
    party = api.table(bots=SEATS[1:], rules={"target": 5000, "lose_at": None, "blind_nil_behind": None})
    north = party["north"]
    assert north.status("bid", bid=14, actionId="first") == north.status("bid", bid=3, actionId=7) == 400
    assert north.do("bid", bid=3, actionId="first") == north.do("bid", bid=3, actionId="first")
    view = party.play_until(lambda view: view["handNumber"] == 2)
    assert north.do("bid", bid=3, actionId="first") == view
    assert north.do("bid", bid=3, actionId="second")["seq"] > view["seq"]
    assert len(north.do("record")["hands"]) == 1


def test_two_players_may_use_the_same_action_id(api):
    party = api.table(SEATS)
    party["east"].do("bid", bid=3, actionId="1")
    assert party["south"].do("bid", bid=3, actionId="1")["bidsPlaced"] == ["east", "south"]


def test_every_named_game_can_be_played_with_bots(api):
    for rules in NAMED_GAMES.values():
        party = api.table(bots=SEATS[1:], level="standard", rules=rules.options())
        assert view_from_json(party.play_until(lambda view: view["completedTricks"])).rules == rules


def test_an_expert_moves_before_the_reply(api):
    party = api.table(SEATS[:3], SEATS[3:], level="expert")
    assert party.bid(3, 3)["bidsPlaced"] == ["east", "south", "west"]
    assert party.play_until(playing)["playerNames"][Seat.WEST]["level"] == "expert"


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_the_docs_game_by_curl_reaches_a_winner(api):
    script = re.search(
        r"```sh\n(.*?)```", (Path(__file__).parents[3] / "docs/servers-and-bots/api.md").read_text(), re.DOTALL
    )[1]
    script = script.replace("python3 -c", '"$PYTHON" -S -c')
    where = {"API": f"{api.server.url}/api", "PYTHON": sys.executable, "no_proxy": "*"}
    done = subprocess.run(["sh", "-ec", script], env=os.environ | where, capture_output=True, text=True, timeout=120)
    assert re.search(r"The winner is (ns|ew)", done.stdout), done.stderr
