"""Train the network that gives each card a first estimate, and write its module. Needs gcc, and the policy first.

python -m tools.training.network [--deals N]
"""

from __future__ import annotations

import argparse
import ctypes

import numpy as np

from game.bots.expert import playout
from game.bots.expert.features import INPUTS, MOST_INPUTS
from game.bots.expert.hand_model import MODEL_DECKS
from game.bots.expert.network import NARROW, OUTPUT_SHIFT, WIDE
from game.bots.expert.weights.hand_model import NIL_TERMS, TRICK_TERMS
from tools.training.self_play import HAND_TERMS, all_decks, load_trainer
from tools.training.weights import numbers, packed, write_module

ROUNDS = 40
POINTS_A_UNIT = 30


def train(trainer: ctypes.CDLL, deals: int) -> None:
    """Train the network on this many self-played deals, printing its progress."""
    models = (ctypes.c_float * (HAND_TERMS * 2 * len(MODEL_DECKS))).in_dll(trainer, "hand_model")
    models[:] = [term / 100 for deck in MODEL_DECKS for term in (*TRICK_TERMS[deck], *NIL_TERMS[deck])]
    totals = (ctypes.c_double * 4).in_dll(trainer, "totals")
    trainer.begin(playout.POLICY)
    for done in range(ROUNDS):
        totals[:] = [0.0] * 4
        trainer.train_on(all_decks(), deals // ROUNDS, ctypes.c_float(0.002 * (1 - (done + 0.7) / ROUNDS)))
        decisions, gained, error, spread = totals
        print(
            f"round {done + 1}: {gained / decisions:+.2f} points a decision over the policy,"
            f" {1 - error / spread:.2%} of the variance explained",
            flush=True,
        )


def save(trainer: ctypes.CDLL) -> None:
    """Round the trained weights to bytes, and write their module.

    Each wide unit is scaled to fill a byte, and the next layer makes up for it.
    """
    ends = np.cumsum([INPUTS * WIDE, WIDE * NARROW, NARROW, NARROW])
    flat = np.array((ctypes.c_float * int(ends[-1])).in_dll(trainer, "net"), dtype=float)
    first, second, bias, last = np.split(flat, ends[:-1])
    first, second = first.reshape(INPUTS, WIDE), second.reshape(WIDE, NARROW)
    wide_step = np.abs(first).max(axis=0) / 127 + 1e-9
    second = second * wide_step[:, None]
    narrow_step = np.abs(second).max(axis=0) / 127 + 1e-12
    layers = np.concatenate([(first / wide_step).ravel(), (second / narrow_step).ravel()])
    biases = numbers(round(each) for each in bias / narrow_step)
    lasts = numbers(round(each) for each in last * narrow_step * POINTS_A_UNIT * 100 * 2**OUTPUT_SHIFT)
    body = packed((np.rint(layers) + 128).astype(np.uint8).tobytes())
    write_module("network", "network", f"NARROW_BIASES = {biases}\nOUTPUTS = {lasts}\nPACKED_LAYERS = {body}")


def main() -> None:
    """Train the network and write its module."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1_600_000)
    sizes = {"WIDE": WIDE, "NARROW": NARROW, "INPUTS": INPUTS, "MOST_INPUTS": MOST_INPUTS}
    trainer = load_trainer("network", POINTS_A_UNIT=POINTS_A_UNIT, **sizes)
    train(trainer, parser.parse_args().deals)
    save(trainer)


if __name__ == "__main__":
    main()
