"""Choosing one move in a position, and playing moves out."""

import pytest

from game.client.layout.metrics import Point
from game.client.review.position import PositionScreen
from game.coach.hands import hand_steps
from game.engine import BLIND_NIL, PassCards, Phase, PlaceBid, PlayCard, Reveal, Seat, replay
from game.profile.setup import Setup
from game.tables.local import seated
from tests.client.test_every_screen import faults
from tools.harness.histories import reckless_hand
from tools.harness.positions import fresh, my_turn, position
from tools.harness.reviews import point_of

SOUTH = Seat.SOUTH


class Question(PositionScreen):
    answer = None

    def chosen(self, action):
        self.answer = action


def ask(rig, record):
    screen = Question(rig.ctx, SOUTH, seated(Setup.of(record)))
    screen.ask(replay(record))
    rig.ctx.show(screen)
    rig.settle()
    assert list(faults(rig)) == []
    return screen


def known_cards(rig):
    return {sprite.card for sprite in rig.ctx.stage.deck.sprites if sprite.visible and sprite.card}


def following():
    return position(lambda s: my_turn(s) and s.plays and 1 < len(s.legal_cards()) < len(s.hands[SOUTH]))


def blind_nil_offered():
    return position(lambda s: my_turn(s, Phase.BIDDING) and SOUTH in s.face_down, fresh(scores=(-40, 230)))


def test_a_question_shows_only_what_the_player_could_see_until_the_hands_are_turned_up(rig):
    screen = ask(rig, following())
    state = screen.shown.state
    assert known_cards(rig) == {*state.hands[SOUTH], *(card for _, card in state.plays)}
    screen.show(state)
    assert known_cards(rig) >= {card for hand in state.hands.values() for card in hand}


def test_a_card_is_chosen_by_a_second_tap_and_an_illegal_one_is_refused(rig):
    screen = ask(rig, following())
    legal = screen.chooser.view.legal_cards
    illegal = next(card for card in screen.chooser.cards if card not in legal)
    rig.tap(point_of(screen, illegal))
    assert rig.ctx.messages.line.words == screen.chooser.view.play_refusal(illegal)
    rig.wait(0.5)
    rig.tap(point_of(screen, legal[1]))
    assert screen.answer is None
    rig.tap(point_of(screen, legal[1]))
    assert screen.answer == PlayCard(SOUTH, legal[1])


def test_a_card_is_chosen_by_dragging_it_up_or_by_keys(rig):
    screen = ask(rig, following())
    legal = [card for card in screen.chooser.cards if card in screen.chooser.view.legal_cards]
    rig.down(start := point_of(screen, legal[0]))
    rig.move(end := Point(start.x, start.y - 120))
    rig.up(end)
    assert screen.answer == PlayCard(SOUTH, legal[0])
    screen.ask(screen.shown.state)
    rig.step()
    for key in ("arrow_right", "arrow_right", "enter"):
        rig.key(key)
    assert screen.answer == PlayCard(SOUTH, legal[1])


def test_a_bid_is_picked_and_then_confirmed(rig):
    screen = ask(rig, position(lambda s: my_turn(s, Phase.BIDDING)))
    rig.press("bid.4")
    assert screen.answer is None
    rig.press("bid")
    assert screen.answer == PlaceBid(SOUTH, 4)


@pytest.mark.parametrize(("id", "move"), [("see-cards", Reveal(SOUTH)), ("blind-nil", PlaceBid(SOUTH, BLIND_NIL))])
def test_the_choice_to_look_is_made_with_the_cards_face_down(rig, id, move):
    screen = ask(rig, blind_nil_offered())
    assert known_cards(rig) == set()
    rig.press(id)
    assert screen.answer == move


def test_only_as_many_cards_as_the_exchange_takes_can_be_passed(rig):
    screen = ask(rig, position(lambda s: my_turn(s, Phase.EXCHANGE), fresh(scores=(-40, 230))))
    picks = screen.chooser.cards[::4][:3]
    for card in picks:
        rig.tap(point_of(screen, card))
    rig.press("pass")
    assert screen.answer == PassCards(SOUTH, screen.shown.state.rules.sort(picks[:2]))


def test_moves_are_played_out_in_order_with_cards_in_flight(rig):
    screen, steps = ask(rig, following()), hand_steps(reckless_hand(), 1)[-6:]
    screen.play_out(steps[0].before, [step.action for step in steps])
    rig.until(lambda: screen.cards.sprites[steps[0].action.card].flying)
    rig.until(lambda: not screen.playing_out, 0.3)
    assert screen.shown.state == steps[-1].after
