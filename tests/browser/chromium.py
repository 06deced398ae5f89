import pytest

from tools.harness.browser import chromium, chromium_path


def chromium_or_skip():
    if not chromium_path():
        pytest.skip("needs Chromium")
    return chromium()
