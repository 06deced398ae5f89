"""A drawn screen as it is read aloud: its text and its targets, in the order in which they were drawn."""

from __future__ import annotations

import re
from math import isclose
from typing import NamedTuple

from game.client.layout.metrics import Point, Rect
from game.client.widgets.canvas import LINE_SPACING, Label
from game.client.widgets.ui import Detail, Group, Role, Target, Ui
from game.text.pronunciation import spelled

_OVERHANG = 2.0
_TOLD_BY_VALUE = (Role.TEXT_FIELD, Role.SLIDER)  # the text on these is their value, or a scale
_ROLES = {
    Role.BUTTON: "button",
    Role.OPTION: "option",
    Role.TAB: "tab",
    Role.SWITCH: "switch",
    Role.SLIDER: "slider",
    Role.TEXT_FIELD: "text field",
    Role.LIST: "list",
}


class Item(NamedTuple):
    """A line of text, or a target under the name that is spoken for it."""

    words: str
    target: Target | None = None
    note: str = ""  # an explanation, which the terse style leaves out
    detail: Detail = Detail.ALWAYS

    def spoken(self, *, terse: bool = False) -> str:
        """All that is said on coming to it: "Speed: Fast, option, selected"."""
        if not self.target:
            return self.words
        role = "" if terse and self.target.role is Role.BUTTON else _ROLES[self.target.role]
        said = ", ".join(filter(None, (self.words, role, self.state)))
        return f"{said}. {self.note}" if self.note and not terse else said

    @property
    def state(self) -> str:
        """A target's value, and whether it is off."""
        if not self.target:
            return ""
        value = self.target.value
        if self.target.role is Role.TEXT_FIELD:
            value = value or "empty"
        elif self.target.role is Role.BUTTON and _is_in(value, self.words.partition(": ")[2]):
            value = ""  # a description has it already
        return ", ".join(filter(None, (value, "" if self.target.enabled else "unavailable")))


class _Piece(NamedTuple):
    """Some words of a screen. Those that were drawn have a label, and those that describe a drawing have none."""

    order: float
    text: str
    rects: tuple[Rect, ...]  # of the labels that it is, or stands for
    label: Label | None = None
    detail: Detail = Detail.ALWAYS


def read(ui: Ui) -> list[Item]:
    """Each line of text that is on no target, and each target, named with the text that is on it."""
    touchable = [target for target in reversed(ui.targets) if not target.keys_only]
    groups = [group for group in ui.groups if any(group.rect.contains(each.rect.centre) for each in touchable)]
    on_target: dict[str, list[_Piece]] = {target.id: [] for target in ui.targets}
    loose = []
    for piece in _pieces(ui):
        group = _group_at(groups, piece.rects[0].centre) if piece.rects else None
        if holder := next((each for each in touchable if _lies_on(piece, each)), None):
            on_target[holder.id].append(piece)
        elif not (group and piece.text in (group.title, group.note)):
            loose.append(piece)
    placed = [(line.order, Item(line.text, detail=line.detail)) for line in _lines(loose)]
    drawn_at = 0.0
    for target in ui.targets:
        drawn_at = ui.drawn_at.get(target.id, drawn_at + 0.4) - 0.4
        texts = [line.text for line in _lines(on_target[target.id], across=False)]
        placed.append((drawn_at, _target_item(target, texts, _group_at(groups, target.rect.centre))))
    return [item for _, item in sorted(placed, key=lambda each: each[0])]


def _lies_on(piece: _Piece, target: Target) -> bool:
    area = target.rect.inset(-_OVERHANG)
    corners = [corner for rect in piece.rects for corner in (Point(rect.x, rect.cy), Point(rect.right, rect.cy))]
    return bool(corners) and all(map(area.contains, corners))


def _group_at(groups: list[Group], point: Point) -> Group | None:
    return next((group for group in groups if group.rect.contains(point)), None)


def _pieces(ui: Ui) -> list[_Piece]:
    """The labels and the descriptions, less the labels that a description stands for."""
    replaced = {n for each in ui.descriptions for n in range(each.start, each.end)}
    pieces = [
        _Piece(n, label.text, (label.rect,), label)
        for n, label in enumerate(ui.labels)
        if n not in replaced and any(map(str.isalnum, label.text))
    ]
    for text, start, end, detail in ui.descriptions:
        rects = tuple(label.rect for label in ui.labels[start:end])
        pieces += [_Piece(start - 0.2, line, rects, None, detail) for line in text.splitlines() if line]
    return sorted(pieces, key=lambda piece: piece.order)


def _lines(pieces: list[_Piece], *, across: bool = True) -> list[_Piece]:
    """Join the lines of each paragraph, and if `across`, the words that stand side by side."""
    lines: list[_Piece] = []
    for piece in pieces:
        before, label = lines[-1].label if lines else None, piece.label
        if before and label and (_wraps(before, label) or (across and _beside(before.rect, label.rect))):
            pause = "" if _wraps(before, label) or before.text[-1] in ".:?!" else ","
            lines[-1] = lines[-1]._replace(text=f"{lines[-1].text}{pause} {piece.text}", label=label)
        else:
            lines.append(piece)
    return lines


def _wraps(above: Label, below: Label) -> bool:
    same_type = (above.size, above.colour) == (below.size, below.colour)
    return same_type and isclose(below.rect.y - above.rect.y, above.size * LINE_SPACING, abs_tol=0.01)


def _beside(one: Rect, other: Rect) -> bool:
    return abs(one.cy - other.cy) < min(one.h, other.h) / 2


def _is_in(text: str, whole: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(text)}(?!\w)", whole, re.IGNORECASE))


def _target_item(target: Target, texts: list[str], group: Group | None) -> Item:
    label = spelled(target.label) if len(target.label) == 1 else target.label
    name = f"{group.title}: {label}" if group and group.title not in label else label
    known = f"{name} {target.value}"
    more = [] if target.role in _TOLD_BY_VALUE else [text for text in texts if not _is_in(text, known)]
    if target.role is Role.SWITCH:
        return Item(name, target, ". ".join(more))
    # A text that only lengthens the label takes its place.
    longer = next((text for text in more if text.startswith(name)), name)
    note = group.note if group and not _is_in(group.note, known) else ""
    return Item(", ".join([longer, *(text for text in more if text is not longer)]), target, note)
