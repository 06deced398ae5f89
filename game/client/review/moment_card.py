"""Drawing one of the moments that mattered, as a large button that keeps a mistake's answer to itself."""

from __future__ import annotations

from collections.abc import Callable

from game.client.layout import atlas
from game.client.layout.metrics import Point, Rect
from game.client.layout.table import CARD_ASPECT
from game.client.review import words
from game.client.review.position import cards_of
from game.client.review.seats import draw_badge
from game.client.review.session import ReviewSession
from game.client.scene.deck import Deck
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.ui import Target, Ui
from game.engine import Action, PlaceBid, PlayCard, is_nil
from game.text.events import better_choice
from game.text.numbers import percent


def draw_moment(
    ui: Ui, rect: Rect, zoom: float, deck: Deck, session: ReviewSession, at: int, action: Callable[[], object]
) -> None:
    """Draw the moment at a step, with the id `moment.HAND.ACTION`."""
    moment, step = session.moments[at], session.timeline.steps[at]
    id, judgement, look = f"moment.{moment.hand}.{moment.action}", moment.judgement, words.look(moment.judgement)
    face, _ = controls.button_face(ui, rect, id)
    height = min(face.h - 22 * zoom, 74 * zoom)
    picture = Rect(face.x + 13 * zoom, face.cy - height / 2, height / CARD_ASPECT, height)
    secret = session.unanswered(at)
    with ui.spoken_as(""):
        _draw_picture(ui, picture, deck, session, at)
    draw_badge(ui, Point(picture.right - 2, picture.y + 3), *look, 19 * zoom)
    x, pitch = picture.right + 16 * zoom, min(face.h * 0.25, 23 * zoom)
    right, price = face.right - 12 * zoom, words.price(judgement)
    used = ui.text(price, right, face.cy - pitch + 1, 13 * zoom, look.colour, Face.BOLD, "right")
    ui.text(moment.title, x, face.cy - pitch, 17 * zoom, look.colour, Face.SERIF, fit=right - x - used)
    where = words.place(step) + ("" if judgement else _swing(session, at))
    ui.text(where, x, face.cy + 1, (14 if judgement else 12) * zoom, p.IVORY, Face.REGULAR, fit=right + 6 - x)
    invitation = words.task(secret.played) if secret else "See why" if judgement else "See the table"
    width = ui.text(invitation, x, face.cy + pitch, 13 * zoom, p.GOLD, Face.BOLD)
    ui.icon("forward", x + width + 9 * zoom, face.cy + pitch, 13 * zoom, p.GOLD)
    answer = better_choice(judgement.better) if judgement and judgement.cost and not secret else ""
    controls.target(
        ui, Target(id, f"{moment.title}: {invitation}", rect, action, value=f"{where} {price} {answer}".strip())
    )


def _swing(session: ReviewSession, at: int) -> str:
    """How the chance of winning moved at a step: ": 45% to 72%"."""
    step = session.timeline.steps[at]
    before = session.chance(at - 1) if step.number else None
    return "" if before is None else f": {percent(before)} to {percent(session.chance(at) or 0)}"


def _draw_picture(ui: Ui, rect: Rect, deck: Deck, session: ReviewSession, at: int) -> None:
    """Draw the right card or bid, or the back of a card while it is a secret, or the card that won a trick."""
    judgement, step = session.moments[at].judgement, session.timeline.steps[at]
    move: Action | None = judgement.better if judgement and not session.unanswered(at) else None
    if not judgement and isinstance(step.action, PlayCard):
        trick = step.after.tricks[-1]
        move = next(PlayCard(*play) for play in trick.plays if play.seat is trick.winner)
    ui.glow(rect.moved(0, 2), 4, 7)
    if isinstance(move, PlaceBid):
        ui.box(rect, p.IVORY, rect.w * 0.075)
        figure = "Nil" if is_nil(move.bid) else str(move.bid)
        ui.text(
            figure,
            rect.cx,
            rect.cy - rect.h * 0.04,
            rect.w * (0.4 if is_nil(move.bid) else 0.6),
            p.INK,
            Face.SERIF,
            "centre",
        )
        ui.text("bid", rect.cx, rect.y + rect.h * 0.81, max(11, rect.w * 0.24), p.INK, align="centre")
        return
    cards = cards_of(move)
    ui.card(deck.faces, atlas.cell(cards[0], session.record.rules) if cards else deck.back, rect)
    if session.unanswered(at):
        ui.disc(*rect.centre, rect.w * 0.66, p.IVORY)
        ui.text("?", *rect.centre, rect.w * 0.5, p.INK, Face.SERIF, "centre")
