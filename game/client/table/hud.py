"""Drawing what is always in view: the scoreboard, each seat's plate, the marks on the trick and the toolbar."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

from game.client.input.command import Command
from game.client.layout.metrics import TOUCH, Rect
from game.client.layout.table import CARD_ASPECT, MARGIN, Side, TableLayout, side_of
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.ui import Ui
from game.engine import BLIND_NIL, SEATS, Phase, Seat, View, is_nil
from game.engine import Side as ScoringSide
from game.engine.trick import winning_play
from game.text.events import trick_winner
from game.text.game_point import ending_warning
from game.text.names import SEAT_NAMES, Names, team_names
from game.text.numbers import counted, number
from game.text.standing import (
    Tone,
    bags_are_close,
    bags_tally,
    goal,
    spoken_bid,
    standing,
    suit_to_follow,
    tally,
    turn_words,
)

_BOARD_WIDTH, _SETS_WIDTH = 226, 32
TONES = {Tone.PLAIN: p.IVORY, Tone.QUIET: p.MUTED, Tone.GOOD: p.GOOD, Tone.BAD: p.BAD}


def bottom_seat(view: View) -> Seat:
    """The seat nearest the viewer: their own, or south for a spectator."""
    return view.seat or Seat.SOUTH


def ending_tag(ui: Ui, x: float, y: float, view: View, names: Names, zoom: float = 1) -> None:
    """Draw the warning that this hand can end the game, if it can, from its top left corner."""
    # In a game of one hand, such as a lesson, it would be no news.
    if view.rules.hand_limit != 1 and (words := ending_warning(view, names)):
        with ui.enlarged((x, y), zoom):
            size = ui.larger(11) if view.phase is Phase.PLAYING else 11  # a panel would cover a longer tag
            rect = Rect(x, y, ui.measure(words, size) + 29, 19)
            ui.box(rect, p.GLASS, rect.h / 2)
            ui.outline(rect, p.faded(p.WARNING, 0.6), rect.h / 2)
            ui.icon("flag", x + 12, rect.cy, 13, p.WARNING)
            ui.text(words, x + 21, rect.cy, size, p.WARNING)


def board_stretch(ui: Ui) -> float:
    """How much taller than usual a scoreboard is, to give larger type room."""
    return 1.12 if ui.large_type else 1.0


def board(ui: Ui, view: View, width: float, names: Names = SEAT_NAMES) -> Rect:
    """Draw a scoreboard's glass, headed with the goal and whether spades are broken, and return its place."""
    rect = Rect(ui.safe.x + MARGIN, ui.safe.y + 6, width, 66 * board_stretch(ui))
    ui.box(rect, p.GLASS, 12)
    ui.outline(rect, p.HAIRLINE, 12)
    ending_tag(ui, rect.x, rect.bottom + 3, view, names)
    ui.text(goal(view), rect.x + 10, rect.y + 12, 11, p.MUTED)
    if view.phase is Phase.PLAYING:
        words, colour = ("broken", p.GOLD) if view.spades_broken else ("not broken", p.MUTED)
        width = ui.text(words, rect.right - 10, rect.y + 12, 11, colour, align="right")
        ui.icon("spade-broken" if view.spades_broken else "spade", rect.right - 19 - width, rect.y + 12, 14, colour)
    return rect


def bag_mark(view: View, team: ScoringSide) -> tuple[str, p.Colour]:
    """The icon and colour of a side's bags, which turn to a warning near the limit."""
    return ("warning", p.WARNING) if bags_are_close(view.rules, view.bags[team]) else ("bag", p.MUTED)


def scoreboard(ui: Ui, view: View) -> None:
    """Draw each team's score, bags and standing, and its sets where they can lose the game."""
    limit = view.rules.sets_to_lose
    rect = board(ui, view, _BOARD_WIDTH + (_SETS_WIDTH if limit else 0))
    if limit:
        ui.text("sets", rect.x + 156, rect.y + 12, 11, p.MUTED, align="centre")
    for row, (team, name) in enumerate(team_names(view).items()):
        y, (icon, colour) = rect.y + (32 + 20 * row) * board_stretch(ui), bag_mark(view, team)
        ui.text(name, rect.x + 10, y, 14)
        score = number(view.scores[team])
        ui.text(score, rect.x + 87, y, {4: 16, 5: 14}.get(len(score), 18), p.GOLD, Face.BOLD, "right")
        ui.icon(icon, rect.x + 99, y, 15, colour)
        ui.text(bags_tally(view, team), rect.x + 108, y, 12, colour)
        if limit:
            ui.text(
                f"{view.sets[team]}/{limit}", rect.x + 156, y, 12, p.BAD if view.sets[team] else p.MUTED, align="centre"
            )
        words, tone = standing(view, team)
        ui.text(words, rect.right - 10, y, 13, TONES[tone], align="right")


def big_scoreboard(ui: Ui, layout: TableLayout, view: View, names: Mapping[Seat, str]) -> None:
    """Draw each side's people, score, bags and standing, to be read across a room."""
    teams, line = view.rules.teams, 38 * layout.zoom
    rect = Rect(
        ui.safe.x + MARGIN, ui.safe.y + 6, _BOARD_WIDTH + (_SETS_WIDTH if view.sets else 0), line * len(teams) + 6
    )
    ui.box(rect, p.GLASS, 14)
    ui.outline(rect, p.BRASS, 14)
    for n, (team, row) in enumerate(zip(teams, rect.inset(12, 3).rows(len(teams), 0), strict=True)):
        if n:
            controls.rule(ui, row.x, row.y, row.w)
        score = ui.text(number(view.scores[team]), row.right, row.cy, 26 * layout.zoom, p.GOLD, Face.BOLD, "right")
        people = " & ".join(names[seat] for seat in view.rules.seats_of(team))
        ui.text(people, row.x, row.cy - line * 0.19, 13.5 * layout.zoom, fit=row.w - score - 8, typed=True)
        y, size, (icon, colour) = row.cy + line * 0.22, 11 * layout.zoom, bag_mark(view, team)
        ui.icon(icon, row.x + 7, y, size + 2, colour)
        x = row.x + 27 + ui.text(str(view.bags[team]), row.x + 17, y, size, colour)
        if view.sets.get(team):
            x += ui.text(counted(view.sets[team], "set"), x, y, size, p.BAD) + 8
        words, tone = standing(view, team)
        ui.text(words, x, y, size, TONES[tone])
    big_goal(ui, layout, view, names)


def big_goal(ui: Ui, layout: TableLayout, view: View, names: Names) -> None:
    """Draw the goal, and whether spades are broken, in the big screen's lower corner."""
    corner = ui.safe.x + MARGIN, ui.safe.bottom - MARGIN
    with ui.enlarged(corner, layout.zoom):
        playing = view.phase is Phase.PLAYING
        words, colour = ("Spades broken", p.GOLD) if view.spades_broken else ("Spades not broken", p.MUTED)
        width = max(ui.measure(goal(view), 13), ui.measure(words, 12) + 18 if playing else 0) + 22
        rect = Rect(corner[0], corner[1] - (44 if playing else 28), width, 44 if playing else 28)
        ui.box(rect, p.GLASS, 11)
        ui.outline(rect, p.HAIRLINE, 11)
        ui.text(goal(view), rect.x + 11, rect.y + 14, 13)
        if playing:
            ui.icon("spade-broken" if view.spades_broken else "spade", rect.x + 18, rect.y + 31, 14, colour)
            ui.text(words, rect.x + 29, rect.y + 31, 12, colour)
    ending_tag(ui, corner[0], corner[1] - (rect.h + 22) * layout.zoom, view, names, layout.zoom)


def seats(ui: Ui, layout: TableLayout, view: View, names: Mapping[Seat, str], *, quiet: Collection[Seat] = ()) -> None:
    """Draw every seat's plate, the dealer's button, and the bids as they are spoken."""
    for seat in SEATS:
        side = side_of(seat, bottom_seat(view))
        place = layout.places[side]
        rect, zoom = place.plate, layout.zoom
        with ui.enlarged(rect.centre, zoom):
            plate(ui, Rect.around(*rect.centre, rect.w / zoom, rect.h / zoom), view, seat, names[seat])
        if seat is view.dealer:
            reach = layout.avatar_size * 0.42
            own, other = (rect.right + 14, rect.cy), (place.avatar.x - reach, place.avatar.y + reach * 0.7)
            at = own if layout.holds_hand(side) else other
            with ui.enlarged(at, zoom):
                _dealer_button(ui, *at)
        if view.phase is not Phase.BIDDING or seat is view.seat or seat in quiet:
            continue
        if view.rules.team(seat) in view.blind_calls:
            bubble(ui, layout, side, f"Blind {view.rules.blind_bid}")
        elif view.rules.blind_bid and seat not in view.looked and seat not in view.bids_placed:
            bubble(ui, layout, side, "Yet to look", 13)
        elif said := spoken_bid(view, seat):
            bubble(ui, layout, side, said, 20 if type(view.bids.get(seat)) is int else 15)


def plate(ui: Ui, rect: Rect, view: View, seat: Seat, name: str) -> None:
    """Draw one seat's name, with its bid and tricks."""
    on_turn, bid, won = view.turn is seat, view.bids.get(seat), view.tricks_won[seat]
    mine = on_turn and seat is view.seat
    if mine:
        ui.glow(rect.inset(-2), rect.h, 14, p.faded(p.GOLD, 0.45))
    ui.box(rect, p.GOLD_LIGHT if mine else p.GLASS, rect.h / 2, to=p.GOLD_DEEP if mine else None)
    ui.outline(rect, p.GOLD if on_turn else p.HAIRLINE, rect.h / 2, 2.5 if on_turn else 1)
    if on_turn and not mine:
        _turn_pointer(ui, rect)
    ink = p.INK if mine else p.IVORY
    if bid is None and view.rules.has_bids(max(1, view.hand_number)):
        if view.seat and seat is view.rules.partner(view.seat) and ui.measure(name, 13) < rect.w - 62:
            ui.text(name, rect.x + 10, rect.cy, 13)
            ui.text("partner", rect.right - 10, rect.cy, 11, p.GOLD, align="right")
        else:
            ui.text("Your bid" if mine else name, *rect.centre, 13, ink, align="centre", fit=rect.w - 16, typed=True)
        return
    if bid is not None and is_nil(bid):
        used = _nil_badge(ui, rect, "Blind" if bid == BLIND_NIL else "Nil", won)
    else:
        used = (
            ui.text(tally(view, seat), rect.right - 10, rect.cy, 15, p.INK if mine else p.GOLD, Face.BOLD, "right") + 10
        )
    room = rect.w - used - 13
    label = "Your turn" if mine and ui.measure("Your turn", 13) <= room else name
    ui.text(label, rect.x + 10, rect.cy, 13, ink, fit=room, typed=True)


def _turn_pointer(ui: Ui, plate: Rect) -> None:
    """An arrowhead into the plate of the player whose turn it is."""
    x, y = plate.x + 6, plate.cy
    for colour, reach, width in ((p.INK, 6.5, 5.5), (p.WHITE, 5.5, 3)):
        ui.line([(x - 2 - reach, y - reach), (x - 1, y + 0.7)], colour, width)
        ui.line([(x - 2 - reach, y + reach), (x - 1, y - 0.7)], colour, width)


def _nil_badge(ui: Ui, plate: Rect, words: str, won: int) -> float:
    """Whole while the nil stands; then snapped in two, with the tricks taken. Returns the room used."""
    if not won:
        badge = Rect(
            plate.right - 4 - (width := ui.measure(words, 12, Face.BOLD) + 16), plate.y + 4, width, plate.h - 8
        )
        ui.box(badge, p.NIL, badge.h / 2, to=p.NIL_DEEP)
        ui.text(words, badge.cx, badge.cy, 12, p.WHITE, Face.BOLD, "centre")
        return width + 4
    left, right = (
        Rect(plate.right - 52, plate.y + 3, 25, plate.h - 9),
        Rect(plate.right - 24, plate.y + 7, 19, plate.h - 10),
    )
    for piece in (left, right):
        ui.box(piece, p.DANGER, 4, to=p.DANGER_DEEP)
    x, y = left.right + 1.5, plate.y + 2
    ui.line([(x + 2, y), (x - 2, y + 8), (x + 2, y + 15), (x - 2, y + 24)], p.BAD, 1.5)
    ui.text("Nil", left.cx - 1, left.cy, 12, p.IVORY, Face.BOLD, "centre")
    ui.line([(left.x + 2, left.cy + 3), (left.right - 4, left.cy - 3)], p.BAD, 1.2)
    ui.text(str(won), right.cx + 1, right.cy, 12, p.IVORY, Face.BOLD, "centre")
    return 52


def _dealer_button(ui: Ui, x: float, y: float) -> None:
    ui.disc(x, y + 1, 21, p.SHADOW)
    ui.disc(x, y, 20, p.IVORY)
    ui.outline(Rect.around(x, y, 17, 17), p.GOLD_DEEP, 9)
    ui.text("D", x, y, 12, p.INK, Face.BOLD, "centre")


def bubble(ui: Ui, layout: TableLayout, side: Side, words: str, size: float = 15) -> None:
    """Draw a speech bubble from a seat, over its cards."""
    size = ui.larger(size)
    place, width = layout.places[side], max(38, ui.measure(words, size, Face.BOLD) + 20)
    toward = 1 if side is Side.LEFT or layout.holds_hand(side) else -1
    x, y = place.avatar.x + toward * (layout.avatar_size / 2 + 12), place.avatar.y
    if layout.holds_hand(side):
        x, y = place.plate.right + 34, place.plate.cy
    rect = Rect.around(x + toward * width / 2, y, width, 34)
    with ui.enlarged((x - toward * 8, y), layout.zoom):
        ui.glow(rect.moved(0, 2), 12, 8)
        for reach in (-5, -2.5, 0, 2.5, 5):
            ui.line([(x - toward * 8, y), (x + toward * 2, y + reach)], p.IVORY, 2.2)
        ui.box(rect, p.IVORY, 12)
        ui.text(words, rect.cx, rect.cy, size, p.INK, Face.BOLD, "centre")


def empty_place(ui: Ui, layout: TableLayout, view: View) -> None:
    """Draw the place where the player's card will land, and what is wanted there."""
    width = layout.trick_card
    rect = Rect.around(*layout.places[Side.BOTTOM].trick, width * 0.94, width * CARD_ASPECT * 0.78)
    ui.box(rect, p.faded(p.SHADOW, 0.75), 8)
    ui.outline(rect, p.faded(p.GOLD, 0.55), 8)
    words = rect._replace(h=rect.h * 0.62)
    ui.paragraph(turn_words(view), words, width / 5.5, p.GOLD_LIGHT, Face.SEMIBOLD, "centre", middle=True)
    icon = str(suit).removesuffix("s") if (suit := suit_to_follow(view)) else "up"
    ui.icon(icon, rect.cx, rect.y + rect.h * 0.8, width * 0.28, p.faded(p.GOLD, 0.8))


def trick_marks(ui: Ui, layout: TableLayout, view: View, names: Mapping[Seat, str] | None = None) -> None:
    """Draw a tag on the card that was led, and a crown on the winning one. `names` let it say who has won."""
    if view.plays:
        with ui.enlarged(layout.centre, layout.zoom):
            _trick_marks(ui, layout, view, names)


def _trick_marks(ui: Ui, layout: TableLayout, view: View, names: Mapping[Seat, str] | None) -> None:
    width, (cx, cy) = layout.trick_card / layout.zoom, layout.centre

    def card_at(side: Side) -> tuple[float, float]:
        x, y = layout.places[side].trick
        return cx + (x - cx) / layout.zoom, cy + (y - cy) / layout.zoom

    def beside(seat: Seat, rise: float) -> tuple[float, float]:
        x, y = card_at(side := side_of(seat, bottom_seat(view)))
        if side in (Side.TOP, Side.BOTTOM):
            return x + width * 0.5 + 22, y + (-1 if side is Side.TOP else 1) * (width * 0.45 - 11) + rise * 12
        return x + (-1 if side is Side.LEFT else 1) * (width * 0.5 + 25), y + rise * 12

    leader, winner = view.plays[0].seat, winning_play(view.rules, view.plays).seat
    # The tag of a winner at the right stands where the top card's would.
    sides = side_of(leader, bottom_seat(view)), side_of(winner, bottom_seat(view))
    if not (names and len(view.plays) == len(SEATS) and sides == (Side.TOP, Side.RIGHT)):
        controls.chip(ui, *beside(leader, 1 if leader is winner else 0), "Led", size=11)
    x, y = beside(winner, -1 if leader is winner else 0)
    words = ""
    if names and len(view.plays) == len(SEATS):
        words = trick_winner(view, winner, names)
    tag = Rect(x - 11, y - 11, 22 + (ui.measure(words, ui.larger(13), Face.BOLD) + 12 if words else 0), 22)
    if words and (side := side_of(winner, bottom_seat(view))) in (Side.LEFT, Side.RIGHT):
        # Over the card, since beside it the words would reach the seat's own cards.
        x, y = card_at(side)
        y -= width * CARD_ASPECT / 2 + 10
        tag = tag._replace(x=x + width / 2 - tag.w if side is Side.LEFT else x - width / 2, y=y - 11)
    ui.box(tag, p.GOLD_LIGHT, 11, to=p.GOLD_DEEP)
    ui.icon("crown", tag.x + (14 if words else 11), y, 16, p.INK)
    if words:
        ui.text(words, tag.x + 25, y, ui.larger(13), p.INK, Face.BOLD)


def toolbar(ui: Ui, commands: Sequence[Command]) -> None:
    """Draw commands in the top right corner, from the right."""
    for n, command in enumerate(commands):
        rect = Rect(ui.safe.right - MARGIN - (n + 1) * (TOUCH + 6) + 4, ui.safe.y + 6, TOUCH + 2, TOUCH + 2)
        controls.button(
            ui,
            rect,
            command.id,
            command.label,
            command.action,
            "glass",
            icon=command.icon,
            note=command.label,
            icon_only=True,
        )


def above_the_hand(layout: TableLayout) -> Rect:
    """The free place at the right: the claim's."""
    return Rect(layout.metrics.safe.right - MARGIN - 104, layout.hand_top - TOUCH - 2, 104, TOUCH)
