"""The game without a pointer, and for weak eyes."""

from statistics import median

import pytest
from panda3d.core import Filename, PNMImage

from game.client.shell.text_entry import TextEntryScreen
from game.client.table.mode import Mode
from game.client.widgets import palette as p
from tools.gallery.scenes import all_scenes
from tools.harness.positions import fresh, my_turn, position

LEAST_CONTRAST, HIGH_CONTRAST = 4.5, 7
LIGHT_TEXT = ("IVORY", "WHITE", "MUTED", "GOLD", "GOLD_LIGHT", "GOOD", "BAD", "WARNING")
TEXT_ON = {
    **dict.fromkeys(("PANEL", "PANEL_DEEP", "KEY_OFF"), (*LIGHT_TEXT, "FAINT")),
    **dict.fromkeys(("GLASS", "KEY", "KEY_DEEP"), LIGHT_TEXT),
    **dict.fromkeys(("FELT", "FELT_DEEP"), ("IVORY", "MUTED", "GOLD", "GOLD_LIGHT")),
    **dict.fromkeys(("CHOSEN", "CHOSEN_DEEP"), ("GOLD_LIGHT",)),
    **dict.fromkeys(("DANGER", "DANGER_DEEP"), ("IVORY", "MUTED")),
    **dict.fromkeys(("GOLD_LIGHT", "GOLD", "GOLD_DEEP", "IVORY"), ("INK",)),
}


def luminance(colour):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (v / 255 for v in colour[:3])]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    return (max(one, other) + 0.05) / (min(one, other) + 0.05)


def test_contrast_is_reckoned_as_wcag_does():
    assert contrast(luminance((0, 0, 0)), luminance(p.WHITE)) == pytest.approx(21)
    assert contrast(luminance((118, 118, 118)), luminance(p.WHITE)) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("surface", TEXT_ON)
def test_each_text_colour_stands_out_from_its_surfaces_even_over_a_card(surface):
    *fill, alpha = getattr(p, surface)
    seen = luminance([(top * alpha + card * (255 - alpha)) / 255 for top, card in zip(fill, p.IVORY, strict=False)])
    ratios = {text: contrast(luminance(getattr(p, text)), seen) for text in TEXT_ON[surface]}
    assert {text: ratio for text, ratio in ratios.items() if ratio < LEAST_CONTRAST} == {}


@pytest.mark.parametrize("surface", TEXT_ON)
def test_in_high_contrast_each_surface_is_opaque_and_its_text_stands_out_seven_to_one(surface):
    fill = p.strong_fill(getattr(p, surface))
    assert fill[3] == 255
    inks = (p.strong_ink(getattr(p, text)) for text in TEXT_ON[surface])
    assert min(contrast(luminance(ink), luminance(fill)) for ink in inks) >= HIGH_CONTRAST


def faint_labels(rig, least=LEAST_CONTRAST):
    """Text against the pixels that were really drawn just above and below it."""
    rig.picture(path := rig.folder / "picture.pnm")
    image = PNMImage(Filename.from_os_specific(str(path)))
    for label in rig.ctx.stack.ui.labels:
        rect = label.rect
        rows = (max(0, round(rect.y - 1)), min(image.get_y_size() - 1, round(rect.bottom)))
        spots = [(min(image.get_x_size() - 1, int(rect.x + rect.w * n / 7)), y) for n in range(8) for y in rows]
        ground = median(luminance([255 * part for part in image.get_xel(x, y)]) for x, y in spots)
        if label.text.strip() and (ratio := contrast(luminance(label.colour), ground)) < least:
            yield f"{label.text!r} has a contrast of {ratio:.1f}"


def untypable(stack, router):
    """A real keyboard takes the place of the drawn one, and Enter goes on."""
    line, shown = stack.top.active, stack.focus_shown
    before = line.text
    router.typed("7")
    typed = line.text
    router.key("backspace")
    stack.focus_shown = shown
    if typed == before or line.text != before or stack.targets[stack.focus].action != stack.top.go:
        yield "the line cannot be filled in from the keyboard"


def out_of_reach(rig):
    """Tab once round the screen. No time passes, so the scene goes on as it would have."""
    stack, router, reached = rig.ctx.stack, rig.app.loop.input, set()
    if isinstance(stack.top, TextEntryScreen):
        yield from untypable(stack, router)
        return
    shown, focus = stack.focus_shown, stack.focus
    for _ in range(len(stack.targets) + 1):
        router.key("tab")
        stack.draw()
        reached.add(stack.ui.focused)
    for name, target in stack.targets.items():
        if name not in reached or (target.enabled and not target.action and not target.nudge):
            yield f"{name} cannot be worked from the keyboard"
    stack.focus_shown = shown
    stack.set_focus(None)
    if stack.focus != focus:
        stack.set_focus(focus)


@pytest.mark.parametrize("name", all_scenes())
def test_text_is_legible_as_drawn_and_the_keyboard_reaches_every_target(rig, name):
    found = {picture: [*faint_labels(rig), *out_of_reach(rig)] for picture in all_scenes()[name](rig)}
    assert found
    assert {picture: wrong for picture, wrong in found.items() if wrong} == {}


@pytest.mark.parametrize("name", ["menus.settings", "table.play"])
def test_in_high_contrast_text_is_drawn_at_seven_to_one(rig, name):
    rig.ctx.change_settings(high_contrast=True)
    assert [fault for _ in all_scenes()[name](rig) for fault in faint_labels(rig, HIGH_CONTRAST)] == []


def test_the_vision_settings_apply_at_once_and_after_a_restart(fingers):
    def open_vision(rig):
        rig.ctx.navigator.go_home()
        rig.press("settings")
        rig.press("tab.vision")

    def note_size(rig):
        return next(label.size for label in rig.ctx.stack.ui.labels if label.text.startswith("On every screen"))

    open_vision(rig := fingers())
    usual = note_size(rig)
    rig.press("large_type")
    rig.press("high_contrast")
    assert (larger := note_size(rig)) >= usual * 1.25
    open_vision(rig := fingers())
    assert note_size(rig) == larger
    assert rig.ctx.stack.ui.high_contrast
    assert rig.ctx.stage.deck.faces.get_name() == "cards_large"


def test_a_card_that_may_not_be_played_sits_lower_as_well_as_darker(rig):
    rig.sit(position(lambda s: my_turn(s) and s.plays and len(s.legal_cards()) < len(s.hands[s.turn])), Mode.PLAYING)
    piles = rig.ctx.stage.piles
    refused = [sprite for sprite in piles.own if sprite.dimmed]
    before = [sprite.goal.pos.z for sprite in refused]
    for sprite in refused:
        sprite.dress()
    piles.arrange(0)
    assert refused
    assert all(sprite.goal.pos.z > z for sprite, z in zip(refused, before, strict=True))


def test_the_keyboard_alone_goes_from_the_title_through_a_hand_to_a_setting(fingers):
    rig = fingers(speed="instant")
    rig.ctx.profile.save_game(fresh())
    rig.ctx.navigator.go_home()
    rig.step()
    rig.key("enter")
    rig.reach(Mode.BIDDING)
    for key in ("arrow_right", "enter", "enter"):
        rig.key(key)
    while rig.session.mode is not Mode.SCORE_SHEET:
        rig.reach(Mode.PLAYING, Mode.SCORE_SHEET)
        if rig.session.mode is Mode.PLAYING:
            rig.key("arrow_right")
            rig.key("enter")
    assert rig.session.view.history[0].bids[rig.session.bottom] == 4
    rig.key("enter")
    rig.until(lambda: rig.session.view.hand_number == 2)
    rig.key("escape")
    for name in ("settings", "tab.sound", "music_volume"):
        for _ in rig.ctx.stack.targets:
            if rig.ctx.stack.focus != name:
                rig.key("tab")
        rig.key("enter")
    rig.key("arrow_left")
    assert rig.ctx.settings.music_volume == 0.5
