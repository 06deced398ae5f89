"""Whole games on the page. One with the 3D client is in tests/client/online/test_phones.py."""

import re

import pytest
from playwright.sync_api import expect

from game.engine import Rules, Seat
from game.text.numbers import number
from tools.harness.friends import Friend, shared_server
from tools.harness.page_player import play_until
from tools.harness.relay import Relay
from tools.harness.server import Server

NORTH, EAST, SOUTH, WEST = Seat.NORTH, Seat.EAST, Seat.SOUTH, Seat.WEST
pytestmark = pytest.mark.browser
PATIENCE = {"timeout": 60_000}


def check_the_end(phone, partner):
    view = partner.hear()
    assert phone.page.locator(".finisher > b").all_inner_texts() == [number(score) for score in view.scores.values()]
    assert (phone.page.locator("h2.title").inner_text() == "You win!") == (view.winner == "ns")


def test_a_game_with_jokers_is_played_by_drags_and_an_illegal_card_is_explained(new_phone):
    with Friend(shared_server(), "Bea").host(Rules(deck="jokers", hand_limit=1)) as bea:
        bea.add_bots(EAST, WEST)
        phone, refused = new_phone(None, (844, 390)), []
        phone.arrive("Ann", bea.code)
        assert phone.page.evaluate("isSecureContext") is False

        def drag():
            if (asked := phone.asks) != "card":
                return asked and phone.move(but="card")
            hand = phone.hand
            if not refused and phone.page.locator(".dimmed").count():
                phone.drag(phone.centre(".dimmed button"), (422, 120), 2)
                refused.append(phone.page.locator("#toast").inner_text())
                assert phone.hand == hand
            phone.drag(phone.centre("[data-playable]"), (422, 120), 2)
            assert len(phone.hand) == len(hand) - 1

        play_until(lambda: phone.asks == "end", [drag, bea.play])
        check_the_end(phone, bea)
        assert re.fullmatch("You must follow .*|You may not lead spades until they are broken", refused[0])
        played = {line.partition(" played the ")[2] for line in phone.heard}
        assert {card.name for card in bea.hear().rules.cards} <= played >= {"big joker", "little joker"}


def test_a_drop_a_reload_and_a_restart_in_mid_trick_each_return_to_the_same_seat(new_phone, tmp_path):
    with (
        Server(f"sqlite:///{tmp_path}/server.db", tmp_path / "log") as server,
        Relay(server.url) as wifi,
        Relay(server.url) as cable,
        Friend(cable.url, "Bea").host(Rules(hand_limit=1)) as bea,
    ):
        bea.add_bots(EAST, WEST)
        phone = new_phone(wifi.url)
        phone.arrive("Ann", bea.code)
        phone.play_to("bid", bea.play)
        play_until(lambda: bea.hear().legal_cards, [phone.move, lambda: bea.hear().legal_bids and bea.play()])
        wifi.go_down()
        expect(phone.page.locator("#link-state")).to_contain_text("Reconnecting", **PATIENCE)
        play_until(lambda: bea.hear().turn is SOUTH, [bea.play])
        wifi.come_up()
        phone.play_to("card")
        hand, trick = phone.hand, phone.trick
        assert [line.partition(": ")[2] for line in trick] == [play.card.name for play in bea.hear().plays]

        phone.page.reload()
        phone.play_to("card")
        assert (phone.hand, phone.trick) == (hand, trick)

        server.kill()
        phone.page.wait_for_selector("body[data-link=lost]")
        server.launch()
        wifi.aim(server.wait_until_listening().url)
        cable.aim(server.url)
        phone.page.wait_for_selector("body[data-link=connected]")
        assert (phone.hand, phone.trick) == (hand, trick)

        phone.play_to("end", bea.play)
        check_the_end(phone, bea)
        session = phone.page.evaluate("JSON.parse(localStorage.spades).session.sessionId")
        assert session not in phone.page.url + phone.page.content() + server.log.read_text()


def test_the_keyboard_alone_plays_a_game_with_a_blind_nil_and_the_live_region_tells_it(new_phone):
    with Friend(shared_server(), "Bea").host(Rules(hand_limit=1, blind_nil_behind=0)) as bea:
        bea.add_bots(EAST, WEST)
        desk = new_phone(None, (1280, 800), has_touch=False, is_mobile=False)
        keyboard = desk.page.keyboard

        def enter_on(id):
            for _ in range(40):
                if desk.page.evaluate("document.activeElement.dataset.id") == id:
                    return keyboard.press("Enter")
                keyboard.press("Tab")
            raise AssertionError(f"Tab never reaches {id}")

        def take_turn():
            match desk.asks:
                case "blind":
                    enter_on("blind-nil")
                    enter_on("bid-blind-nil")
                case "bid":
                    keyboard.press("3")
                    keyboard.press("Enter")
                case "pass":
                    for key in ("Enter", "ArrowRight", "Enter"):
                        keyboard.press(key)
                    enter_on("pass")
                case "card":
                    keyboard.press("ArrowRight")
                    keyboard.press("Enter")
                case "sheet":
                    keyboard.press("Enter")

        desk.open(f"/join/{bea.code}")
        desk.reach("name")
        enter_on("name")
        keyboard.type("Ann\n")
        play_until(lambda: desk.asks == "end", [take_turn, bea.play])
        check_the_end(desk, bea)
        heard, hands = desk.heard, len(bea.hear().history)
        assert "You bid blind nil" in heard
        assert sum(line.startswith("You played the ") for line in heard) == 13 * hands
        assert sum(line.endswith(" won the trick") for line in heard) == 13 * hands
