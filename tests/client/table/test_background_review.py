"""A game's decisions are judged while it is played."""

import pytest

from game.bots import make_bot
from game.client.shell.frames import AMBIENT_SECONDS
from game.client.table.features.background_review import as_played_by
from game.client.table.mode import Mode
from game.coach import review as reviewing
from game.coach.hands import names_in
from game.engine import PlayCard, Rules, Seat
from tools.gallery.scenes.online import at_table, take_seat
from tools.harness.friends import Friend, shared_server
from tools.harness.positions import fresh, my_turn, position
from tools.harness.reviews import stored_review

PLAYOUTS = 12
ONE_HAND = Rules(hand_limit=1)


@pytest.fixture
def rig(fingers):
    rig = fingers(speed="instant")
    rig.ctx.reviews.follows_play, rig.ctx.reviews.playouts = True, PLAYOUTS
    return rig


@pytest.fixture
def judged(monkeypatch):
    """Each move that is judged."""
    moves, judge = [], reviewing.judge

    def counted(view, played, *rest):
        found = judge(view, played, *rest)
        moves.append(played)
        return found

    monkeypatch.setattr(reviewing, "judge", counted)
    return moves


def play_to_the_last_trick(rig, meanwhile=lambda: None):
    """Play on, letting the review catch up before each move."""

    def asked():
        meanwhile()
        rig.ctx.frames.wake(rig.ctx.clock.now)
        return rig.ctx.reviews.idle and (rig.session.mode.asks_for_move or rig.session.view.history)

    while rig.until(asked) or not rig.session.view.history:
        rig.session.submit(make_bot("standard").act(rig.session.view))


def late_position():
    return position(lambda s: my_turn(s) and len(s.tricks) == 9 and len(s.legal_cards()) > 2, fresh(ONE_HAND))


def test_a_resumed_game_with_an_undo_is_stored_as_it_was_finally_played(rig, judged):
    rig.sit(late_position(), Mode.PLAYING)
    usual = make_bot("standard").act(rig.session.view)
    undone = PlayCard(Seat.SOUTH, next(card for card in rig.session.view.legal_cards if card != usual.card))
    rig.session.submit(undone)
    rig.until(lambda: undone in judged and rig.session.mode is Mode.PLAYING)
    rig.press("undo")
    play_to_the_last_trick(rig)
    rig.until(rig.ctx.profile.reviews.totals)
    (game,) = rig.ctx.profile.history.games()
    stored, record, count = stored_review(rig.ctx.profile, game.key), rig.session.table.record(), len(judged)
    assert count == stored.decisions + 1
    assert stored == reviewing.review(record, names=names_in(record), playouts=PLAYOUTS)


def test_nothing_is_judged_at_a_table_that_has_settled_until_it_is_touched(rig, judged):
    rig.sit(late_position(), Mode.PLAYING)
    rig.until(lambda: rig.ctx.reviews.idle)
    rig.step(AMBIENT_SECONDS + 1)
    view, before = rig.session.view, len(judged)
    rig.ctx.reviews.decided(view, PlayCard(Seat.SOUTH, view.legal_cards[0]))
    turns = iter(range(30))
    rig.until(lambda: next(turns, None) is None)
    assert len(judged) == before
    rig.tap(rig.point_of(view.legal_cards[0]))
    rig.until(lambda: len(judged) > before)


def test_an_online_hand_is_judged_move_by_move_and_stored_with_its_game(rig, judged):
    with Friend(shared_server(), "Bea").host(ONE_HAND, 2) as bea:
        take_seat(rig, shared_server(), bea)
        bea.add_bots(Seat.EAST, Seat.WEST)
        rig.until(lambda: bea.play() and at_table(rig))
        before_the_end = []
        play_to_the_last_trick(rig, lambda: bea.play().history or before_the_end.append(len(judged)))
        if not rig.session.view.winner:
            bea.post("concede")
        rig.until(rig.ctx.profile.reviews.totals)
        (game,) = rig.ctx.profile.history.games()
        stored = stored_review(rig.ctx.profile, game.key)
        assert stored.decisions == len(judged) >= before_the_end[-1] >= len(judged) - 1
        assert rig.ctx.reviews.open(as_played_by(rig.session.table.record(), Seat.SOUTH)).review == stored
