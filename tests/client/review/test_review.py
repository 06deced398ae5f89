"""The review on the table, and the practice that it leads to."""

import threading

import pytest

from game.client.layout.metrics import Point
from game.client.review.screen import ReviewScreen
from game.client.review.timeline import TIMELINE
from game.client.table.mode import Mode
from game.coach.par import hand_par
from game.coach.review import review as whole_review
from game.engine import BLIND_NIL, NAMED_GAMES, PassCards, PlayCard, Seat
from game.jobs import Cancelled
from game.profile.setup import Setup
from game.tables.local import seated
from game.text.events import advice
from tests.client.test_every_screen import faults
from tools.harness.histories import played_on, reckless_hand
from tools.harness.positions import fresh, position

SOUTH = Seat.SOUTH


def open_review(rig, record=None, playouts=200):
    record = record or reckless_hand()
    rig.ctx.stack.push(review := ReviewScreen(rig.ctx, record, 1, seated(Setup.of(record)), playouts))
    rig.settle()
    return review


def in_view(rig):
    return sorted(str(sprite.card) for sprite in rig.ctx.stage.deck.sprites if sprite.visible)


def from_the_sheet(rig):
    rig.sit(reckless_hand(), Mode.SCORE_SHEET)
    rig.press("review")
    review = rig.ctx.stack.top
    review.analysis.cancel()
    rig.settle()
    return review


def test_a_score_sheet_opens_all_four_hands_and_gets_its_table_back(rig):
    from_the_sheet(rig)
    assert in_view(rig) == sorted(map(str, reckless_hand().rules.cards))
    rig.press("back")
    assert rig.ctx.stack.top is rig.table
    assert in_view(rig) == []
    assert not rig.ctx.stage.avatars.present
    rig.press("go-on")
    rig.until(lambda: len(rig.ctx.stage.piles.own) == 13 and len(in_view(rig)) == 52)
    assert rig.ctx.stage.avatars.present


def test_buttons_keys_and_the_timeline_step_through_the_hand(rig):
    review = from_the_sheet(rig)
    review.go(0)
    rig.press("step-on")
    assert review.at == 1
    rig.key("arrow_right")
    rig.key("arrow_right")
    rig.press("step-back")
    assert review.at == 2
    track = rig.ctx.stack.targets[TIMELINE].rect
    rig.down(Point(track.x + 30, track.bottom - 8))
    rig.move(end := Point(track.right + 20, track.bottom - 8))
    rig.up(end)
    rig.settle()
    rig.step()
    assert review.at == len(review.steps) - 1
    assert in_view(rig) == sorted(str(card) for _, card in review.steps[-1].after.tricks[-1].plays)
    rig.tap(Point(track.x + 2, track.bottom - 8))
    rig.settle()
    assert len(in_view(rig)) == 52


def test_each_costly_decision_shows_its_price_the_better_choice_and_the_reason(rig):
    review = open_review(rig)
    rig.until(lambda: review.analysis.result)
    assert any(isinstance(mistake.better, PlayCard) for mistake in review.mistakes)
    for mistake in review.mistakes:
        rig.settle()
        assert review.steps[review.at].action == mistake.played
        words = " ".join(rig.words)
        assert f"Cost about {mistake.cost} points" in words
        assert advice(mistake.better) in words
        assert mistake.reason in words
        lit = {card for card, sprite in review.cards.sprites.items() if sprite.highlighted}
        assert not isinstance(mistake.better, PlayCard) or lit == {mistake.better.card}
        rig.press("next-mistake")
    cheapest = review.mistakes[-1]
    pins = [label.rect for label in rig.ctx.stack.ui.labels if label.text == f"−{cheapest.cost}"]
    rig.tap(next(pin for pin in pins if pin.overlaps(rig.ctx.stack.targets[TIMELINE].rect)).centre)
    assert review.mistake.cost == cheapest.cost


def test_par_stands_beside_the_score(rig):
    review = open_review(rig, playouts=20)
    rig.until(lambda: review.par.result)
    rig.step()
    assert hand_par(reckless_hand(), 1).verdict in " ".join(rig.words)


def test_leaving_stops_the_analysis(rig, monkeypatch):
    left, stopped = threading.Event(), threading.Event()

    def held_up(*what, **how):
        left.wait(60)
        with pytest.raises(Cancelled):
            whole_review(*what, **how)
        stopped.set()

    monkeypatch.setattr("game.client.review.screen.review", held_up)
    open_review(rig)
    assert "Weighing your decisions…" in rig.words
    rig.key("escape")
    left.set()
    rig.until(stopped.is_set)


def test_trying_again_takes_the_card_back_and_leaves_the_real_game_alone(fingers):
    rig = fingers(speed="instant")
    review = from_the_sheet(rig)
    real, save = rig.table, rig.ctx.profile.load_game()
    at = max(n for n, step in enumerate(review.steps[:-8]) if getattr(step.action, "seat", None) is SOUTH)
    review.go(at)
    rig.press("try-again-from-here")
    rig.reach(Mode.PLAYING)
    assert rig.table is not real
    assert set(rig.table.hand.cards) == set(review.steps[at].before.hands[SOUTH])
    while rig.session.mode is Mode.PLAYING:
        rig.play(rig.session.view.legal_cards[-1])
        rig.reach(Mode.PLAYING, Mode.SCORE_SHEET)
    rig.press("once-more")
    rig.reach(Mode.PLAYING)
    assert len(rig.table.hand.cards) == 3
    rig.press("review")
    rig.settle()
    assert (rig.ctx.stack.top, review.at) == (review, at)
    assert "None" not in in_view(rig)
    rig.press("back")
    assert rig.ctx.stack.top is real
    assert rig.ctx.profile.load_game() == real.session.table.record() == save
    assert rig.ctx.profile.history.games() == []


def test_the_cards_survive_a_resize_and_go_back_to_the_title(rig):
    rig.ctx.navigator.go_home()
    rig.step()
    titles = in_view(rig)
    assert len(titles) == 10
    open_review(rig, playouts=20).go(0)
    rig.resize(1024, 768)
    rig.settle()
    assert len(set(in_view(rig))) == 52
    rig.press("try-again-from-here")
    rig.resize(800, 360)
    assert len(rig.table.hand.cards) == 13
    rig.key("escape")
    rig.key("escape")
    assert in_view(rig) == titles


def blind_nil():
    start = fresh(scores=(-40, 230))
    return position(lambda s: s.hand_number == 1 and s.exchange and BLIND_NIL in s.bids.values(), start)


@pytest.mark.parametrize("start", [blind_nil, lambda: fresh(NAMED_GAMES["Joker-Joker-Deuce-Deuce"])])
def test_every_step_of_a_hand_shows_each_unplayed_card_and_fits_a_phone(fingers, start):
    rig = fingers(speed="instant")
    review = open_review(rig, played_on(start(), hands=1, own="random"), playouts=40)
    rig.until(lambda: review.analysis.result and review.par.result)
    for at, step in enumerate(review.steps):
        review.go(at)
        rig.step()
        assert list(faults(rig)) == []
        cards = [card for hand in step.after.hands.values() for card in hand]
        cards += step.action.cards if isinstance(step.action, PassCards) else ()
        assert set(map(str, cards)) <= set(in_view(rig))
