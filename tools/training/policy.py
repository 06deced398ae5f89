"""Train the playout policy and the hand model by self-play, and write their modules. Needs gcc.

python -m tools.training.policy [--solo] [--deals N]
"""

from __future__ import annotations

import argparse
import ctypes

from game.bots.expert import playout
from game.bots.expert.hand_model import MODEL_DECKS
from tools.training.self_play import HAND_TERMS, all_decks, load_trainer
from tools.training.weights import numbers, packed, write_module

ROUNDS = 60


def train(deals: int, *, solo: bool) -> None:
    """Train on this many self-played deals, printing the progress, and write both modules."""
    trainer, decks = load_trainer("policy", FOR_SOLO=int(solo)), all_decks()
    prefix, command = ("solo_", "policy --solo") if solo else ("", "policy")
    table = ctypes.create_string_buffer((playout.STRATEGIES + playout.SOLO_STRATEGIES * solo) * playout.ROWS)
    totals = (ctypes.c_double * 6).in_dll(trainer, "totals")
    for done in range(ROUNDS):
        progress = done / (ROUNDS - 1)
        trainer.tabulate(table, 1)
        trainer.train_on(decks, deals // ROUNDS // 2, ctypes.c_float(0), ctypes.c_float(0))
        totals[:] = [0.0] * 6
        rate, temperature = 0.3 - 0.2 * progress, 0.25 + 1.25 * (1 - progress) ** 2
        # Short rounds come first, while the policy that plays the options out is changing fast.
        trainer.train_on(
            decks, int(deals / ROUNDS * (0.1 + 1.8 * progress)), ctypes.c_float(rate), ctypes.c_float(temperature)
        )
        hands, contracts, made, nils, nils_made, bid = totals
        print(
            f"round {done + 1}: {bid / hands:.1f} tricks bid, {made / contracts:.0%} of contracts made,"
            f" nil on {nils / hands / 4:.1%} of hands with {nils_made / max(nils, 1):.0%} made",
            flush=True,
        )
    trainer.tabulate(table, 1)
    learned = table.raw[playout.STRATEGIES * playout.ROWS * solo :]
    write_module(f"{prefix}policy", command, f"PACKED_POLICY = {packed(learned)}")
    models = (ctypes.c_float * HAND_TERMS * 2 * len(MODEL_DECKS)).in_dll(trainer, "hand_model")
    lines = []
    for kind, name in enumerate(("TRICK_TERMS", "NIL_TERMS")):
        entries = (
            f'    "{deck}": {numbers(round(100 * x) for x in models[n][kind])},\n' for n, deck in enumerate(MODEL_DECKS)
        )
        lines.append(f"{name} = {{\n{''.join(entries)}}}")
    write_module(f"{prefix}hand_model", command, "\n".join(lines))


def main() -> None:
    """Train the policy and the hand model."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=3_000_000)
    parser.add_argument("--solo", action="store_true", help="learn solo's, and leave the partnerships' alone")
    args = parser.parse_args()
    train(args.deals, solo=args.solo)


if __name__ == "__main__":
    main()
