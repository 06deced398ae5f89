"""How well one game's accuracy tells the levels apart.

Each level plays south through the same deals, with standard bots in the other seats, and the review judges it. A pair
is one such game for each of two levels. `--log` keeps the games played, so that a long run can be made in parts.
"""

from __future__ import annotations

import argparse
import json
import time
from pathlib import Path
from statistics import fmean, quantiles

from game.bots import LEVELS, make_bot
from game.coach.accuracy import accuracy, added, rating_for
from game.coach.review import review
from game.engine import Record, Rules, Seat, apply, new_game, view_for
from game.engine.options import MOST_POINTS
from game.profile.reviews import Totals
from game.profile.setup import Setup
from tools.training.fast import speed_up

TARGET = 0.95


def play(level: str, seed: int, hands: int, playouts: int) -> Record:
    """A game of exactly so many hands, with a bot of this level at south."""
    record = Record(Rules(target=MOST_POINTS, lose_at=None, hand_limit=hands))
    state, south, others = new_game(record.rules), make_bot(level, seed, playouts=playouts), make_bot("standard")
    while len(state.history) < hands:
        if state.turn is None:
            action = Setup(seed=seed).deal(record.rules, state.hand_number + 1)
            state, record = apply(state, action)[0], record.then(action)
        else:
            move = (south if state.turn is Seat.SOUTH else others).act(view_for(state, state.turn))
            state, record = apply(state, move)[0], record.then(move)
    return record


def overall(totals: Totals) -> int:
    figures = accuracy(totals)
    assert figures is not None
    return figures.overall


def describe(level: str, games: list[Totals]) -> str:
    """One level's costs, accuracy and rating."""
    sums, scores = added(games), [overall(game) for game in games]
    bids, cards = sums.bid_cost / sums.hands, sums.play_cost / sums.hands
    low, *_, high = quantiles(scores, n=10, method="inclusive")
    return (
        f"{level}: {bids + cards:.1f} points a hand (bids {bids:.1f}, play {cards:.1f}); rating"
        f" {rating_for(bids + cards)}; accuracy {fmean(scores):.0f}, from {low:.0f} to {high:.0f} in 8 games of 10"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", metavar="LEVEL", help="the stronger first (default: expert standard)")
    parser.add_argument("--pairs", type=int, default=100)
    parser.add_argument("--hands", type=int, default=6, help="in a game")
    parser.add_argument("--seed", type=int, default=30000, help="of the first pair")
    parser.add_argument("--playouts", type=int, default=1000, help="for each of the expert's decisions")
    parser.add_argument("--compiled", action="store_true", help="the same decisions, several times faster; needs gcc")
    parser.add_argument("--log", type=Path, metavar="FILE", help="games already in this file are not played again")
    args = parser.parse_args()
    levels = args.levels or ["expert", "standard"]
    if args.pairs < 2 or args.hands < 1 or not set(levels) <= set(LEVELS):
        parser.error(f"it takes at least two pairs of one hand, and levels among {', '.join(LEVELS)}")
    if args.compiled:
        speed_up()
    rows = map(json.loads, args.log.read_text().splitlines() if args.log and args.log.exists() else ())
    known = {tuple(game): Totals._make(totals) for game, totals in rows}
    results: dict[str, list[Totals]] = {level: [] for level in levels}
    for seed in range(args.seed, args.seed + args.pairs):
        for level in levels:
            if (game := (level, seed, args.hands, args.playouts)) not in known:
                known[game] = review(play(*game), seed=seed + 1_000_000).totals
                if args.log:
                    with args.log.open("a") as file:
                        print(json.dumps([game, known[game]]), file=file)
            results[level].append(known[game])
    for level in levels:
        print(describe(level, results[level]))
    print(f"CPU: {time.process_time():.0f} s")
    if len(levels) == 1:
        return 0
    above = sum(overall(one) > overall(two) for one, two in zip(results[levels[0]], results[levels[1]], strict=True))
    print(f"{levels[0]} is above {levels[1]} in {above} of {args.pairs} pairs (target {TARGET:.0%}; a tie is a miss)")
    return int(above < TARGET * args.pairs)


if __name__ == "__main__":
    raise SystemExit(main())
