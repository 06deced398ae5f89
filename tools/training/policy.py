"""Train the playout policy and the hand model by self-play, and write their modules. Needs gcc.

python -m tools.training.policy [--deals N]
"""

from __future__ import annotations

import argparse
import ctypes

from game.bots.expert import playout
from game.engine.decks import DECKS
from tools.training.self_play import HAND_TERMS, all_decks, load_trainer
from tools.training.weights import numbers, packed, write_module

ROUNDS = 60


def train(trainer: ctypes.CDLL, deals: int) -> None:
    """Train on this many self-played deals, printing the progress, and write both modules."""
    decks = all_decks()
    table = ctypes.create_string_buffer(playout.STRATEGIES * playout.ROWS)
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
    write_module("policy", "policy", f"PACKED_POLICY = {packed(table.raw)}")
    models = (ctypes.c_float * HAND_TERMS * 2 * len(DECKS)).in_dll(trainer, "hand_model")
    lines = []
    for kind, name in enumerate(("TRICK_TERMS", "NIL_TERMS")):
        entries = (
            f'    "{deck}": {numbers(round(100 * x) for x in models[n][kind])},\n' for n, deck in enumerate(DECKS)
        )
        lines.append(f"{name} = {{\n{''.join(entries)}}}")
    write_module("hand_model", "policy", "\n".join(lines))


def main() -> None:
    """Train the policy and the hand model."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=3_000_000)
    train(load_trainer("policy"), parser.parse_args().deals)


if __name__ == "__main__":
    main()
