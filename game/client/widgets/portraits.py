"""Drawing a portrait with an expression, in a frame, or with a badge."""

from __future__ import annotations

from panda3d.core import Texture

from game.client.layout.metrics import Rect
from game.client.platform import assets
from game.client.widgets import palette as p
from game.client.widgets.canvas import Canvas
from game.text.expressions import REACTIONS, Expression
from game.wire.people import PEOPLE

_DIMMED = (96, 96, 96, 255)
_MARGIN = 5 / 256  # of a cell, as `Canvas.portrait` leaves it
# A small portrait leans in as it reacts, so that its face can be read. These are shares of a cell.
_SMALL, _CLOSE_UP, _FACE_HEIGHT = 80, 0.78, 0.54
_MOST_LOADED = 4  # a table's worth of expressions stays in memory
_loaded: list[str] = []  # the last used is last


def expressions_texture(portrait: int) -> Texture:
    """The texture of a person's expressions, which is loaded if it is not one of the last few used."""
    name = f"expressions_{PEOPLE[portrait].lower()}"
    _loaded[:] = [*(each for each in _loaded if each != name), name]
    if len(_loaded) > _MOST_LOADED:
        assets.release_texture(_loaded.pop(0))
    return assets.texture(name)


def draw_face(
    canvas: Canvas, portrait: int, expression: Expression, x: float, y: float, size: float, tint: p.Colour = p.WHITE
) -> None:
    """Draw a round portrait with an expression. A person's expressions are loaded when one is first drawn."""
    if expression is Expression.CALM:
        canvas.portrait(portrait, x, y, size, tint)
        return
    column, columns = REACTIONS.index(expression), len(REACTIONS)
    half, middle = (_CLOSE_UP / 2, _FACE_HEIGHT) if size < _SMALL else (0.5 - _MARGIN, 0.5)
    uv = ((column + 0.5 - half) / columns, middle + half, (column + 0.5 + half) / columns, middle - half)
    canvas.picture(expressions_texture(portrait), Rect.around(x, y, size, size), uv, size / 2, tint)


def rim(canvas: Canvas, x: float, y: float, size: float, *, lit: bool = False) -> float:
    """Draw the gold rim for a portrait, and return the size of the portrait that fits in it."""
    rect = Rect.around(x, y, size, size)
    canvas.glow(rect.inset(-3) if lit else rect.moved(0, 3), size, 12, p.faded(p.GOLD, 0.7) if lit else p.SHADOW)
    canvas.box(rect, p.GOLD_LIGHT if lit else p.GOLD_DEEP, size, to=p.GOLD_DEEP if lit else p.INK)
    return size - (7 if lit else 4)


def framed(
    canvas: Canvas,
    portrait: int,
    x: float,
    y: float,
    size: float,
    *,
    lit: bool = False,
    dim: bool = False,
    expression: Expression = Expression.CALM,
) -> None:
    """Draw a portrait in a gold rim."""
    draw_face(canvas, portrait, expression, x, y, rim(canvas, x, y, size, lit=lit), shade(dim=dim))


def shade(*, dim: bool) -> p.Colour:
    """The tint of a portrait that is in play, or of one that is away or taken."""
    return _DIMMED if dim else p.WHITE


def badge(canvas: Canvas, icon: str, x: float, y: float, size: float = 22) -> None:
    """Draw an icon on a small gold disc."""
    canvas.disc(x, y, size + 3, p.INK)
    canvas.box(Rect.around(x, y, size, size), p.GOLD_LIGHT, size / 2, to=p.GOLD_DEEP)
    canvas.icon(icon, x, y, size * 0.7, p.INK)
