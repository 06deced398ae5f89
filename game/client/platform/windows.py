"""Two settings that Windows needs and Panda3D does not make. Elsewhere these functions do nothing."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from panda3d.core import GraphicsWindow

PEN_PROPERTY = "MicrosoftTabletPenServiceProperty"
# The TABLET_DISABLE_ flags of tpcshrd.h: PRESSANDHOLD, PENTAPFEEDBACK, PENBARRELFEEDBACK and FLICKS.
PEN_GESTURES_OFF = 0x1 | 0x8 | 0x10 | 0x10000


def disable_press_and_hold(window: GraphicsWindow) -> None:
    """Have a finger count as pressed when it lands. Windows would wait, to see whether it is held for a right click."""
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        handle = c_void_p(window.get_window_handle().get_int_handle())
        windll.user32.SetPropW(handle, PEN_PROPERTY, c_void_p(PEN_GESTURES_OFF))


@contextmanager
def millisecond_timer() -> Iterator[None]:
    """Make timed waits tick each millisecond. At the usual 15.6 ms, a thinking bot keeps the GIL for a whole frame."""
    if sys.platform == "win32":
        from ctypes import windll

        windll.winmm.timeBeginPeriod(1)
        try:
            yield
        finally:
            windll.winmm.timeEndPeriod(1)
    else:
        yield
