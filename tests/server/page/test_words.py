import json
import re

import pytest

from game.engine import SEATS, Rules
from game.engine.cards import STANDARD_CARDS
from game.engine.rules import CATALOGUE
from game.wire.values import card_to_json
from tests.server.party import ANYONE_BLIND, over, playing

ONE_HAND = {"hand_limit": 1, "target": 100}


def ask_for_words(person):
    ear = person.connect()
    ear.say("JOIN", tableId=person.table, words=True)
    ear.joined = ear.until("JOINED")
    return ear


def words(person):
    return person.get(f"tables/{person.table}/words")[1]["words"]


def cards_in(value):
    """The cards that some JSON holds as values or names in words."""
    text = json.dumps(value)
    return {
        card
        for card in STANDARD_CARDS
        if json.dumps(card_to_json(card)) in text or re.search(rf"\b{card.name}\b", text)
    }


@pytest.fixture
def game(api):
    """A whole game with sealed bids and a blind nil, as heard by each seat and by a spectator."""
    party = api.table(SEATS, rules=ANYONE_BLIND | ONE_HAND)
    watcher = api.person("Wes").enter(party["north"])
    watcher.do("join")
    ears = {seat: ask_for_words(person) for seat, person in {**party, None: watcher}.items()}
    party.bid("blind_nil", 3, 3, 3)
    party.play_until(over)
    return party, {seat: ear.drain().heard("UPDATE") for seat, ear in ears.items()}


def test_words_tell_a_whole_game_and_no_card_or_bid_that_the_view_hides(game):
    party, updates = game
    for seat, heard in updates.items():
        for update in heard:
            said, view = {**update["words"], "rules": None}, update["view"]
            assert cards_in([said, update["told"]]) <= cards_in([view, update["events"]])
            assert len(update["told"]) == len(update["events"])
            assert all(told["text"] for told in update["told"])
            for other in set(view["bidsPlaced"]) - {seat} if view["phase"] == "bidding" else ():
                assert (said["seats"][other]["bid"], said["seats"][other]["tally"]) == ("Sealed", "")
            if view["phase"] == "bidding" and seat != "east" and not said["blind"]:
                assert "blind nil" not in json.dumps([said, update["told"]]).lower()
            if said["turn"]["asks"] == "card":
                legal = [each["card"] for each in said["hand"] if each["refusal"] is None]
                assert cards_in(legal) == cards_in(view["validCards"])
    asked = {update["words"]["turn"]["asks"] for update in updates["west"]}
    assert asked == {None, "blind", "pass", "card"}
    last = {seat: heard[-1]["words"] for seat, heard in updates.items()}
    assert {last["north"]["end"]["outcome"], last["east"]["end"]["outcome"]} == {"won", "lost"}
    assert [side["name"] for side in last[None]["sides"]] == ["N–S", "E–W"]
    for side in last["north"]["sheet"]["sides"]:
        assert sum(line["points"] for line in side["lines"]) == side["total"]
    north = party["north"]
    assert north.get(f"tables/{north.table}/sheets")[1]["sheets"][-1] == last["north"]["sheet"]
    assert north.get(f"tables/{north.table}/sheets?through=0")[1] == {"sheets": []}
    assert north.get(f"tables/{north.table}/sheets?through=x")[0] == 400


def test_each_bid_comes_with_its_sums_or_its_refusal(api):
    party = api.table(SEATS, rules={"preset": "classic", "min_team_bid": 4})
    party.bid(1, 4)
    options = {option["label"]: option for option in words(party["west"])["bidding"]["options"]}
    assert options["2"]["refusal"] == "Your team must bid at least 4"
    assert (options["3"]["refusal"], options["3"]["sums"]) == (None, "Partner 1 + you 3 = 4; table 8 of 13 so far")
    assert words(party["north"])["turn"] == {"seat": "west", "asks": None, "text": "West is bidding", "suit": None}


def test_a_client_that_does_not_ask_gets_no_words(api):
    party = api.table(SEATS)
    ear = party["north"].listen()
    party.play_until(playing)
    assert set(ear.joined) == {"tableId", "seq", "view", "playForIn"}
    assert {frozenset(update) for update in ear.drain().heard("UPDATE")} == {
        frozenset(("tableId", "seq", "events", "view", "playForIn"))
    }


def test_every_game_in_the_catalogue_makes_a_table_of_that_name(api):
    host = api.person()
    games = api.call("GET", "catalogue")[1]["games"]
    assert [game["name"] for game in games] == list(CATALOGUE)
    for game in games:
        host.host(rules=game["rules"], visibility="private")
        assert words(host)["rules"]["name"] == game["name"]
        assert Rules.from_options(host.state()["rules"]) == CATALOGUE[game["name"]].rules
