"""Scenes of a local game, from the deal to its end."""

from __future__ import annotations

from collections.abc import Iterator

from game.client.layout.metrics import Point
from game.client.table.mode import Mode
from game.engine import BLIND_NIL, NAMED_GAMES, NIL, Phase, Seat, State, Suit, Team, parse_cards, view_for
from game.text.books import set_seats
from game.text.moments import is_deciding
from tools.harness.positions import before_last_action, fresh, my_turn, position
from tools.harness.rig import Rig

SOUTH = Seat.SOUTH


def _courts(state: State) -> int:
    return len({card.rank for card in state.hands[SOUTH] if card.rank > 10})


def scene_deal(rig: Rig) -> Iterator[str]:
    rig.sit(fresh())
    rig.wait(0.8)
    yield "dealing"
    rig.until(lambda: rig.table.hand.cards)
    rig.wait(0.07)
    yield "fan-opening"


def scene_bidding(rig: Rig) -> Iterator[str]:
    rig.sit(
        position(
            lambda s: (
                my_turn(s, Phase.BIDDING)
                and len(s.bids) == 3
                and _courts(s) == 4
                and s.hands[SOUTH]
                and SOUTH not in s.face_down
            )
        ),
        Mode.BIDDING,
    )
    rig.press("bid.3")
    yield "bidding"
    rig.press("bid.0")
    yield "bidding-zero"


def scene_impossible_bid(rig: Rig) -> Iterator[str]:
    rig.sit(position(lambda s: my_turn(s, Phase.BIDDING) and s.bids.get(Seat.NORTH) == 4), Mode.BIDDING)
    rig.press("bid.11")
    yield "bidding-past-13"


def scene_play(rig: Rig) -> Iterator[str]:
    def wanted(s: State) -> bool:
        trick = len(s.plays) == 3 and sum(card.rank > 10 for _, card in s.plays) >= 2
        return (
            my_turn(s)
            and trick
            and len(s.tricks) == 2
            and s.hand_number > 1
            and 2 < len(s.legal_cards()) < 6
            and _courts(s) > 2
        )

    rig.sit(position(wanted), Mode.PLAYING)
    view = rig.session.view
    card, illegal = view.legal_cards[0], next(card for card in rig.table.hand.cards if card not in view.legal_cards)
    rig.tap(rig.point_of(card))
    rig.settle()
    yield "play"
    rig.play(illegal)
    rig.wait(0.2)
    yield "illegal-card"
    rig.wait(4)
    rig.down(point := rig.point_of(card))
    rig.settle()
    yield "fan-widened"
    rig.move(Point(point.x, point.y - 30))
    rig.move(end := Point(point.x + 30, rig.ctx.layout.play_line - 12))
    rig.settle()
    yield "drag"
    rig.up(end)
    rig.wait(0.7)
    yield "trick-won"
    rig.until(lambda: not rig.ctx.stage.piles.trick)
    rig.wait(0.07)
    yield "trick-swept"


def scene_keyboard(rig: Rig) -> Iterator[str]:
    rig.sit(position(lambda s: my_turn(s) and not s.plays and s.tricks), Mode.PLAYING)
    rig.key("arrow_right")
    rig.settle()
    yield "keyboard-lead"


def scene_nil(rig: Rig) -> Iterator[str]:
    def wanted(s: State) -> bool:
        won = [trick.winner for trick in s.tricks]
        broken = won and s.bids[won[-1]] == NIL and won.count(won[-1]) == 1 and s.tricks[-1].plays[-1].seat is not SOUTH
        return bool(broken) and 3 < len(won) < 10 and not s.plays and list(s.bids.values()).count(NIL) > 1

    rig.sit(before_last_action(position(wanted, fresh(bags=(8, 3)))))
    rig.until(lambda: "nil" in rig.ctx.messages.banner.words)
    rig.wait(0.3)
    yield "nil-broken"


def scene_blind_nil(rig: Rig) -> Iterator[str]:
    rig.sit(position(lambda s: my_turn(s, Phase.BIDDING), fresh(scores=(20, 180))), Mode.BLIND_CHOICE)
    yield "blind-choice"
    rig.press("blind-nil")
    yield "blind-confirm"
    rig.press("bid-blind-nil")
    rig.reach(Mode.PASSING)
    for card in rig.table.hand.cards[:2]:
        rig.wait(0.5)
        rig.tap(rig.point_of(card))
    rig.settle()
    yield "pass"
    rig.press("pass")
    rig.until(lambda: rig.session.view.phase is Phase.PLAYING)
    yield "received"


def scene_return(rig: Rig) -> Iterator[str]:
    start = fresh(scores=(-40, 230))
    rig.sit(position(lambda s: my_turn(s, Phase.EXCHANGE) and s.bids[SOUTH] != BLIND_NIL, start), Mode.PASSING)
    yield "pass-back"


def scene_sheet(rig: Rig) -> Iterator[str]:
    def wanted(s: State) -> bool:
        return (
            s.phase is Phase.DEALING
            and s.history[-1].teams[Team.NS].penalties > 0
            and NIL in (s.bids[SOUTH], s.bids[Seat.NORTH])
        )

    rig.sit(position(wanted, fresh(bags=(8, 2), scores=(60, 20))), Mode.SCORE_SHEET)
    yield "score-sheet"


def scene_moments(rig: Rig) -> Iterator[str]:
    def wanted(s: State) -> bool:
        if s.phase is not Phase.DEALING:
            return False
        hand = s.history[-1]
        return hand.teams[Team.NS].penalties > 0 and any(
            hand.bids[seat] == NIL and not hand.tricks_won[seat] for seat in Seat
        )

    rig.sit(before_last_action(position(wanted, fresh(bags=(9, 2)))))
    for picture, words in (("nil-made", "nil is made"), ("bag-penalty", "Bag penalty")):
        rig.until(lambda words=words: words in rig.ctx.messages.banner.words)  # type: ignore[misc]
        rig.wait(0.3)
        yield picture


def scene_set(rig: Rig) -> Iterator[str]:
    def wanted(s: State) -> bool:
        view = view_for(s, SOUTH)
        on_the_last = len(s.tricks) == 13 and s.tricks[-1].plays[-1].seat is not SOUTH
        return on_the_last and Seat.EAST in set_seats(view) and is_deciding(view, 12)

    rig.sit(before_last_action(position(wanted)))
    rig.until(lambda: len(rig.session.view.plays) == 4, 0.1)
    rig.step(0.5)
    yield "deciding-trick"
    rig.until(lambda: "set" in rig.ctx.messages.banner.words, 0.1)
    rig.step(0.6)
    yield "set"


def scene_end(rig: Rig) -> Iterator[str]:
    for name, team in (("win", Team.NS), ("loss", Team.EW)):
        rig.sit(position(lambda s, team=team: s.winner is team))  # type: ignore[misc]
        rig.press("go-on")
        rig.reach(Mode.GAME_OVER)
        yield name


def scene_jokers(rig: Rig) -> Iterator[str]:
    tops = set(parse_cards("BIG LITTLE 2D"))

    def wanted(s: State) -> bool:
        return my_turn(s, Phase.BIDDING) and tops <= set(s.hands[SOUTH]) and len(s.legal_bids()) < 14

    rig.ctx.change_settings(four_colour=True, card_back="red")
    rig.sit(position(wanted, fresh(NAMED_GAMES["Joker-Joker-Deuce-Deuce"])), Mode.BIDDING)
    yield "jokers-four-colour"


def scene_spades_broken(rig: Rig) -> Iterator[str]:
    def wanted(s: State) -> bool:
        first = all(card.suit is not Suit.SPADES for trick in s.tricks for _, card in trick.plays)
        return (
            my_turn(s)
            and first
            and len(s.plays) > 1
            and s.plays[-1].card.suit is Suit.SPADES
            and s.plays[-2].card.suit is not Suit.SPADES
            and s.plays[0].card.suit is not Suit.SPADES
        )

    rig.sit(before_last_action(position(wanted)), Mode.PLAYING)
    yield "spades-broken"
