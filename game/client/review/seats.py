"""Drawing what goes with a position's cards: the faces and plates, the scores, and the marks on the trick."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from game.client.layout.metrics import Point, Rect
from game.client.layout.position import PositionLayout
from game.client.layout.table import Side, TableLayout, side_of
from game.client.review.hands import Arrangement
from game.client.table import hud
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.ui import Ui
from game.engine import SEATS, Phase, Seat, View, view_for
from game.engine.trick import winning_play
from game.tables.table import Player
from game.text.names import Names, team_names
from game.text.numbers import number
from game.text.standing import goal, standing


def seen(shown: Arrangement, seat: Seat) -> View:
    """What is drawn of a position. With every hand face up, sealed bids are shown too."""
    state = shown.state
    view = view_for(state, seat)
    if state.tricks and state.phase is not Phase.PLAYING:
        # The last trick is still on the table, so the scores are those that the hand was played at.
        result = state.history[-1]
        view = replace(view, phase=Phase.PLAYING, scores=result.scores_before, bags=result.bags_before)
    bids = state.bids if shown.face_up else view.bids
    return replace(view, bids=bids, plays=shown.plays, turn=view.turn if shown.choosing else None)


def draw_seats(
    ui: Ui, layout: PositionLayout, shown: Arrangement, bottom: Seat, players: Mapping[Seat, Player], names: Names
) -> None:
    """Draw the scores, each seat's face and plate, and who led and is winning the trick."""
    view, table = seen(shown, bottom), layout.table
    _draw_scores(ui, layout.score, layout.zoom, view, names)
    if view.plays:
        _draw_trick_marks(ui, table, view, bottom)
    # A panel of bids or passes lies where the player's own plate would.
    covered = shown.choosing and view.phase is not Phase.PLAYING
    places = {seat: table.places[side] for seat in SEATS if (side := side_of(seat, bottom)) or not covered}
    for seat, place in places.items():
        ui.disc(*place.avatar, table.avatar_size, p.GOLD_DEEP)
        hud.plate(ui, place.plate, view, seat, names[seat])
    for seat, place in places.items():
        ui.portrait(players[seat].portrait, *place.avatar, table.avatar_size - 3)


def _draw_trick_marks(ui: Ui, table: TableLayout, view: View, bottom: Seat) -> None:
    """Tag the card that was led, and crown the winning one. These cards lie closer than the game's do."""

    def beside(seat: Seat, way: int) -> Point:
        side, width = side_of(seat, bottom), table.trick_card
        x, y = table.places[side].trick
        if side in (Side.LEFT, Side.RIGHT):
            return Point(x + (width / 2 + 21) * (1 if side is Side.RIGHT else -1), y - way * 12)
        return Point(x + way * (width / 2 + 20), y + width * 0.34 * (1 if side is Side.BOTTOM else -1))

    controls.chip(ui, *beside(view.plays[0].seat, -1), "Led", size=11)
    draw_badge(ui, beside(winning_play(view.rules, view.plays).seat, 1), "crown", p.GOLD)


def _draw_scores(ui: Ui, rect: Rect, zoom: float, view: View, names: Names) -> None:
    ui.box(rect, p.GLASS, 10)
    ui.outline(rect, p.HAIRLINE, 10)
    sides, size = team_names(view, names), 11 * zoom
    rows = rect.inset(7, 3).rows(max(3, len(sides)), 0)
    if len(sides) < len(rows):
        ui.text(goal(view), rows[0].x, rows[0].cy, size, p.MUTED, fit=rows[0].w)
    for row, (team, name) in zip(rows[-len(sides) :], sides.items(), strict=True):
        icon, colour = hud.bag_mark(view, team)
        ui.text(name, row.x, row.cy, size, fit=30 * zoom, typed=True)
        ui.text(number(view.scores[team]), row.x + 55 * zoom, row.cy, size, p.GOLD, Face.BOLD, "right")
        ui.icon(icon, row.x + 64 * zoom, row.cy, size + 1, colour)
        ui.text(str(view.bags[team]), row.x + 71 * zoom, row.cy, size, colour)
        if view.phase is Phase.PLAYING:
            words, tone = standing(view, team)
            short = words.partition(",")[0].removeprefix("nil ")
            ui.text(short, row.right, row.cy, size, hud.TONES[tone], align="right")


def draw_badge(ui: Ui, at: Point, icon: str, colour: p.Colour, size: float = 20) -> None:
    """Draw an icon on a coloured disc, which stands out on a card."""
    ui.disc(*at, size + 3, p.INK)
    ui.disc(*at, size, colour)
    ui.icon(icon, *at, size * 0.72, p.INK)


def own_trick_corner(layout: PositionLayout) -> Point:
    """The top right corner of the player's card in the trick."""
    (x, y), width = layout.table.places[Side.BOTTOM].trick, layout.table.trick_card
    return Point(x + width * 0.42, y - width * 0.48)
