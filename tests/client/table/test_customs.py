"""Solo and the table customs in a real window."""

from dataclasses import replace
from itertools import cycle

import pytest

from game.client.table.mode import Mode
from game.client.table.screen import TableScreen
from game.engine import NIL, CallBlind, Phase, PlaceBid, Reveal, Rules, Seat, Team, replay, view_for
from game.tables.claim import claim_line
from game.text.numbers import number
from tests.client.actions import press
from tests.client.table.test_session import Feed
from tests.client.table.test_whole_game import double_tap, pick, play_out
from tests.client.test_every_screen import faults
from tools.gallery.scenes.coach import ask_for_a_hint
from tools.gallery.scenes.customs import COOKOUT, SOLO, solo_game, trailing_cookout
from tools.harness.histories import played_on
from tools.harness.positions import fresh, my_turn, position

SOUTH = Seat.SOUTH


def actions(rig):
    return rig.session.offline.record().hands[-1].actions


def test_solo_is_played_to_its_end_and_ranks_four_players(fingers):
    rig = fingers(speed="instant")
    rig.sit(fresh(replace(SOLO, target=60)))
    play_out(rig, cycle([double_tap]))
    state = replay(rig.session.offline.record())
    scores = [number(score) for score in sorted(state.scores.values(), reverse=True)]
    assert len(scores) == 4
    assert [word for word in rig.words if word in scores] == scores
    assert state.scores[state.winner] >= 60


def test_cookout_is_played_to_its_end_from_a_hand_with_no_bids(fingers):
    rig = fingers(speed="instant")
    rig.sit(fresh(replace(COOKOUT, target=120)))
    play_out(rig, cycle([double_tap]))
    first, *later = rig.session.view.history
    assert not first.bids
    assert later
    assert all(len(hand.bids) == 4 for hand in later)


def test_the_blind_call_is_offered_out_of_turn_with_a_hint_and_its_bids_are_placed_for_the_player(fingers):
    rig = fingers(speed="instant")
    rig.sit(trailing_cookout(), Mode.BLIND_CHOICE)
    assert not rig.session.view.my_turn
    assert ask_for_a_hint(rig).hint.action in (Reveal(SOUTH), CallBlind(SOUTH))
    rig.press("blind-call")
    assert not actions(rig)
    rig.press("bid-blind-call")
    rig.reach(Mode.PLAYING, Mode.BIDDING)
    view = rig.session.view
    assert (view.blind_calls, view.contracts[Team.NS], view.phase) == ((Team.NS,), 6, Phase.PLAYING)
    assert not rig.ctx.stack.targets["undo"].enabled


def test_an_opponents_bid_leaves_the_blind_calls_confirmation_open(rig):
    record = trailing_cookout()
    rig.sit(replace(record, start=replace(record.start, dealer=SOUTH)))
    table = rig.session.offline
    advance, table.advance = table.advance, lambda shown: None  # holds the bots, as slow people would
    advance(None)
    rig.press("blind-call")
    advance(table.view())
    rig.until(lambda: rig.session.view.bids and not rig.table.busy)
    rig.press("bid-blind-call")
    assert actions(rig)[1] == CallBlind(SOUTH)


def test_dont_ask_again_looks_out_of_turn_so_that_a_held_partner_bids(fingers):
    rig = fingers(speed="instant")
    rig.sit(trailing_cookout())
    rig.session.stop_offering_blind()
    rig.reach(Mode.BIDDING)
    assert actions(rig)[0] == Reveal(SOUTH)
    assert Seat.NORTH in rig.session.view.bids


def test_an_ordinary_nil_passes_its_own_number_of_cards(fingers):
    rig = fingers(speed="instant")
    start = position(lambda s: my_turn(s, Phase.BIDDING), fresh(Rules(nil_pass=3)))
    rig.sit(start.then(PlaceBid(SOUTH, NIL)), Mode.PASSING)
    assert len(ask_for_a_hint(rig).hint.action.cards) == 3
    rig.session.lower_cards()
    given = rig.table.hand.cards[:3]
    pick(rig, rig.table.hand.cards[:4])
    assert "Pass only 3" in rig.ctx.messages.line.words
    rig.press("pass")
    rig.reach(Mode.PLAYING)
    assert len(rig.table.hand.cards) == 13
    assert not set(given) & set(rig.table.hand.cards)


@pytest.mark.parametrize("rules", [SOLO, COOKOUT], ids=["solo", "cookout"])
def test_a_hint_undo_and_a_claim_work_in_the_first_hand(fingers, rules):
    def claimable(state):
        return my_turn(state) and len(state.tricks) == 10 and claim_line(view_for(state, SOUTH))

    rig = fingers(speed="instant")
    rig.sit(position(claimable, fresh(replace(rules, hand_limit=1))), Mode.PLAYING)
    before = rig.session.view
    rig.play(ask_for_a_hint(rig).hint.action.card)
    rig.until(lambda: rig.session.mode is Mode.PLAYING and rig.session.view != before)
    press(rig, "undo")
    rig.until(lambda: rig.session.view == before)
    rig.press("claim")
    rig.reach(Mode.SCORE_SHEET)
    assert rig.session.view.history[-1].tricks_won[SOUTH] == before.tricks_won[SOUTH] + 3


@pytest.mark.parametrize("game", ["solo", "cookout"])
def test_the_big_screen_has_room_for_four_sides_and_for_sets(rig, game):
    feed = Feed(solo_game() if game == "solo" else played_on(trailing_cookout(), hands=1))
    feed.send(40)
    feed.arrived = [replace(feed.arrived[-1], events=())]
    rig.ctx.show(TableScreen(rig.ctx, feed, four_faces=True))
    rig.settle()
    assert rig.words.count("Ada" if game == "solo" else "1 set") == 2
    assert not list(faults(rig))
