"""Fit the chances that a hint shows beside each bid, and measure how often they come true. Needs gcc and numpy.

python -m tools.coach.chances play trials.jsonl --opponents standard --seed 0 --count 2000
python -m tools.coach.chances fit trials.jsonl
python -m tools.coach.chances report other-trials.jsonl

A trial is one deal at a random score. One seat makes one of the bids for which it is shown a chance, drawn at random
and more often where the playouts are in doubt, and the hand is played until that bid is made or lost.
"""

from __future__ import annotations

import argparse
import json
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from game.bots import make_bot
from game.bots.expert import weights
from game.bots.expert.bot import playout_shares
from game.bots.expert.calibration import calibrated, kind_of, log_odds, seat_terms
from game.engine import NIL, SEATS, Bid, PlaceBid, Rules, Seat, Start, State, apply, is_nil, new_game, shuffle, view_for
from game.engine.rules import find_game
from game.engine.trick import TRICKS_IN_A_HAND
from tools.training.fast import speed_up

LEVELS = ("beginner", "standard", "expert")
PLAYERS = ("standard", "expert")  # in the bidder's seat, evenly: a sound player who sometimes takes a hint
CHANCE_PLAYOUTS, EXPERT_PLAYOUTS = 600, 60
SHIFT_PRIOR, SLOPE_PRIOR = 0.25, 0.08  # the standard deviation of a term, before any trial
ENOUGH, CLOSE = 400, 0.07  # a tenth of the range with this many chances must come true within this


class Trial(NamedTuple):
    """One bid that was played out, with all that its chance is worked out from."""

    player: str
    partner: str
    opponents: str
    kind: str
    terms: list[str]
    share: float
    made: bool

    @property
    def shown(self) -> float:
        """The chance that a hint shows for it."""
        return calibrated(self.share, self.kind, self.terms)


def play_trial(rules: Rules, opponents: str, partners: Sequence[str], seed: int) -> Trial:
    """Deal a hand, make a bid for south, and play on until it is settled."""
    random, seat = Random(f"{opponents} {seed}"), Seat.SOUTH
    player, partner, level = random.choice(PLAYERS), random.choice(partners), random.randrange(rules.target * 6 // 10)
    scores = {side: level + random.randrange(-45, 45) for side in rules.teams}
    bags = {side: random.randrange(rules.bag_limit or 1) for side in rules.teams}
    state = new_game(rules, Start(scores, bags, random.choice(SEATS)))
    levels = {each: partner if each is rules.partner(seat) else opponents for each in SEATS} | {seat: player}
    bots = {each: make_bot(levels[each], seed, playouts=EXPERT_PLAYOUTS) for each in SEATS}

    def step(state: State) -> State:
        return apply(
            state, bots[state.turn].act(view_for(state, state.turn)) if state.turn else shuffle(rules, random)
        )[0]

    while state.turn is not seat or not state.legal_bids() or seat in state.face_down:
        state = step(state)
    view = view_for(state, seat)
    shares = playout_shares(view, seed, CHANCE_PLAYOUTS)
    (bid,) = random.choices(list(shares), [0.08 + share * (1 - share) for share in shares.values()])
    state, _ = apply(state, PlaceBid(seat, bid))
    while (made := _settled(state, seat, bid)) is None:
        state = step(state)
    return Trial(player, partner, opponents, kind_of(view, bid), seat_terms(view, seat, levels), shares[bid], made)


def _settled(state: State, seat: Seat, bid: Bid) -> bool | None:
    """Whether the seat's nil, or else its side's contract, is made. It is None while that is open."""
    rules, side = state.rules, state.rules.team(seat)
    if state.turn is None:
        hand = state.history[-1]
        return not hand.tricks_won[seat] if bid == NIL else hand.teams[side].made
    if state.plays or not state.tricks:
        return None
    view = view_for(state, None)
    if bid == NIL:
        return False if view.tricks_won[seat] else None
    counted = (each for each in rules.seats_of(side) if rules.nil_tricks_count or not is_nil(view.bids[each]))
    need = (view.contracts[side] or 0) - sum(view.tricks_won[each] for each in counted)
    return None if 0 < need <= TRICKS_IN_A_HAND - len(state.tricks) else need <= 0


def fit(trials: Sequence[Trial]) -> dict[str, tuple[float, float]]:
    """Each term's shift and slope, by logistic regression with a prior that leaves the playouts' share as it is."""
    trials = [trial for trial in trials if 0 < trial.share < 1]
    names = sorted({term for trial in trials for term in trial.terms})
    counts = np.array([[trial.terms.count(name) for name in names] for trial in trials])
    odds, made = np.array([log_odds(trial.share) for trial in trials]), np.array([trial.made for trial in trials])
    inputs = np.hstack([counts, counts * odds[:, None]])
    prior, found = np.diag(np.repeat([SHIFT_PRIOR**-2, SLOPE_PRIOR**-2], len(names))), np.zeros(2 * len(names))
    for _ in range(20):
        chances = 1 / (1 + np.exp(-odds - inputs @ found))
        curvature = inputs.T @ (inputs * (chances * (1 - chances))[:, None]) + prior
        found += np.linalg.solve(curvature, inputs.T @ (made - chances) - prior @ found)
    shifts, slopes = found.round(3).reshape(2, -1).tolist()
    return {name: (shift, slope) for name, shift, slope in zip(names, shifts, slopes, strict=True)}


def write_terms(trials: Sequence[Trial]) -> None:
    """Fit each kind of bid, and write the module of weights."""
    lines = [
        '"""Generated by `python -m tools.coach.chances fit`."""',
        "",
        "CHANCE_TERMS: dict[str, dict[str, tuple[float, float]]] = {",
    ]
    for kind in sorted({trial.kind for trial in trials}):
        terms = fit([trial for trial in trials if trial.kind == kind])
        lines += [f'    "{kind}": {{', *(f'        "{name}": {term},' for name, term in terms.items()), "    },"]
    Path(weights.__file__).with_name("chances.py").write_text("\n".join([*lines, "}", ""]))


def report(trials: Sequence[Trial]) -> bool:
    """Print how often each tenth of the range came true against each level, and say whether all are close."""
    close = True
    for level in LEVELS:
        tenths = defaultdict(list)
        for trial in trials:
            if trial.opponents == level:
                tenths[min(int(trial.shown * 10), 9)].append(trial)
        print(f"Against {level}: count, playouts' share, chance shown, came true")
        for tenth, found in sorted(tenths.items()):
            share, shown, true = (fmean(getattr(trial, key) for trial in found) for key in ("share", "shown", "made"))
            missed = len(found) >= ENOUGH and abs(true - shown) > CLOSE
            close &= not missed
            print(f"  {tenth * 10:2}% up {len(found):5} {share:6.1%} {shown:6.1%} {true:6.1%}{'  MISSED' * missed}")
    return close


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("step", choices=("play", "fit", "report"))
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="of trials; play adds to the first")
    parser.add_argument("--opponents", choices=LEVELS, default="standard")
    parser.add_argument("--partners", choices=LEVELS, nargs="+", default=PLAYERS, help="one is drawn for each trial")
    parser.add_argument("--rules", default="classic", help="a preset or named game")
    parser.add_argument("--seed", type=int, default=0, help="of the first trial")
    parser.add_argument("--count", type=int, default=1000)
    args = parser.parse_args()
    if args.step == "play":
        speed_up()
        with args.files[0].open("a", buffering=1) as file:
            for seed in range(args.seed, args.seed + args.count):
                print(json.dumps(play_trial(find_game(args.rules), args.opponents, args.partners, seed)), file=file)
        return 0
    trials = [Trial(*json.loads(line)) for path in args.files for line in path.read_text().splitlines()]
    if args.step == "report":
        return not report(trials)
    write_terms(trials)
    return 0


if __name__ == "__main__":
    sys.exit(main())
