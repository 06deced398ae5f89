"""Keys at the table and on pages, and what a sheet over the table leaves alone."""

from dataclasses import replace

import pytest

from game.client.table.mode import Mode
from game.coach.hint import hint
from game.engine import Phase, PlaceBid, Rules, Seat
from tests.client.actions import press
from tests.client.positions import a_choice_of_cards, one_suit_each
from tools.gallery.scenes.coach import ask_for_a_hint
from tools.harness.histories import fill_history
from tools.harness.positions import fresh, my_turn, position


def bid_after(rig, partner, rules=None):
    record = fresh(rules)
    record = replace(record, start=replace(record.start, dealer=Seat.SOUTH))
    rig.sit(one_suit_each(record, "west bid 2", f"north bid {partner}", "east bid 3"), Mode.BIDDING)
    return rig.table.panel


def test_a_digit_replaces_a_bid_of_1_that_a_hint_selected(rig, monkeypatch):
    def one(view, names, **budget):
        advice = hint(view, names, **budget)
        return advice._replace(action=PlaceBid(Seat.SOUTH, 1))

    monkeypatch.setattr("game.coach.hint.hint", one)
    panel = bid_after(rig, 4)
    ask_for_a_hint(rig)
    assert panel.chosen == 1
    rig.type("2")
    assert panel.chosen == 2


def test_only_two_digits_typed_together_make_one_bid(rig):
    panel = bid_after(rig, 4)
    rig.press("bid.1")
    rig.type("2")
    assert panel.chosen == 2
    for typed, bid in (("12", 12), ("113", 3), ("14", 4), ("1n0", 0)):
        rig.type(typed)
        assert panel.chosen == bid
    rig.type("1")
    rig.wait(2)
    rig.type("3")
    assert panel.chosen == 3


def test_ten_can_be_typed_where_one_is_not_a_legal_bid(rig):
    panel = bid_after(rig, 1, Rules(min_team_bid=4))
    rig.type("10")
    assert (panel.chosen, rig.ctx.messages.line.words) == (10, "")


def test_a_bid_that_takes_the_team_past_13_has_a_warning_and_stays_legal(rig):
    bid_after(rig, 4)
    ask_for_a_hint(rig)
    rig.press("bid.9")
    assert not any("has only 13" in words for words in rig.words)
    rig.press("bid.10")
    assert "That makes 14, and a hand has only 13 tricks" in rig.words
    rig.press("bid")
    assert rig.session.offline.record().hands[0].actions[3] == PlaceBid(Seat.SOUTH, 10)


@pytest.mark.parametrize("key", ["enter", "space"])
def test_a_key_only_hurries_the_last_trick_however_often_it_is_pressed(rig, key):
    record, seconds = position(lambda s: len(s.tricks) == 12 and my_turn(s)), []
    for hurried in (False, True):
        rig.sit(record)
        began = rig.ctx.clock.now
        while rig.session.mode is not Mode.SCORE_SHEET:
            rig.key(key) if hurried else rig.step()
            assert rig.ctx.stack.screens == [rig.table]
            assert not rig.ctx.stage.piles.raised
            rig.until(lambda: rig.table.playback.busy or rig.session.view.turn in (None, Seat.SOUTH), 0)
        seconds.append(rig.ctx.clock.now - began)
    assert seconds[1] < seconds[0] / 2
    for _ in range(10):
        rig.key(key)
    assert rig.session.mode is Mode.SCORE_SHEET
    rig.wait(0.5)
    rig.key(key)
    rig.until(lambda: rig.session.view.hand_number == 2)


def test_enter_during_the_deal_presses_no_tool(rig):
    rig.sit(fresh())
    table = rig.table
    assert not table.hand.cards
    rig.key("enter")
    assert rig.ctx.stack.screens == [table]


def test_the_keyboard_still_reaches_the_menu_during_a_wait(rig):
    rig.sit(fresh())
    for key in ("tab", "tab", "enter"):
        rig.key(key)
    assert "Paused" in rig.words


@pytest.mark.parametrize(
    "visit",
    [
        ("last-trick", "close"),
        ("menu", "resume"),
        ("menu", "score-sheet", "hand.1", "review", "back", "close", "resume"),
    ],
    ids=["last trick", "menu", "review"],
)
def test_a_hinted_card_is_still_raised_after_a_look_at_another_sheet(rig, visit):
    rig.sit(position(lambda s: my_turn(s) and s.history and s.tricks and len(s.legal_cards()) > 1), Mode.PLAYING)
    card = ask_for_a_hint(rig).hint.action.card
    press(rig, *visit)
    assert rig.ctx.stack.top is rig.table
    assert rig.ctx.stage.piles.raised == {card}
    assert rig.ctx.stage.piles.held(card).highlighted


def test_a_card_that_the_player_raised_outlasts_the_last_trick_but_not_a_pause(rig):
    rig.sit(a_choice_of_cards(), Mode.PLAYING)
    rig.tap(rig.point_of(card := rig.session.view.legal_cards[0]))
    rig.key("l")
    rig.key("l")
    assert rig.ctx.stage.piles.raised == {card}
    press(rig, "menu", "resume")
    assert not rig.ctx.stage.piles.raised


def test_arrows_turn_the_score_sheets_hands(rig):
    rig.sit(position(lambda s: my_turn(s, Phase.PLAYING) and s.hand_number == 3), Mode.PLAYING)
    press(rig, "menu", "score-sheet", "hand.2")
    rig.key("arrow_left")
    assert "Hand 1 of 2" in rig.words


def test_in_a_list_an_arrow_crosses_the_row_and_then_turns_the_page(rig):
    fill_history(rig.ctx.profile, 10)
    rig.ctx.navigator.open_statistics()
    rig.press("tab.games")
    for key, page in (("arrow_right", 2), ("arrow_left", 1)):
        rig.key(key)
        assert f"Page {page} of 2" in rig.words
    while rig.ctx.stack.focus != "game.1":
        rig.key("tab")
    rig.key("arrow_right")
    assert rig.ctx.stack.focus == "game.2"
    rig.key("arrow_right")
    assert "Page 2 of 2" in rig.words
