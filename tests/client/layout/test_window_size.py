"""Desktop windows of every size and shape, on displays of every zoom."""

import json
import os
import subprocess
import sys
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from Xlib import Xatom
from Xlib.display import Display

from game.client.layout.metrics import measure
from game.client.layout.window_size import opening_size, size_to_save
from game.client.table.mode import Mode
from game.profile.settings import FIRST_WINDOW, LEAST_WINDOW
from tests.client.actions import south_plays
from tests.client.positions import following
from tests.client.xvfb import xvfb
from tools.harness.positions import position

ZOOMS = st.sampled_from([1, 1.1, 1.25, 1.5, 1.75, 2, 2.25, 3])
SIZES = st.tuples(st.integers(1, 8000), st.integers(1, 8000))
seeded = settings(derandomize=True, max_examples=200, deadline=None)

START = """
import argparse, json, pathlib, sys
from game.cli.window import run_window
from game.profile import Profile

def begin(navigation):
    ctx = navigation._ctx
    print(json.dumps([*ctx.window.size, ctx.metrics.scale]))
    ctx.quit()

run_window(argparse.Namespace(), Profile(pathlib.Path(sys.argv[1])), begin)
"""


@pytest.mark.parametrize(
    ("saved", "zoom", "display", "pixels"),
    [
        (FIRST_WINDOW, 1, (1920, 1080), (1280, 720)),
        (FIRST_WINDOW, 2, (3840, 2160), (2560, 1440)),
        (FIRST_WINDOW, 1.5, (1920, 1080), (1632, 918)),
        (FIRST_WINDOW, 1, (1366, 768), (1161, 653)),
        (FIRST_WINDOW, 1, (1080, 1920), (918, 516)),
        (FIRST_WINDOW, 1, (0, 0), (1280, 720)),
        ((960, 1050), 1, (1920, 1080), (960, 1050)),
        ((3840, 2160), 1, (1920, 1080), (1632, 918)),
        ((1, 1), 1, (1920, 1080), (640, 360)),
        ((1, 1), 2, (3840, 2160), (1280, 720)),
    ],
)
def test_a_window_opens_zoomed_inside_the_display_and_no_smaller_than_the_least(saved, zoom, display, pixels):
    assert opening_size(saved, zoom, display) == pixels


@seeded
@given(SIZES, ZOOMS, st.sampled_from([(1920, 1080), (2736, 1824), (3840, 2160), (2160, 3840)]))
def test_a_window_that_is_left_alone_opens_at_the_same_size_every_time(saved, zoom, display):
    first = opening_size(saved, zoom, display)
    second = opening_size(size_to_save(first, zoom), zoom, display)
    assert all(0 <= before - after < zoom for before, after in zip(first, second, strict=True))
    assert opening_size(size_to_save(second, zoom), zoom, display) == second


@seeded
@given(SIZES, ZOOMS)
def test_a_zoomed_display_shows_the_same_layout_in_more_pixels(size, zoom):
    plain, zoomed = measure(size[0] * 20, size[1] * 20), measure(*(round(s * 20 * zoom) for s in size), zoom=zoom)
    assert zoomed.scale == pytest.approx(plain.scale * zoom)


def test_the_game_follows_the_zoom_of_a_real_display_and_its_window_does_not_grow(tmp_path):
    with xvfb("1600x900") as name, closing(Display(name)) as display:
        display.screen().root.change_property(Xatom.RESOURCE_MANAGER, Xatom.STRING, 8, b"Xft.dpi:\t144\n")
        display.sync()
        environment = os.environ | {"DISPLAY": name, "ALSOFT_DRIVERS": "null"}
        command = [sys.executable, "-c", START, tmp_path]
        starts = [json.loads(subprocess.check_output(command, env=environment, timeout=120)) for _ in range(2)]
    assert starts == [[1360, 765, 1.5]] * 2


@pytest.mark.parametrize("size", [(683, 768), (400, 800), LEAST_WINDOW])
def test_a_desktop_window_of_any_shape_plays(fingers, size):
    rig = fingers(size=size, speed="instant")
    rig.sit(position(following), Mode.PLAYING)
    rig.play(card := rig.session.view.legal_cards[0])
    assert card in south_plays(rig)


def test_a_window_squeezed_to_nothing_comes_back_and_is_saved_at_the_least_size(fingers):
    rig = fingers(speed="instant")
    rig.rendering = True
    rig.ctx.navigator.go_home()
    rig.resize(1, 1)
    rig.sit(position(following), Mode.PLAYING)
    for size in ((1, 900), (1900, 1), (90, 50), (800, 360)):
        rig.resize(*size)
    rig.play(card := rig.session.view.legal_cards[0])
    assert card in south_plays(rig)
    rig.resize(1, 1)
    assert fingers().ctx.settings.window_size == LEAST_WINDOW
