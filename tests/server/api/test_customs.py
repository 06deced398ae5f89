"""Solo and the table customs at a server's table."""

from dataclasses import replace
from random import Random

import pytest

from game.engine import NAMED_GAMES, SEATS, Deal, Rules, replay, shuffle
from game.engine.record_json import record_from_json
from tests.server.party import over
from tests.server.simulation import IDLE

SOLO = NAMED_GAMES["Solo"].options()
ANYONE_CALLS = {"preset": "classic", "blind_bid": 6, "blind_bid_behind": 0, "blind_nil_behind": None}


def table(worker, people=SEATS[:1], **terms):
    return worker.table(people, [seat for seat in SEATS if seat not in people], "standard", "test", **terms)


def words(person):
    return person.get(f"tables/{person.table}/words")[1]["words"]


def events(ear, kind):
    return [event for update in ear.drain().heard("UPDATE") for event in update["events"] if event["type"] == kind]


def banners(ear):
    """The lines that are shown large, but for the moments that any hand may bring."""
    told = [each for update in ear.drain().heard("UPDATE") for each in update["told"]]
    bostons = [moment for each in told for moment in each["moments"] if moment["kind"] == "boston"]
    return [shown["text"] for shown in [*(banner for each in told for banner in each["banners"]), *bostons]]


def second_worker(simulation, first):
    return simulation.start() if "postgres" in simulation.settings.database else first


@pytest.mark.parametrize("rules", [SOLO, {"deck": "jokers_deuce"}, {"bag_points": 0}], ids=["solo", "deck", "bags"])
def test_a_client_with_no_name_is_kept_from_rules_that_the_first_release_cannot_read(worker, rules):
    maker, old, new = worker.person(), worker.person(), worker.person(client="test")
    maker.host(rules=rules)
    old.near(maker)
    refusals = [old.post("tables/by-code", {"code": maker.code}), old.send("sit", seat="nowhere")]
    refusals += [old.send("join"), old.send("arrive")]
    ((status, sentence),) = {(status, reply["error"]) for status, reply in refusals}
    assert status == 409 and len(sentence) <= 160
    assert all(part in sentence for part in ("Update", "browser", "x-spades-client"))
    assert old.status("state") == 403
    new.enter(maker).do("sit", seat="south")
    maker.do("leave")
    maker.enter(maker).do("sit", seat="west")


def test_the_servers_own_rules_keep_such_a_client_out_too_but_not_from_a_table_that_names_its_preset(simulate):
    simulation = simulate()
    simulation.settings = replace(simulation.settings, rules=NAMED_GAMES["Cookout"])
    worker = simulation.start()
    maker, old = worker.person(), worker.person()
    maker.host()
    worker.restart()
    assert (old.near(maker).status("join"), maker.status("join")) == (409, 200)
    maker.host(joinPolicy="invite-only", spectating=False)
    assert old.near(maker).status("join") == old.status("sit", seat="east") == 403
    maker.host(rules=Rules().options())
    assert old.enter(maker).state()["rules"] == Rules().options()


def test_either_partner_calls_blind_in_turn_or_not_until_one_has_looked(worker):
    party = table(worker, SEATS, rules=ANYONE_CALLS)
    north, east, south, west = party.values()
    ear = east.listen(words=True)
    assert "myHand" not in north.state() and words(north)["turn"]["asks"] == "blind"
    (option,) = words(north)["blind"]["options"]
    view = north.do(option["route"], **option["body"], actionId="call")
    assert (view["blindCall"], view["looked"], view["canCallBlind"]) == (["ns"], ["north", "south"], False)
    assert len(south.state()["myHand"]) == 13
    assert (north.status("call-blind", actionId="call"), south.status("call-blind")) == (200, 400)
    west.do("reveal-hand")
    assert east.status("call-blind") == 400
    assert (events(ear, "looked"), ear.heard("TURN_CHANGED")) == ([{"type": "looked", "seat": "west"}], [])
    assert banners(ear) == ["North calls blind 6, for double points"]
    party.bid(3)
    assert south.state()["validBids"] == [6]
    party.bid(6, 3, 0)
    assert north.status("call-blind") == 409
    assert table(worker, SEATS)["east"].status("call-blind") == 400


def test_a_bot_is_held_until_its_partner_has_chosen_and_that_counts_as_their_turn(worker, wait):
    party = table(worker, (SEATS[0], SEATS[3]), rules=ANYONE_CALLS)
    north, west = party.values()
    ear = north.listen()
    assert (north.state()["currentBidderSeat"], north.state()["waitingFor"]) == ("east", "west")
    assert (words(west)["turn"]["seat"], words(west)["turn"]["asks"]) == ("west", "blind")
    north.do("reveal-hand")
    assert words(north)["turn"]["text"] == "West may call blind 6"
    assert (ear.joined["playForIn"], north.status("play-for", seat="west")) == (IDLE, 409)
    wait(IDLE)
    north.do("play-for", seat="west")
    assert north.state()["bidsPlaced"] == list(SEATS[1:])


def test_the_clock_chooses_for_the_partner_of_a_held_bot_and_then_gives_them_a_whole_turn(worker, wait):
    north, west = table(worker, (SEATS[0], SEATS[3]), rules=ANYONE_CALLS, turnSeconds=10).values()
    north.listen()
    wait(4)
    assert north.do("call-blind")["turnSecondsLeft"] == 6
    wait(6)
    view = west.state()
    assert (view["bidsPlaced"], view["waitingFor"], view["turnSecondsLeft"]) == (["east", "south"], "west", 10)
    assert (view["playerNames"]["west"]["missedTurns"], len(view["myHand"])) == (1, 13)


def test_someone_gets_a_whole_turn_when_the_partner_on_turn_leaves_them_a_bot(worker, wait):
    party = table(worker, SEATS, rules=ANYONE_CALLS, turnSeconds=10)
    wait(9)
    party["east"].do("leave")
    view = party["west"].state()
    assert (view["waitingFor"], view["turnSecondsLeft"]) == ("west", 10)


def test_an_ordinary_nil_passes_its_own_number_of_cards_through_the_exchange_route(worker):
    party = table(worker, SEATS, rules={"nil_pass": 1})
    east, west = party["east"], party["west"]
    ear = west.listen()
    party.bid("nil", 3, 3, 3)
    hand = east.state()["myHand"]
    assert (words(east)["passing"]["count"], east.status("blind-nil-exchange", cards=hand[:2])) == (1, 400)
    east.do("blind-nil-exchange", cards=hand[:1])
    assert words(west)["passing"]["title"] == "East sent this. Pick 1 to return"
    view = west.do("blind-nil-exchange", cards=west.state()["myHand"][:1])
    assert (view["phase"], view["receivedCards"]) == ("playing", hand[:1])
    assert [prompt["count"] for prompt in ear.drain().heard("BLIND_NIL_EXCHANGE_PROMPT")] == [1, 1]


def test_a_redeal_is_told_at_every_worker_and_is_not_in_the_record(simulation, monkeypatch):
    rules = Rules(misdeal="no_spades", first_hand_bids_itself=True)
    monkeypatch.setattr("game.server.games.autoplay.shuffle", lambda *_: replace(shuffle(rules, Random(1)), redeals=2))
    one = simulation.start()
    north, east = one.table(SEATS[:2], client="test", rules=rules.options()).values()
    east.api = second_worker(simulation, one)
    ear = east.listen(words=True)
    north.do("start")
    assert events(ear, "handDealt")[0]["redeals"] == 2
    assert banners(ear) == [
        "Dealt again twice: a hand had no spades",
        "The first hand bids itself: each trick scores 10",
    ]
    north.do("concede")
    assert set(north.do("record")["hands"][0]) == {"deal", "salt", "fingerprint", "actions"}


def test_sets_outlast_a_restart_and_another_worker_end_the_game_and_start_afresh_in_a_rematch(simulation):
    one = simulation.start()
    party = table(one, rules=ANYONE_CALLS | {"sets_to_lose": 2, "lose_at": None})
    north = party["north"]
    north.do("reveal-hand")
    north.do("bid", bid=13)
    party.play_until(lambda view: view["handNumber"] == 2 and view["waitingFor"])
    north.do("portrait", portrait=(north.state()["playerNames"]["north"]["portrait"] + 1) % 12)
    before = north.state()
    one.restart()
    north.api = second_worker(simulation, one)
    assert north.state() == before and before["sets"] == {"ns": 1, "ew": 0}
    assert [side["setsText"] for side in words(north)["sides"]] == ["1 set", ""]
    ear = north.listen(words=True)
    north.do("reveal-hand")
    north.do("bid", bid=13)
    view = party.play_until(over)
    assert (view["winner"], view["sets"]) == ("ew", replay(record_from_json(north.do("record"))).sets)
    assert "Second set for us: that loses the game" in banners(ear)
    one.restart()
    north.api = one
    said = words(north)
    assert said["end"]["reason"] == "Decided by 2 sets, whatever the score."
    assert {"label": "Second set: loses the game", "points": 0, "pointsText": ""} in said["sheet"]["sides"][0]["lines"]
    north.do("rematch")
    assert north.state()["sets"] == {"ns": 0, "ew": 0}


def test_a_boston_is_told_and_wins_from_behind(worker, monkeypatch):
    cards = Rules().cards
    suits = Deal({seat: cards[13 * n : 13 * n + 13] for n, seat in enumerate(SEATS)}, "salt")
    monkeypatch.setattr("game.server.games.autoplay.shuffle", lambda *_: suits)
    party = table(worker, rules={"boston_wins": True})
    ear = party["north"].listen(words=True)
    party.bid("nil")
    party.play_until(over)
    said = words(party["north"])
    assert banners(ear)[-1] == "Boston! All 13 tricks win the game for us"
    assert (said["end"]["outcome"], said["end"]["reason"]) == ("won", "Won by a Boston: all 13 tricks.")
    assert said["sides"][0]["place"] == 1 and said["sides"][0]["score"] < said["sides"][1]["score"]


def test_solo_has_four_ranked_sides_everywhere_and_no_conceding(worker):
    party = worker.table(client="test", rules=SOLO | {"hand_limit": 1})
    north = party["north"]
    assert north.get("tables")[1]["tables"][0]["ruleset"].startswith("Solo")
    ear = north.listen(words=True)
    north.do("start")
    status, refusal = north.send("concede")
    assert status == 409 and "leave instead" in refusal["error"]
    view = party.play_until(over)
    worker.restart()
    assert north.state() | {"playerNames": None, "seq": None} == view | {"playerNames": None, "seq": None}
    said, best = words(north), max(view["scores"], key=view["scores"].get)
    assert list(view["scores"]) == list(view["handHistory"][0]["scoreDelta"]) == list(SEATS)
    assert view["winner"] == said["end"]["winner"] == best
    for sides in (said["sides"], said["sheet"]["sides"]):
        assert [side["name"] for side in sides] == ["You", *(view["playerNames"][s]["username"] for s in SEATS[1:])]
        assert [side["id"] for side in sides if side["place"] == 1] == [best]
    assert ear.until("GAME_OVER") == {"winningTeam": best, "finalScores": view["scores"]}
    north.do("rematch")
    assert north.state()["scores"] == dict.fromkeys(SEATS, 0)
