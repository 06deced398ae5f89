"""Whole games in a real window, by real pointer events."""

import math
from itertools import cycle
from random import Random

import pytest

from game.bots import make_bot
from game.client.layout.metrics import Point
from game.client.table.mode import Mode
from game.engine import BLIND_NIL, NAMED_GAMES, PassCards, Phase, Rules, Seat, replay
from tests.client.actions import ASKING, drag, south_plays
from tools.harness.positions import fresh, my_turn, position

SOUTH = Seat.SOUTH


def double_tap(rig, card):
    rig.tap(rig.point_of(card))
    rig.tap(rig.point_of(card))


def tap_then_tap(rig, card):
    rig.tap(rig.point_of(card))
    rig.wait(0.8)
    assert rig.ctx.stage.piles.raised == {card}
    assert rig.session.mode is Mode.PLAYING
    rig.tap(rig.point_of(card))


def play_out(rig, ways):
    """Plays as the standard bot would, and checks that each gesture plays the card that was meant."""
    bot, made = make_bot("standard", 1), 0
    while True:
        rig.reach(*ASKING)
        session = rig.session
        if session.mode is Mode.GAME_OVER:
            return made
        if session.mode is Mode.SCORE_SHEET:
            rig.press("go-on")
        elif session.mode is Mode.BLIND_CHOICE:
            rig.press("see-cards")
        elif session.mode is Mode.BIDDING:
            rig.press(f"bid.{bot.act(session.view).bid}")
            rig.press("bid")
        elif session.mode is Mode.PASSING:
            pick(rig, bot.act(session.view).cards)
            rig.press("pass")
        else:
            card, before = bot.act(session.view).card, south_plays(rig)
            rig.step(0.5)
            next(ways)(rig, card)
            assert south_plays(rig)[len(before)] == card
            made += 1


def pick(rig, cards):
    for card in cards:
        rig.step(0.5)
        rig.tap(rig.point_of(card))


def test_a_whole_game_is_played_with_each_of_the_three_gestures(fingers):
    rig = fingers(speed="fast")
    rig.sit(fresh())
    assert play_out(rig, cycle([double_tap, tap_then_tap, drag])) >= 36
    record = rig.session.offline.record()
    assert max(replay(record).scores.values()) >= 250
    people = rig.session.table.players()
    rig.press("play-again")
    rig.reach(Mode.BIDDING)
    assert (rig.session.view.hand_number, rig.session.view.rules, rig.session.table.players()) == (
        1,
        record.rules,
        people,
    )


@pytest.mark.parametrize(("size", "phone"), [((800, 360), True), ((2400, 1080), True)])
def test_a_touchscreens_wobbling_taps_play_the_card_first_touched(fingers, size, phone):
    rig, random = fingers(size=size, phone=phone, speed="fast"), Random(8)

    def wobble(point):
        angle = random.uniform(0, math.tau)
        return Point(point.x + 8 * math.cos(angle), point.y + 8 * math.sin(angle))

    def wobbling_double_tap(rig, card):
        # Right by the edge of the strip, where 8 dp reaches the next card.
        first = Point(rig.point_of(card).x + random.choice((-18, 18)), rig.point_of(card).y + 10)
        for press in (first, wobble(first)):
            rig.down(press)
            rig.move(end := wobble(press))
            rig.up(end)

    rig.sit(fresh(Rules(hand_limit=2), seed=4))
    assert play_out(rig, cycle([wobbling_double_tap])) == 24


@pytest.mark.parametrize("game", ["Joker-Joker-Deuce-Deuce", "Suicide", "Mirror"])
def test_a_hand_of_a_named_game_is_played_through_the_window(fingers, game):
    rig = fingers(speed="instant")
    rig.sit(fresh(NAMED_GAMES[game].with_options({"hand_limit": 1})))
    assert play_out(rig, cycle([double_tap])) == 12


def test_blind_nil_is_confirmed_and_its_cards_are_exchanged(rig):
    rig.sit(position(lambda state: my_turn(state, Phase.BIDDING), fresh(scores=(0, 120))), Mode.BLIND_CHOICE)
    assert rig.table.hand.cards == []
    rig.press("blind-nil")
    assert SOUTH not in rig.session.table.view().bids
    rig.press("bid-blind-nil")
    rig.reach(Mode.PASSING)
    dealt = rig.table.hand.cards
    pick(rig, dealt[:1])
    rig.press("pass")
    assert rig.session.mode is Mode.PASSING
    pick(rig, [dealt[1], dealt[5]])
    assert rig.ctx.stage.piles.raised == set(dealt[:2])
    rig.press("pass")
    rig.until(lambda: rig.session.view.phase is Phase.PLAYING)
    view = rig.session.view
    assert view.bids[SOUTH] == BLIND_NIL
    assert set(rig.table.hand.cards) == set(dealt[2:]) | set(view.received) == set(view.hand)
    assert {sprite.card for sprite in rig.ctx.stage.piles.own if sprite.highlighted} == set(view.received)
    rig.reach(Mode.PLAYING)
    assert not any(sprite.highlighted for sprite in rig.ctx.stage.piles.own)


def test_the_blind_bidders_partner_sees_two_cards_and_returns_two_others(rig):
    def returning(state):
        return my_turn(state, Phase.EXCHANGE) and state.exchange.returning

    rig.sit(position(returning, fresh(scores=(-40, 230))), Mode.PASSING)
    offered, back = rig.session.view.exchange.offered, rig.table.hand.cards[-2:]
    assert [sprite.card for sprite in rig.ctx.stage.piles.offered] == list(offered)
    pick(rig, back)
    rig.press("pass")
    rig.until(lambda: set(offered) <= set(rig.table.hand.cards))
    assert PassCards(SOUTH, rig.session.view.rules.sort(back)) in rig.session.offline.record().hands[-1].actions


def test_dont_ask_again_turns_the_cards_up_for_the_rest_of_the_game(fingers):
    rig = fingers(speed="instant")
    rig.sit(fresh(Rules(target=2000), scores=(0, 900)), Mode.BLIND_CHOICE)
    rig.press("never-blind")
    rig.press("see-cards")
    rig.reach(Mode.BIDDING)
    rig.session.offline.finish_hand()
    rig.press("go-on")
    rig.reach(Mode.BIDDING, Mode.BLIND_CHOICE)
    assert (rig.session.mode, rig.session.view.hand_number) == (Mode.BIDDING, 2)
