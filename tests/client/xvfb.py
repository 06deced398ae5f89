import ctypes
import shutil
import sys

import pytest

from tools.harness.xvfb import private_display


def xvfb(size="2400x1080"):
    """A private display, or a skipped test where Xvfb is not installed."""
    if not shutil.which("Xvfb"):
        pytest.skip("needs Xvfb")
    return private_display(size)


def need_a_renderer():
    """On Linux even Panda3D's software renderer, drawing offscreen, links to Xlib."""
    if sys.platform == "linux":
        try:
            ctypes.CDLL("libX11.so.6")
        except OSError:
            pytest.skip("needs libX11")
