"""Counts how often the review calls the hint's own advice a mistake, and what it says that costs.

python -m tools.coach.hint_cost SEED [--hints 400] [--bids 200]

The positions are drawn as for `hint_sample`. Needs gcc, for the compiled search.
"""

from __future__ import annotations

import argparse

from game.bots.bot import never
from game.coach.findings import Grade, Judgement
from game.coach.judge import judge
from game.coach.review import PLAYOUTS
from game.engine import Phase
from tools.coach.hint_sample import NAMES, advise, positions
from tools.training.fast import speed_up


def main() -> None:
    """Print a line for the bids, and one for the cards and passes."""
    parser = argparse.ArgumentParser(description="Have the review judge a sample of hints.")
    parser.add_argument("seed", type=int)
    parser.add_argument("--hints", type=int, default=400)
    parser.add_argument("--bids", type=int, default=200, help="how many of them are in the bidding")
    args = parser.parse_args()
    speed_up()
    judged: dict[str, list[Judgement]] = {}
    for _, view in positions(args.seed, args.hints, args.bids):
        kind = "Bids" if view.phase is Phase.BIDDING else "Cards and passes"
        judged.setdefault(kind, []).append(judge(view, advise(view).action, NAMES, args.seed, PLAYOUTS, never))
    for kind, judgements in sorted(judged.items()):
        costs = sorted(each.points for each in judgements if each.grade is Grade.MISTAKE)
        print(f"{kind}: {len(costs)} of {len(judgements)} marked, {sum(costs) / len(judgements):.2f} a hint: {costs}")


if __name__ == "__main__":
    main()
