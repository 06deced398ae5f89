"""Solo and Cookout on the page, by touch."""

from dataclasses import replace

import pytest

from game.engine import NAMED_GAMES, Seat
from game.text.numbers import number
from tools.harness.friends import Friend, shared_server

pytestmark = pytest.mark.browser


def test_solo_is_played_to_an_end_that_ranks_four_players_and_cannot_be_conceded(new_phone):
    with Friend(shared_server(), "Bea").host(replace(NAMED_GAMES["Solo"], hand_limit=1)) as bea:
        bea.add_bots(Seat.EAST, Seat.WEST)
        phone = new_phone()
        phone.arrive("Ann", bea.code)
        phone.play_to("bid", bea.play)
        phone.press("menu")
        assert (phone.control("leave").count(), phone.control("concede").count()) == (1, 0)
        phone.press("close")
        phone.play_to("end", bea.play)
        view = bea.hear()
        scores = [number(score) for score in sorted(view.scores.values(), reverse=True)]
        assert phone.page.locator(".finisher > b").all_inner_texts() == scores
        assert phone.page.locator(".scoreboard .score").all_inner_texts() == scores
        name = bea.table.room.seats[view.winner].name
        assert phone.page.locator("h2.title").inner_text() == ("You win!" if name == "Ann" else f"{name} wins")


def test_cookout_is_played_to_its_end_after_a_blind_call_whose_bid_is_placed_for_the_player(new_phone):
    rules = replace(NAMED_GAMES["Cookout"], first_hand_bids_itself=False, blind_bid_behind=0, hand_limit=1)
    with Friend(shared_server(), "Bea").host(rules) as bea:
        bea.add_bots(Seat.EAST, Seat.WEST)
        phone = new_phone(None, (844, 390))
        phone.arrive("Ann", bea.code)
        phone.play_to("blind")
        assert phone.hand == []
        phone.press("blind-call", "call-blind")
        phone.play_to("sheet", bea.play)
        assert {"You call blind 6, for double points", "You bid 6"} <= set(phone.heard)
        assert "Doubled for calling blind" in phone.control("sheet.ns").inner_text()
        phone.play_to("end", bea.play)
        assert phone.page.locator(".finisher > b").all_inner_texts() == [*map(number, bea.hear().scores.values())]
