"""Work that would otherwise make a frame late when it is first needed: loading sounds, faces and letters."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from string import ascii_letters, digits

from game.client.platform.audio import Effect
from game.client.scene.emblems import cache_emblems
from game.client.shell.context import Context
from game.client.table.moment_player import emblem_size
from game.client.widgets import palette as p
from game.client.widgets.canvas import Canvas
from game.client.widgets.palette import Face
from game.client.widgets.portraits import expressions_texture
from game.client.widgets.toast import BANNER_TYPE

_LETTERS = f"{digits}{ascii_letters} ’,.:!?/+−"
# The type of the scoreboard, the plates, the tags and the bubbles.
_TABLE_TYPE = (*((Face.SEMIBOLD, size) for size in (11, 12, 13, 14, 15)), (Face.BOLD, 13), (Face.BOLD, 15))


def warm_up(ctx: Context, portraits: Iterable[int]) -> Iterator[None]:
    """Prepare what a hand will need, yielding after each small step."""
    for effect in Effect:
        ctx.audio.preload(effect)
        yield
    for portrait in portraits if ctx.settings.company != "off" else ():
        expressions_texture(portrait)
        yield
    canvas = Canvas(ctx.stage.glyphs, ctx.metrics.scale)
    for face, size in (*_TABLE_TYPE, *((Face.SERIF, size) for size in BANNER_TYPE)):
        for letter in _LETTERS:
            canvas.measure(letter, size, face)
            yield
    yield from cache_emblems(Canvas(ctx.stage.glyphs, ctx.metrics.scale * emblem_size(ctx)))
    # A software renderer compiles code for each new way of drawing, so it is shown an effect that cannot be seen.
    ctx.stage.effects.ring(ctx.layout.centre, 1, p.faded(p.GOLD, 0), ctx.clock.motion(0.1))
