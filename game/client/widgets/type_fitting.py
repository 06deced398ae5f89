"""Working out how much each text of a drawn screen can grow before it meets its frame or a neighbour."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import lru_cache
from statistics import median_low
from typing import NamedTuple

from game.client.layout.metrics import Rect

_GAP, _WORD_GAP = 3.5, 8.0  # dp that a growing text leaves between itself and a shape, and another text


class Shape(NamedTuple):
    """Something drawn or touched that is not text. A text stays inside those that it is in, and off the others."""

    rect: Rect
    opaque: bool = False  # it hides the shapes drawn before it


class Text(NamedTuple):
    """A line or a paragraph, and the room that it takes at each size, beginning with its usual one."""

    rects: tuple[Rect, ...]
    shapes_before: int
    peers: tuple[Hashable, ...]  # texts that share one of these look best at one size


@lru_cache(maxsize=8)
def fit_type(texts: tuple[Text, ...], shapes: tuple[Shape, ...], screen: Rect) -> tuple[int, ...]:
    """For each text, the index of the size to draw it in. Neighbours grow by turns, and so share the room."""
    limits = [_limit(text, shapes, screen) for text in texts]
    reaches = [_reach(text) for text in texts]
    neighbours = [
        [m for m, other in enumerate(reaches) if m != n and other.overlaps(own)] for n, own in enumerate(reaches)
    ]
    steps = [0] * len(texts)
    for step in range(1, max(limits, default=0) + 1):
        for n, text in enumerate(texts):
            if steps[n] == step - 1 and step <= limits[n]:
                wanted = _padded(text, step, _WORD_GAP)
                steps[n] += not any(wanted.overlaps(texts[m].rects[steps[m]]) for m in neighbours[n])
    return _evened(texts, steps)


def _padded(text: Text, step: int, gap: float) -> Rect:
    """A text's room at a size, with a gap at each end that has moved out."""
    usual, rect = text.rects[0], text.rects[step]
    left, right = gap * (rect.x < usual.x - 0.01), gap * (rect.right > usual.right + 0.01)
    return Rect(rect.x - left, rect.y, rect.w + left + right, rect.h)


def _reach(text: Text) -> Rect:
    return Rect.enclosing(text.rects).inset(-_WORD_GAP, 0)


def _limit(text: Text, shapes: Sequence[Shape], screen: Rect) -> int:
    """The last size at which a text keeps inside its frames and off the other shapes."""
    usual, reach = text.rects[0], _reach(text)
    frames = [screen]
    others: list[Rect] = []
    for n, shape in enumerate(shapes):
        if not shape.rect.overlaps(reach):
            continue
        if shape.rect.contains(usual.centre) and shape.rect.w >= usual.w - 1 and shape.rect.h >= usual.h / 2:
            if shape.opaque and n < text.shapes_before:
                frames, others = [screen], []
            frames.append(shape.rect)
        elif not shape.rect.overlaps(usual):
            others.append(shape.rect)
    for step in range(1, len(text.rects)):
        wanted = _padded(text, step, _GAP)
        if not all(frame.encloses(wanted) for frame in frames) or any(wanted.overlaps(other) for other in others):
            return step - 1
    return len(text.rects) - 1


def _evened(texts: Sequence[Text], steps: Sequence[int]) -> tuple[int, ...]:
    """One size for each row or column, but that a text with far less room than most holds no other back."""
    reached = defaultdict(list)
    for text, step in zip(texts, steps, strict=True):
        for peer in text.peers:
            reached[peer].append(step)
    usual = {peer: min(step for step in each if step >= median_low(each) - 1) for peer, each in reached.items()}
    return tuple(min(step, *(usual[peer] for peer in text.peers)) for text, step in zip(texts, steps, strict=True))
