"""The title, the menus and the guided hand."""

from __future__ import annotations

from collections.abc import Iterator

from game.client.learning.how_to_play import PAGES
from game.client.learning.lesson import OPENING, prompt_for
from game.client.table.mode import Mode
from game.engine import NAMED_GAMES, Phase, PlayCard, Rules
from game.text.rules import TABS
from tools.harness.positions import fresh, my_turn, position
from tools.harness.rig import Rig


def _press(rig: Rig, *names: str) -> None:
    for name in names:
        rig.press(name)
    rig.settle()


def scene_title(rig: Rig) -> Iterator[str]:
    rig.ctx.navigator.go_home()
    rig.settle()
    yield "title-first-run"
    rig.ctx.profile.save_game(position(lambda s: my_turn(s) and s.hand_number == 2))
    rig.ctx.navigator.go_home()
    rig.settle()
    yield "title"
    _press(rig, "New game", "Deal")
    yield "replace-game"


def scene_new_game(rig: Rig) -> Iterator[str]:
    rig.ctx.navigator.go_home()
    _press(rig, "Rules")
    yield "new-game"
    _press(rig, "Suicide", "House rules")
    for tab in TABS:
        _press(rig, f"Tab: {tab}")
        yield f"options-{tab.lower().replace(' ', '-')}"
    _press(rig, "Blind nil: less", "Blind nil: less", "Tab: Bidding", "Sealed bids: Yes")
    yield "options-refused"
    _press(rig, "Done", "Hand limit: more")
    yield "own-mix"
    _press(rig, "Joker-Joker-Deuce-Deuce", "House rules", "Tab: Blind nil", "Blind nil: unavailable")
    yield "options-unavailable"


def scene_settings(rig: Rig) -> Iterator[str]:
    rig.ctx.navigator.go_home()
    _press(rig, "Settings")
    for tab in ("Cards", "Play", "Sound", "Display", "Credits"):
        _press(rig, f"Tab: {tab}")
        yield f"settings-{tab.lower()}"


def scene_how_to_play(rig: Rig) -> Iterator[str]:
    rig.ctx.navigator.go_home()
    _press(rig, "How to play")
    for page in range(len(PAGES)):
        yield f"how-to-play-{page + 1}"
        _press(rig, "Next")


def scene_pause(rig: Rig) -> Iterator[str]:
    rules = NAMED_GAMES["Joker-Joker-Deuce-Deuce"]
    rig.sit(position(lambda s: my_turn(s, Phase.BIDDING) and len(s.legal_bids()) > 1, fresh(rules)), Mode.BIDDING)
    _press(rig, "Menu")
    yield "pause"
    _press(rig, "Rules")
    yield "rules-in-force"
    _press(rig, "Close", "Score sheet")
    yield "score-sheet-empty"
    _press(rig, "Close", "Concede")
    yield "concede"


def scene_score_sheet(rig: Rig) -> Iterator[str]:
    rig.sit(position(lambda s: my_turn(s) and s.hand_number == 9, fresh(Rules(target=1000))), Mode.PLAYING)
    _press(rig, "Menu", "Score sheet")
    yield "score-sheet"
    _press(rig, "Hand 8")
    yield "score-sheet-hand"


def scene_guided_hand(rig: Rig) -> Iterator[str]:
    rig.ctx.navigator.go_home()
    _press(rig, "New to Spades?")
    yield "guided-welcome"
    rig.press("got-it")
    rig.until(lambda: "Count your winners" in rig.words)
    yield "guided-count"
    rig.press("got-it")
    rig.reach(Mode.BIDDING)
    yield "guided-bid"
    _press(rig, "4", "Bid", "Got it")
    rig.ctx.clock.speed = "instant"
    for trick in range(len(OPENING) + 1):
        if trick == len(OPENING):
            rig.press("got-it")
        rig.reach(Mode.PLAYING)
        yield f"guided-trick-{trick + 1}"
        action = prompt_for(rig.session.view).action
        assert isinstance(action, PlayCard)
        rig.play(action.card)
