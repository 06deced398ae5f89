"""Build a trainer: its C file, with the translated search and self_play.c at its marker."""

from __future__ import annotations

import ctypes
from pathlib import Path
from tempfile import TemporaryDirectory

from game.bots import card_sets
from game.bots.card_sets import card_codes
from game.bots.expert import features, packed, playout
from game.bots.expert.hand_model import MODEL_DECKS
from tools.training.fast import PLAY_FUNCTIONS
from tools.training.to_c import PRELUDE, Translation, build

HAND_TERMS = 592
# Each in an order in which a function comes after those that it calls.
CARD_SET_FUNCTIONS = "suit_of bit_of lowest_card highest_card cards_above cards_below count_above count_below without"
PACKED_FUNCTIONS = "team_of seat_after is_in tricks_won void_seats voids_around situation_of"
FEATURE_FUNCTIONS = "_set_input _holding _strategy position_inputs card_inputs"
POLICY_CONSTANTS = "ROWS STRATEGIES FOLLOW_AT RUFF_AT DISCARD_AT SOLO SOLO_STATES SOLO_STRATEGIES TABLE_NEED_SHIFT"


def load_trainer(name: str, **constants: int) -> ctypes.CDLL:
    """Compile and load `name`.c, with these constants defined."""
    parts = [
        Translation(playout, PLAY_FUNCTIONS),
        Translation(card_sets, CARD_SET_FUNCTIONS.split()),
        Translation(packed, PACKED_FUNCTIONS.split()),
        Translation(features, FEATURE_FUNCTIONS.split()),
    ]
    tables = {table: source for part in parts for table, source in part.tables.items()}
    constants.setdefault("FOR_SOLO", 0)
    constants |= {each: getattr(playout, each) for each in POLICY_CONSTANTS.split()}
    search = [PRELUDE, *tables.values(), *(part.code for part in parts)]
    search += [f"#define {each} {value}" for each, value in constants.items()]
    here = Path(__file__).parent
    search.append((here / "self_play.c").read_text())
    with TemporaryDirectory() as folder:
        build((here / f"{name}.c").read_text().replace("/* SEARCH */", "\n".join(search)), Path(folder, "trainer.so"))
        return ctypes.CDLL(f"{folder}/trainer.so")


def all_decks() -> ctypes.Array[ctypes.c_longlong]:
    """The card codes of every deck that has a hand model, as one C array."""
    codes = [code for deck in MODEL_DECKS for code in card_codes(deck).values()]
    return (ctypes.c_longlong * len(codes))(*codes)
