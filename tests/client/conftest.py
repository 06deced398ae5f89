import atexit
import os
import sys
from contextlib import ExitStack

import pytest
from panda3d.core import ExecutionEnvironment, load_prc_file_data
from Xlib import X
from Xlib.display import Display

from game.client.platform.window import NoDisplay, open_window
from tests.client.windows import WindowsRig
from tests.client.x11_rig import X11Rig
from tests.client.xvfb import xvfb


def start_x_server():
    servers = ExitStack()
    name = servers.enter_context(xvfb())
    # Xlib ends the process if its server goes first, so the server outlives the session.
    atexit.register(servers.close)
    os.environ["DISPLAY"] = name
    # Panda3D read the environment when it was imported.
    ExecutionEnvironment.set_environment_variable("DISPLAY", name)
    display = Display(name)
    # On a busy machine a key stays down for long enough to repeat.
    display.change_keyboard_control(auto_repeat_mode=X.AutoRepeatModeOff)
    return display


@pytest.fixture(scope="session")
def window(pytestconfig):
    """The one real window of this process, and a second connection to its X server if it has one."""
    if sys.platform == "win32" and not pytestconfig.getoption("--desktop"):
        pytest.skip("needs --desktop")
    display = None if sys.platform == "win32" else start_x_server()
    os.environ["ALSOFT_DRIVERS"] = "null"
    load_prc_file_data("tests", "win-origin 0 0")
    try:
        base = open_window((800, 360))
    except NoDisplay:
        pytest.skip("needs a renderer that can draw on Xvfb")
    yield base, display
    base.destroy()


@pytest.fixture
def fingers(window, tmp_path):
    """Makes a fresh app in the window, closing the one before: `fingers(size=..., speed=..., phone=...)`."""
    base, display = window
    made = []

    def make(folder=tmp_path, **options):
        while made:
            made.pop().close()
        made.append(X11Rig(base, folder, display, **options) if display else WindowsRig(base, folder, **options))
        return made[0]

    yield make
    while made:
        made.pop().close()


@pytest.fixture
def rig(fingers):
    return fingers()
