"""What the coach writes at each step of a replay: a question, a verdict on a move, or just what happened."""

from __future__ import annotations

from panda3d.core import Texture

from game.client.layout import atlas
from game.client.layout.metrics import Point, Rect
from game.client.layout.position import PositionLayout
from game.client.review import words
from game.client.review.note import Line, Note
from game.client.review.position import cards_of
from game.client.review.seats import draw_badge
from game.client.review.session import ReviewSession
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.card_row import card_row
from game.client.widgets.charts import meter
from game.client.widgets.palette import Face
from game.client.widgets.ui import Ui
from game.coach.accuracy import accuracy
from game.coach.findings import Grade, Judgement
from game.engine import Action, PassCards, PlaceBid, PlayCard, Rules
from game.text.events import advice, better_choice
from game.text.names import bid_name


def write_question(note: Note, mistake: Judgement, guess: Action | None) -> None:
    """Ask for the better move, or say that the last `guess` was not it."""
    cost = f"about {mistake.cost} points"
    if guess is None:
        note.title(words.task(mistake.played), p.GOLD, "search")
        note.write(
            Line(f"Your choice here cost {cost}. What was better?"), Line("You see only what you saw then.", p.MUTED)
        )
    else:
        note.title("Try again", p.WARNING, "refresh")
        same = guess == mistake.played
        note.write(Line(f"That is what you chose in the game. It cost {cost}." if same else _refusal(guess)))


def _refusal(guess: Action) -> str:
    if isinstance(guess, PlayCard):
        return f"There is a better card than the {guess.card.name}."
    if isinstance(guess, PlaceBid):
        return f"There is a better bid than {bid_name(guess.bid)}."
    return "There are better cards to pass." if isinstance(guess, PassCards) else "There is a better choice."


def write_step(note: Note, session: ReviewSession, at: int, found: Action | None) -> None:
    """Write the note for a step. `found` is the right answer that the player has just given there."""
    step, judgement, moment = session.timeline.steps[at], session.judgements.get(at), session.moments.get(at)
    happened = words.happened(step.action, step.after, session.names)
    if judgement and found:
        _write_found(note, session, judgement, found)
    elif judgement and judgement.grade is not Grade.SOUND:
        _write_finding(note, session, judgement, secret=bool(session.unanswered(at)))
    elif moment:
        note.title(moment.title, words.TURNING_POINT.colour, words.TURNING_POINT.icon)
        note.write(Line(moment.text))
    else:
        earlier = (
            each for each in session.timeline.steps[max(0, at - 3) : at] if words.place(each) == words.place(step)
        )
        lines = [Line(words.happened(each.action, each.after, session.names), p.MUTED) for each in earlier]
        lines = [Line(happened)] if judgement else [*lines, Line(happened)]
        if judgement:
            note.title("Sound", p.IVORY, "check")
            lines.append(Line("No other choice was clearly better.", p.MUTED))
        elif len(step.after.history) == step.hand:
            lines.append(Line(f"{words.result(step.after, session.seat, one_hand=True)}.", p.GOLD, Face.BOLD))
        elif not step.number:
            lines.append(Line("Step through the hand with the arrows, or drag along the graph.", p.MUTED))
        if step.hand in session.review.waiting and session.job.failed:
            lines.append(Line(words.NOT_JUDGED, p.MUTED))
        elif step.hand in session.review.waiting:
            note.progress("Judging your decisions…", session.job.fraction)
        note.write(*lines)


def _write_finding(note: Note, session: ReviewSession, finding: Judgement, *, secret: bool) -> None:
    look, done = words.look(finding), words.done(finding.played, session.names)
    note.title(finding.label, look.colour, look.icon, words.price(finding))
    if secret:
        note.write(Line(done), Line("There was a better choice. Can you find it?", p.MUTED))
    elif finding.cost:
        note.write(Line(done, p.MUTED), Line(better_choice(finding.better), p.GOLD, Face.BOLD), _reason(finding))
    else:
        tempting = [Line(f"It was tempting to {advice(finding.other)}.", p.MUTED)] if finding.other else []
        note.write(Line(done, p.GOLD, Face.BOLD), *tempting, _reason(finding))


def _write_found(note: Note, session: ReviewSession, mistake: Judgement, found: Action) -> None:
    note.title("You found it", words.RIGHT.colour, words.RIGHT.icon)
    then = words.done(mistake.played, session.names).removeprefix("You ").removesuffix(".")
    lines = [Line(f"In the game you {then}, which cost about {mistake.cost} points.", p.MUTED)]
    if found != mistake.better:
        lines.append(Line(f"Just as good: {advice(mistake.better)}.", p.GOLD, Face.BOLD))
    note.write(*lines, _reason(mistake))


def _reason(finding: Judgement) -> Line:
    return Line(finding.reason.removesuffix(".") + ".")


def draw_bids_compared(
    ui: Ui, layout: PositionLayout, finding: Judgement, found: Action | None, *, secret: bool
) -> None:
    """Draw a judged bid on the felt, where no card lies yet, beside the better one."""
    if not isinstance(finding.played, PlaceBid):
        return
    tiles = [("You bid", bid_name(finding.played.bid), words.look(finding))]
    if finding.cost and isinstance(better := found or finding.better, PlaceBid):
        tiles.append(("Better", "?" if secret else bid_name(better.bid), words.RIGHT))
    side, (cx, cy) = layout.table.trick_card * 1.45, layout.table.centre
    for n, (label, figure, look) in enumerate(tiles):
        tile = Rect.around(cx + (n - (len(tiles) - 1) / 2) * side * 1.2, cy, side, side)
        ui.glow(tile.moved(0, 3), 10, 12)
        ui.box(tile, p.IVORY, side * 0.14)
        ui.text(label, tile.cx, tile.y + side * 0.23, side * 0.18, p.INK, align="centre")
        size = side * (0.5 if len(figure) < 3 else 0.4 if len(figure) < 4 else 0.2)
        ui.text(figure.capitalize(), tile.cx, tile.y + side * 0.62, size, p.INK, Face.SERIF, "centre")
        draw_badge(ui, Point(tile.right - 2, tile.y + 2), *look, 20 * layout.zoom)


def draw_foot(ui: Ui, note: Note, faces: Texture, session: ReviewSession, at: int, found: Action | None) -> None:
    """Use what a tall note has left: for the two cards that a finding compares, or else for the hand's accuracy."""
    room, zoom, finding = note.room, note.zoom, session.marked.get(at)
    if finding and finding.other and not finding.is_bid:
        if room.h >= 96 * zoom and not session.unanswered(at):
            other = (
                ("Better", found or finding.other, words.RIGHT) if finding.cost else ("Tempting", finding.other, None)
            )
            height = min(room.h - 10, 132 * zoom)
            cells = room._replace(y=room.cy - height / 2, h=height).columns(2)
            for cell, choice in zip(cells, (("In the game", finding.played, words.look(finding)), other), strict=True):
                _draw_choice(ui, cell, zoom, faces, session.record.rules, *choice)
        return
    hand = session.timeline.steps[at].hand
    if room.h >= 100 * zoom and (figures := accuracy(session.review.only(hand).totals)) and zoom > 1:
        block = room._replace(y=room.bottom - 74 * zoom, h=66 * zoom)
        controls.rule(ui, block.x, block.y, block.w)
        ui.text(f"Your accuracy in hand {hand}", block.x, block.y + 16 * zoom, 13 * zoom, p.MUTED, Face.REGULAR)
        cells = block._replace(y=block.cy, h=block.h / 2).columns(2, 18)
        for cell, label, figure in zip(cells, ("Bids", "Play"), figures[1:], strict=True):
            meter(ui, cell, label, figure, 13 * zoom)


def _draw_choice(
    ui: Ui, cell: Rect, zoom: float, faces: Texture, rules: Rules, label: str, move: Action, look: words.Look | None
) -> None:
    cards = [atlas.cell(card, rules) for card in cards_of(move)]
    *_, last = card_row(ui, faces, cards, Rect(cell.x + 6, cell.y + 8, cell.w - 12, cell.h - 32 * zoom))
    ui.text(label, cell.cx, cell.bottom - 9 * zoom, 13 * zoom, look.colour if look else p.MUTED, align="centre")
    if look:
        draw_badge(ui, Point(last.right - 2, last.y + 2), *look, 20 * zoom)
