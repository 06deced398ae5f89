"""Scenes of the title and the menus."""

from __future__ import annotations

from collections.abc import Iterator

from game.client.learning.how_to_play import PAGES
from game.client.table.mode import Mode
from game.engine import NAMED_GAMES, Phase, Rules
from game.text.rules import TABS
from tools.harness.positions import fresh, my_turn, position
from tools.harness.rig import Rig


def _press(rig: Rig, *ids: str) -> None:
    for id in ids:
        rig.press(id)
    rig.settle()


def scene_title(rig: Rig) -> Iterator[str]:
    rig.ctx.navigator.go_home()
    rig.settle()
    yield "title-first-run"
    rig.ctx.profile.save_game(position(lambda s: my_turn(s) and s.hand_number == 2))
    rig.ctx.navigator.go_home()
    rig.settle()
    yield "title"
    _press(rig, "new-game", "confirm")
    yield "replace-game"


def scene_new_game(rig: Rig) -> Iterator[str]:
    rig.ctx.navigator.go_home()
    _press(rig, "rules")
    yield "new-game"
    _press(rig, "game.suicide", "house-rules")
    for tab in TABS:
        _press(rig, f"tab.{tab.name.lower()}")
        yield f"options-{tab.name.lower().replace('_', '-')}"
    _press(rig, "tab.blind_nil", "blind_nil_behind.less", "blind_nil_behind.less", "tab.bidding", "sealed_bids.true")
    yield "options-refused"
    _press(rig, "done", "hand_limit.more")
    yield "own-mix"
    _press(rig, "game.joker-joker-deuce-deuce", "house-rules", "tab.blind_nil", "blind_nil_behind.unavailable")
    yield "options-unavailable"


def scene_mixes(rig: Rig) -> Iterator[str]:
    rig.ctx.navigator.go_home()
    _press(rig, "rules", "game.solo")
    yield "new-game-solo"
    _press(rig, "mixes")
    yield "mixes-empty"
    mixes = {"Grandma’s porch": NAMED_GAMES["Cookout"].with_options({"target": 350}), "Office": Rules(nil_pass=2)}
    rig.ctx.change_settings(mixes=mixes)
    _press(rig, "close", "house-rules", "tab.cards", "deck.jokers", "save-mix")
    rig.type("Friday night")
    yield "mix-name"
    _press(rig, "go", "done", "mixes")
    yield "mixes"


def scene_settings(rig: Rig) -> Iterator[str]:
    rig.ctx.navigator.go_home()
    _press(rig, "settings")
    for tab in [id for id in rig.ctx.stack.targets if id.startswith("tab.")]:
        _press(rig, tab)
        yield f"settings-{tab.removeprefix('tab.')}"
    rig.key("f1")
    rig.settle()
    yield "keys"


def scene_how_to_play(rig: Rig) -> Iterator[str]:
    rig.ctx.navigator.go_home()
    _press(rig, "how-to-play")
    for page in range(len(PAGES)):
        yield f"how-to-play-{page + 1}"
        _press(rig, "next")


def scene_pause(rig: Rig) -> Iterator[str]:
    rules = NAMED_GAMES["Joker-Joker-Deuce-Deuce"]
    rig.sit(position(lambda s: my_turn(s, Phase.BIDDING) and len(s.legal_bids()) > 1, fresh(rules)), Mode.BIDDING)
    _press(rig, "menu")
    yield "pause"
    _press(rig, "rules")
    yield "rules-in-force"
    _press(rig, "close", "score-sheet")
    yield "score-sheet-empty"
    _press(rig, "close", "concede")
    yield "concede"


def scene_score_sheet(rig: Rig) -> Iterator[str]:
    rig.sit(position(lambda s: my_turn(s) and s.hand_number == 9, fresh(Rules(target=1000))), Mode.PLAYING)
    _press(rig, "menu", "score-sheet")
    yield "score-sheet"
    _press(rig, "hand.8")
    yield "score-sheet-hand"
