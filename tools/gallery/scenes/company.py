"""Scenes of the people at the table: choosing them, their faces and remarks, and the aids beside them."""

from __future__ import annotations

from collections.abc import Iterator

from game.client.table.features.company import Company
from game.client.table.mode import Mode
from game.engine import NAMED_GAMES, Rules, Seat, State, view_for
from game.text.tracking import shown_voids
from tools.harness.positions import fresh, my_turn, position
from tools.harness.rig import Rig


def scene_people(rig: Rig) -> Iterator[str]:
    rig.ctx.navigator.go_home()
    rig.press("your-people")
    rig.settle()
    yield "people-by-chance"
    for id in ("person.3", "seat.left", "person.12"):
        rig.press(id)
    yield "people"


def scene_greeting(rig: Rig) -> Iterator[str]:
    rig.sit(fresh(NAMED_GAMES["Cookout"]))  # whose scoreboard is the widest
    company = next(each for each in rig.table.features if isinstance(each, Company))
    rig.until(lambda: company.remark, 0.2)
    rig.step()
    yield "greeting"


def scene_aids(rig: Rig) -> Iterator[str]:
    def wanted(s: State) -> bool:
        if not (my_turn(s) and len(s.plays) == 2 and len(s.tricks) < 11):
            return False
        voids = [len(suits) for seat, suits in shown_voids(view_for(s, None)).items() if seat is not Seat.SOUTH]
        return min(voids) > 0 and max(voids) > 1

    rig.ctx.change_settings(show_cards_gone=True, show_voids=True)
    rig.sit(position(wanted, fresh(Rules(deck="jokers_deuces"), scores=(210, 150))), Mode.PLAYING)
    yield "aids"
    rig.press("cards-gone")
    rig.settle()
    yield "cards-gone"
