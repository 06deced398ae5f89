"""Phones at the 3D client's table."""

import pytest

from game.client.table.mode import Mode
from game.engine import BLIND_NIL, Phase, Rules, Seat
from game.text.numbers import number
from tests.browser.chromium import chromium_or_skip
from tools.gallery.scenes.online import at_table, begin, in_waiting_room, remote
from tools.harness.friends import shared_server, standard_choice
from tools.harness.page_player import PagePlayer, play_until


@pytest.mark.browser
def test_two_phones_the_window_and_a_bot_play_a_game_with_a_blind_nil_and_its_exchange(fingers):
    url = shared_server()
    with (
        chromium_or_skip() as browser,
        PagePlayer(browser, url, (390, 844)) as bea,
        PagePlayer(browser, url, (844, 390)) as carlos,
    ):
        rig = fingers(speed="instant")
        rig.ctx.change_settings(rules=Rules(hand_limit=1, blind_nil_behind=0))
        begin(rig, url=url)
        rig.press("set-a-table")
        rig.press("open-the-table")
        rig.until(lambda: in_waiting_room(rig))
        rig.press("seat.south")
        rig.press("bot.standard")
        rig.until(lambda: Seat.SOUTH in remote(rig).room.seats)
        bea.arrive("Bea", remote(rig).room.code, 2)
        carlos.arrive("Carlos", remote(rig).room.code, 5)
        rig.until(lambda: at_table(rig))
        session = rig.session

        def window():
            rig.step(0.25)
            if session.mode is Mode.SCORE_SHEET:
                rig.press("go-on")
            elif session.mode.asks_for_move:
                session.submit(standard_choice(session.view))

        def blind():
            if bea.asks == "blind":
                assert bea.hand == []
                bea.press("blind-nil", "bid-blind-nil")

        play_until(lambda: bea.asks == "pass", [window, blind, lambda: carlos.move(but="pass")])
        hands = bea.hand, carlos.hand
        bea.move()
        carlos.play_to("pass", window)
        carlos.move()
        play_until(lambda: session.view.phase is Phase.PLAYING and len(bea.hand) == 13, [lambda: rig.step(0.25)])
        assert set(bea.hand) == {*hands[0][2:], *hands[1][:2]}

        def over():
            return session.mode is Mode.GAME_OVER and bea.asks == carlos.asks == "end"

        play_until(over, [window, bea.move, carlos.move])
        assert BLIND_NIL in session.view.history[0].bids.values()
        theirs_first = [number(score) for score in reversed(session.view.scores.values())]
        for phone in (bea, carlos):
            assert phone.page.locator(".finisher > b").all_inner_texts() == theirs_first
            assert phone.problems == []
