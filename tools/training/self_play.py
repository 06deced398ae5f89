"""Build a trainer: its C file, with the translated search and self_play.c at its marker."""

from __future__ import annotations

import ctypes
from pathlib import Path
from tempfile import TemporaryDirectory

from game.bots.expert import features, playout
from game.bots.expert.positions import card_codes
from game.engine.decks import DECKS
from tools.training.fast import PLAY_FUNCTIONS
from tools.training.to_c import PRELUDE, Translation, build

HAND_TERMS = 592
FEATURE_FUNCTIONS = ("_set_input", "_holding", "_strategy", "position_inputs", "card_inputs")


def load_trainer(name: str, **constants: int) -> ctypes.CDLL:
    tricks, inputs = Translation(playout, PLAY_FUNCTIONS), Translation(features, FEATURE_FUNCTIONS)
    constants |= {each: getattr(playout, each) for each in ("ROWS", "STRATEGIES", "FOLLOW_AT", "RUFF_AT", "DISCARD_AT")}
    search = [PRELUDE, *(tricks.tables | inputs.tables).values(), tricks.code, inputs.code]
    search += [f"#define {each} {value}" for each, value in constants.items()]
    here = Path(__file__).parent
    search.append((here / "self_play.c").read_text())
    with TemporaryDirectory() as folder:
        build((here / f"{name}.c").read_text().replace("/* SEARCH */", "\n".join(search)), Path(folder, "trainer.so"))
        return ctypes.CDLL(f"{folder}/trainer.so")


def all_decks() -> ctypes.Array[ctypes.c_longlong]:
    return (ctypes.c_longlong * (52 * len(DECKS)))(*(code for deck in DECKS for code in card_codes(deck).values()))
