"""Walks every scene of the gallery, by real pointer events, at each of its sizes."""

from collections import Counter
from itertools import combinations

import pytest

from game.client.layout.metrics import TOUCH
from game.client.shell.narrator import Narrator
from game.client.widgets.reading import read
from game.text.pronunciation import pronounced
from tools.gallery.scenes import SIZES, all_scenes

SLACK = 0.01


def faults(rig):
    ui = rig.ctx.stack.ui
    screen = ui.safe.inset(-SLACK)

    def on_screen(rect):
        return screen.x <= rect.x and screen.y <= rect.y and rect.right <= screen.right and rect.bottom <= screen.bottom

    for id, count in Counter(target.id for target in ui.targets).items():
        if count > 1:
            yield f"{count} targets share the id {id}"
    for target in ui.targets:
        if not (target.id and target.label.strip()):
            yield f"the target {target.id!r}, labelled {target.label!r}, lacks an id or a label"
    targets = [target for target in ui.targets if not target.keys_only]
    for target in targets:
        if min(target.rect.w, target.rect.h) < TOUCH - SLACK:
            yield f"{target.id} is too small"
        if not on_screen(target.rect):
            yield f"{target.id} is off the screen"
    for one, other in combinations(targets, 2):
        if one.rect.inset(SLACK).overlaps(other.rect):
            yield f"{one.id} overlaps {other.id}"
    labels = [label for label in ui.labels if label.text.strip()]
    for label in labels:
        if label.size < 11:
            yield f"{label.text!r} is in type under 11 dp"
        if not on_screen(label.rect):
            yield f"{label.text!r} is off the screen"
        if label.shortened and not label.typed:
            yield f"{label.text!r} is cut short"
    for one, other in combinations(labels, 2):
        if one.rect.inset(0.5).overlaps(other.rect):
            yield f"{one.text!r} overlaps {other.text!r}"


def unspoken(rig):
    """Go down the screen with the key that speech gives for it. No time passes, so the scene goes on as it would."""
    stack, narrator, items = rig.ctx.stack, Narrator(rig.ctx), read(rig.ctx.stack.ui)
    focus, reached = stack.focus if stack.focus_moved else None, set()
    narrator.update()
    for _ in items:
        narrator.browse("arrow_down")
        reached.add(stack.focus)
    stack.set_focus(focus)
    for item in items:
        if not any(map(str.isalnum, pronounced(item.words))):
            yield f"{item.target.id if item.target else item.words!r} has no spoken name"
    yield from (f"{id} cannot be reached with speech on" for id in stack.targets.keys() - reached)
    if stack.targets and all(item.target for item in items):
        yield "the screen has no spoken title"


@pytest.mark.parametrize("size", SIZES, ids=lambda size: f"{size[0]}x{size[1]}")
@pytest.mark.parametrize("name", all_scenes())
def test_targets_have_an_id_and_a_spoken_name_and_all_is_large_enough_on_screen_and_apart(fingers, name, size):
    rig = fingers(size=size, phone=SIZES[size])
    if SIZES[size]:  # a phone has the dp of 800x360, so it takes the larger type, which has least room there
        rig.ctx.change_settings(large_type=True, high_contrast=True)
        rig.step()
    found = {picture: [*faults(rig), *unspoken(rig)] for picture in all_scenes()[name](rig)}
    assert found
    assert {picture: wrong for picture, wrong in found.items() if wrong} == {}
