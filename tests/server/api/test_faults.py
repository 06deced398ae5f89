"""Faults that other Spades servers have had. A game that lasts hours is in process/test_running.py."""

import json
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import select

from game.engine import SEATS
from game.server.storage import schema
from game.server.storage.connect import open_database
from tests.server.party import ANYONE_BLIND, at_once, eventually, playing


def in_exchange(api):
    """East has bid blind nil."""
    party = api.table(SEATS, rules=ANYONE_BLIND)
    party.bid("blind_nil", 3, 3, 3)
    return party


def test_frames_that_make_no_sense_are_ignored(api):
    host = api.table()["north"]
    ear = host.connect()
    for text in ("null", "", "[", "[" * 9000, '{"type": "JOIN", "payload": null}', '{"type": []}', b"\xff"):
        ear.socket.send(text)
    ear.say("JOIN", tableId=5)
    ear.say("JOIN", tableId=host.table)
    ear.until("JOINED")
    assert len(ear.frames) == 1


def test_a_join_sent_the_instant_the_socket_opens_is_always_answered(api):
    host = api.table()["north"]
    with ThreadPoolExecutor(10) as pool:
        assert [ear.joined["tableId"] for ear in pool.map(lambda _: host.listen(), range(10))] == [host.table] * 10


def test_of_two_plays_at_once_from_one_seat_one_is_refused(api):
    for second in (0, 1):
        party = api.table(SEATS)
        party.play_until(playing)
        east = party["east"]
        cards = east.state()["validCards"]
        assert sorted(at_once(*((east, "play", {"card": cards[n]}) for n in (0, second)))) == [200, 409]
        assert len(east.state()["myHand"]) == 12


def test_a_bid_and_another_players_reveal_are_both_kept(api):
    party = api.table(SEATS, rules=ANYONE_BLIND)
    assert at_once((party["east"], "bid", {"bid": 4}), (party["west"], "reveal-hand", {})) == [200, 200]
    view = party["west"].state()
    assert (view["bidsPlaced"], len(view["myHand"])) == (["east"], 13)


def test_a_value_that_is_nearly_a_bid_or_a_card_is_400(api):
    party = api.table(SEATS, rules=ANYONE_BLIND)
    east = party["east"]
    assert {east.status("bid", bid=bid) for bid in (True, 3.5, 3.0, "3", None, 14)} == {400}
    party.bid("blind_nil", 3, 3, 3)
    card = east.state()["myHand"][0]
    assert {east.status("blind-nil-exchange", cards=cards) for cards in ([card, card], [None, None])} == {400}
    party.play_until(playing)
    joker = {"suit": "spades", "rank": "BIG"}
    assert {east.status("play", card=card) for card in (None, "AS", {"suit": [], "rank": {}}, joker)} == {400}


def test_the_partner_may_not_send_first_nor_return_what_it_received(api):
    party = in_exchange(api)
    east, west = party["east"], party["west"]
    assert west.status("blind-nil-exchange", cards=west.state()["myHand"][:2]) == 409
    view = east.move()
    assert (len(view["myHand"]), len(west.state()["myHand"])) == (11, 13)
    assert west.status("blind-nil-exchange", cards=view["passedCards"]) == 400


def test_blind_nil_is_refused_after_a_reveal_which_can_be_repeated(api):
    east = api.table(SEATS, rules=ANYONE_BLIND)["east"]
    assert east.do("reveal-hand") == east.do("reveal-hand")
    assert east.status("bid", bid="blind_nil") == 400


def test_a_blind_bidder_sees_the_hand_at_once(api):
    east = api.table(SEATS, rules=ANYONE_BLIND)["east"]
    assert "myHand" not in east.state()
    view = east.do("bid", bid="blind_nil")
    assert (len(view["myHand"]), view["blindNilEligible"], view["phase"]) == (13, False, "bidding")


def test_only_the_partners_see_the_cards_in_mid_exchange(api):
    party = in_exchange(api)
    sent = party["east"].move()["passedCards"]
    assert party["west"].state()["blindNilExchange"]["cardsFromBlind"] == sent
    seen = json.dumps(party["north"].state())
    assert "cardsFromBlind" not in seen and not any(json.dumps(card) in seen for card in sent)


def test_a_bot_bids_legally_after_its_partner_bids_13(api):
    for preset in ("classic", "partnership"):
        party = api.table(SEATS[:2], SEATS[2:], level="standard", rules={"preset": preset})
        view = party.bid(13, 3)
        assert view["phase"] == "playing" and view["bids"]["west"] in (*range(14), "nil")


def test_a_bot_carries_on_for_a_blind_bidder_who_leaves_before_passing(api):
    party = in_exchange(api)
    party["east"].do("leave")
    assert party["west"].state()["blindNilExchange"]["step"] == "partner_to_blind"
    assert party["west"].move()["currentPlayerSeat"] == "south"


def test_a_bot_carries_on_for_a_long_dropped_player_who_is_kicked(api):
    party = api.table(SEATS[:2], SEATS[2:])
    north, east = party.values()
    east.listen().socket.close()
    eventually(lambda: north.state()["playerNames"]["east"]["standIn"])
    north.do("kick", playerId=east.id)
    assert party.play_until(lambda view: view["completedTricks"])["players"]["east"] == "bot:east"


def test_an_extra_field_on_a_card_is_neither_stored_nor_sent_on(api):
    party = api.table(SEATS)
    party.play_until(playing)
    east, ear = party["east"], party["south"].listen()
    view = east.do("play", card=east.state()["validCards"][0] | {"padding": "Z" * 90_000})
    ear.until("CARD_PLAYED")
    database = open_database(api.server.database)
    with database.engine.connect() as connection:
        stored = connection.scalars(select(schema.changes.c.body).where(schema.changes.c.table_id == east.table)).all()
    database.close()
    assert stored and "ZZZZZZZ" not in str([view, ear.frames, stored])


def test_malformed_json_is_400_and_a_body_over_100_kb_is_413(api):
    for body in (b"{", b"[]", b"null", b"\xff", b'{"username": "\\ud800"}', b"[" * 50_000, b'{"a":' + b"9" * 9000):
        assert api.call("POST", "auth/guest", body)[0] == 400
    assert api.call("POST", "auth/guest", {"username": "Ann", "padding": "x" * 100_000})[0] == 413
    assert api.call("POST", "auth/guest", b'\xef\xbb\xbf{"username": "Ann"}\r\n')[0] == 201


def test_a_blank_or_overlong_name_is_400(api):
    for name in ("", "  ", "\u200b", "x" * 300, "a\0b", "\x1b[2J", "a\u202eb", None):
        assert api.call("POST", "auth/guest", {"username": name})[0] == 400
    ann = api.person()
    assert ann.post("tables", {"name": "x" * 51})[0] == 400
    assert [ann.host(name=name)["name"] for name in ("x" * 50, " ", None)] == ["x" * 50, None, None]
