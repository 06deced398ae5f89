import shutil

import pytest

from tools.xvfb import private_display


def xvfb(size="2400x1080"):
    """A private display, or a skipped test where Xvfb is not installed."""
    if not shutil.which("Xvfb"):
        pytest.skip("needs Xvfb")
    return private_display(size)
