import subprocess
import sys

import pytest

from game.client.platform import windows

OPEN = """
from ctypes import c_void_p, windll
from game.client.platform.window import open_window

handle = open_window((800, 360)).win.get_window_handle().get_int_handle()
print(windll.user32.GetPropW(c_void_p(handle), "MicrosoftTabletPenServiceProperty"))
"""

# These are not skipped elsewhere, since on Linux a skip means that something is not installed.
if sys.platform == "win32":

    def test_the_window_has_press_and_hold_turned_off():
        done = subprocess.run([sys.executable, "-c", OPEN], capture_output=True, text=True, timeout=120)
        assert done.stdout.split()[-1:] == [str(0x10019)], done.stderr

    def test_the_timer_is_fine_while_the_game_runs_and_is_given_back_after_a_fault(monkeypatch):
        from ctypes import windll

        calls = []
        for name in ("timeBeginPeriod", "timeEndPeriod"):
            real = getattr(windll.winmm, name)
            monkeypatch.setattr(windll.winmm, name, lambda ms, name=name, real=real: calls.append((name, ms, real(ms))))
        with pytest.raises(ZeroDivisionError), windows.millisecond_timer():
            assert calls == [("timeBeginPeriod", 1, 0)]
            raise ZeroDivisionError
        assert calls[1:] == [("timeEndPeriod", 1, 0)]
