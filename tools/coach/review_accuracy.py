"""How often the review finds a planted blunder, and how often it blames the expert.

The expert plays south among standard bots. In each hand one of its decisions is then replaced by a blunder, of the
kind planted least so far, and the hand is played on. The review has no say in the choice.
"""

from __future__ import annotations

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from game.bots import make_bot
from game.coach.hands import hand_steps
from game.coach.par import Points
from game.coach.review import review
from game.engine import SEATS, Deal, Record, Seat, Start, apply, replay, view_for
from game.profile.setup import Setup
from tools.coach.blunders import DUCKS, HOARDS, blunders
from tools.training.fast import speed_up

BAG = 9  # a bag's long-run cost in points
HARM = 10  # a planted play that lost less than this, as the cards lay, was no blunder


class PlantedBlunder(NamedTuple):
    """A planted blunder: its kind, its action's number, and the record up to and including it."""

    kind: str
    action: int
    record: Record


def play_on(record: Record, seed: int, playouts: int) -> Record:
    """Play a hand to its end, with the expert at south."""
    state, expert, standard = replay(record), make_bot("expert", seed, playouts=playouts), make_bot("standard")
    while state.turn:
        action = (expert if state.turn is Seat.SOUTH else standard).act(view_for(state, state.turn))
        state, record = apply(state, action)[0], record.then(action)
    return record


def worth(record: Record) -> int:
    """The hand's margin for south's side, with each bag at its long-run cost."""
    result, team = replay(record).history[0], record.rules.team(Seat.SOUTH)
    bags = result.teams[team].new_bags - sum(result.teams[rival].new_bags for rival in record.rules.rivals(team))
    return Points.of(result, team).margin - (BAG + 1) * bags


def did_harm(kind: str, sound: Record, spoiled: Record) -> bool:
    """Whether the planted play really cost points, as the cards lay."""
    if kind in (HOARDS, DUCKS) and replay(spoiled).history[0].teams[spoiled.rules.team(Seat.SOUTH)].made:
        return False
    return worth(sound) - worth(spoiled) >= HARM


def plants(sound: Record) -> Iterator[PlantedBlunder]:
    """Each blunder that could replace one of south's decisions."""
    (hand,) = sound.hands
    for step in hand_steps(sound, 1):
        if not isinstance(step.action, Deal) and step.action.seat is Seat.SOUTH:
            for kind, action in blunders(view_for(step.before, Seat.SOUTH), step.action):
                cut = replace(hand, actions=(*hand.actions[: step.number - 1], action))
                yield PlantedBlunder(kind, step.number, replace(sound, hands=(cut,)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=50, help="how many blunders to plant")
    parser.add_argument("--seed", type=int, default=9000, help="of the first deal and its expert")
    parser.add_argument("--playouts", type=int, default=1000, help="for each of the expert's decisions")
    parser.add_argument("--compiled", action="store_true", help="the same decisions, several times faster; needs gcc")
    args = parser.parse_args()
    if args.compiled:
        speed_up()
    planted, found = Counter[str](), Counter[str]()
    marked = decisions = reviews = 0
    seconds = 0.0
    for seed in count(args.seed):
        if planted.total() == args.hands:
            break
        empty = Record(start=Start(dealer=SEATS[seed % 4]))
        sound = play_on(empty.then(Setup(seed=seed).deal(empty.rules, 1)), seed, args.playouts)
        for kind, action, cut in sorted(plants(sound), key=lambda plant: planted[plant.kind]):
            spoiled = play_on(cut, seed, args.playouts)
            if did_harm(kind, sound, spoiled):
                mistakes = review(spoiled).mistakes
                planted[kind] += 1
                found[kind] += bool(mistakes) and mistakes[0].action == action
                marks = [(mistake.action, mistake.cost) for mistake in mistakes]
                print(f"seed {seed}: action {action} {kind}; marked (action, cost) {marks}", flush=True)
                break
        if reviews < args.hands:
            began = time.process_time()
            clean = review(sound)
            seconds += time.process_time() - began
            marked, decisions, reviews = marked + len(clean.mistakes), decisions + clean.decisions, reviews + 1
    for kind, number in planted.most_common():
        print(f"{found[kind]:3} of {number:<3} {kind}")
    print(f"Planted blunder ranked first: {found.total()} of {planted.total()} (target 9 in 10)")
    print(f"Expert's decisions marked: {marked} of {decisions} in {reviews} hands (target under 1 in 20)")
    print(f"CPU for a hand's review: {seconds / reviews:.1f} s")
    return int(found.total() * 10 < planted.total() * 9 or marked * 20 >= decisions)


if __name__ == "__main__":
    raise SystemExit(main())
