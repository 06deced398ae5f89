"""Scenes of solo and of the table customs."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import count

from game.client.table.mode import Mode
from game.engine import NAMED_GAMES, SEATS, CallBlind, Deal, Record, Rules, Seat, Start, Team, replay
from game.profile.setup import Setup
from tools.harness.histories import finished_game, played_on
from tools.harness.positions import before_last_action, fresh, my_turn, position
from tools.harness.rig import Rig

SOLO, COOKOUT = NAMED_GAMES["Solo"], NAMED_GAMES["Cookout"]


@cache
def solo_game() -> Record:
    """A whole game of solo."""
    return played_on(fresh(SOLO.with_options({"hand_limit": 4})))


def trailing_cookout(seed: int = 1, **options: object) -> Record:
    """A Cookout deal on which the player may call blind before their turn, and both teams have been set once."""
    start = Start({Team.NS: 60, Team.EW: 210}, {Team.NS: 2, Team.EW: 5}, Seat.WEST, dict.fromkeys(Team, 1))
    rules = COOKOUT.with_options({"first_hand_bids_itself": False} | options)
    return replace(fresh(rules, seed=seed), start=start).then(Setup(seed=seed).deal(rules, 1))


def _until_told(rig: Rig, words: str) -> None:
    rig.until(lambda: words in rig.ctx.messages.banner.words)
    rig.wait(0.3)


def _press(rig: Rig, *ids: str) -> None:
    for id in ids:
        rig.press(id)
    rig.settle()


def scene_solo(rig: Rig) -> Iterator[str]:
    game = solo_game()
    third = replace(game, hands=game.hands[:3])
    actions = game.hands[2].actions
    own = [len(actions) - n for n, action in enumerate(actions) if action.seat is Seat.SOUTH]
    rig.sit(before_last_action(third, own[0]), Mode.BIDDING)
    rig.press("bid.3")
    yield "solo-bidding"
    rig.sit(before_last_action(third, own[6]), Mode.PLAYING)
    yield "solo-play"
    _press(rig, "last-trick")
    yield "solo-last-trick"
    rig.ctx.navigator.go_home()
    rig.settle()
    yield "solo-title"
    rig.sit(game, Mode.SCORE_SHEET)
    yield "solo-sheet"
    _press(rig, "go-on")
    rig.reach(Mode.GAME_OVER)
    yield "solo-end"
    _press(rig, "score-sheet")
    yield "solo-hands"


def scene_solo_history(rig: Rig) -> Iterator[str]:
    record = solo_game()
    for game, day in ((finished_game(1), "2026-03-01"), (record, "2026-03-02")):
        rig.ctx.profile.finish_game(replace(Setup.of(game), date=day).onto(game))
    rig.ctx.navigator.open_statistics()
    _press(rig, "tab.overview")
    yield "solo-statistics"
    _press(rig, "tab.games", "game.1")
    yield "solo-game"
    rig.ctx.reviews.playouts = 1
    _press(rig, "hand.1")
    rig.until(lambda: "Judging your decisions…" not in rig.words)
    yield "solo-review"
    _press(rig, "graph")
    yield "solo-replay"


def scene_first_hand(rig: Rig) -> Iterator[str]:
    seed = next(seed for seed in range(1, 200) if Setup(seed=seed).deal(COOKOUT, 1).redeals)
    rig.sit(fresh(COOKOUT, seed=seed))
    _until_told(rig, "Dealt again")
    yield "redeal"
    rig.sit(
        position(lambda s: my_turn(s) and len(s.tricks) >= 4 and s.plays and not s.bids, fresh(COOKOUT)), Mode.PLAYING
    )
    yield "no-bids"
    _press(rig, "menu", "rules")
    yield "cookout-rules"
    rig.sit(
        position(
            lambda s: my_turn(s) and not (s.plays or s.tricks), fresh(Rules(opening_lead="lowest_club", hand_limit=1))
        ),
        Mode.PLAYING,
    )
    yield "lowest-club"


def scene_blind_call(rig: Rig) -> Iterator[str]:
    rig.sit(trailing_cookout(), Mode.BLIND_CHOICE)
    yield "blind-call"
    rig.press("blind-call")
    yield "blind-call-confirm"
    rig.press("bid-blind-call")
    _until_told(rig, "blind 6")
    yield "blind-called"
    record = trailing_cookout(nil_points=50)
    rig.sit(replace(record, start=replace(record.start, dealer=Seat.EAST)), Mode.BLIND_CHOICE)
    yield "blind-call-or-nil"


def scene_second_set(rig: Rig) -> Iterator[str]:
    hands = (played_on(trailing_cookout(seed).then(CallBlind(Seat.SOUTH)), hands=1) for seed in count(1))
    rig.sit(before_last_action(next(hand for hand in hands if replay(hand).winner is Team.EW)))
    _until_told(rig, "Second set")
    yield "second-set"
    rig.reach(Mode.SCORE_SHEET)
    yield "second-set-sheet"


def scene_boston(rig: Rig) -> Iterator[str]:
    # The deck begins with its 16 trumps, highest first, so each other seat gets one and the deal stands.
    top, rest = COOKOUT.cards[:13], COOKOUT.cards[13:]
    hands = {seat: rest[n::3] for n, seat in enumerate(seat for seat in SEATS if seat is not Seat.SOUTH)}
    rig.sit(before_last_action(played_on(fresh(COOKOUT).then(Deal(hands | {Seat.SOUTH: top})))))
    _until_told(rig, "Boston")
    yield "boston"
    rig.press("go-on")
    rig.reach(Mode.GAME_OVER)
    yield "boston-end"
