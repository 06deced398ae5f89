"""The two things that the game asks of Android and Panda3D does not pass on: a vibration, and the screen's insets."""

from __future__ import annotations

import logging
from ctypes import CDLL, c_int32, c_int64, c_void_p

from game.client.layout.metrics import Insets
from game.client.platform.jni import Java, JavaError, Reference

PULSE_MILLISECONDS = 30
_DEFAULT_AMPLITUDE = -1
_ACTIVITY, _EFFECT = "org/panda3d/android/PythonActivity", "android/os/VibrationEffect"
_SIDES = ("Left", "Top", "Right", "Bottom")
log = logging.getLogger(__name__)


class Activity:
    """Asks Android's activity for a vibration and for the screen's insets.

    For the game's own thread only. It needs Android 9.
    """

    def __init__(self) -> None:
        find = CDLL("libp3android.so").SDL_AndroidGetJNIEnv
        find.restype = c_void_p
        if not (environment := find()):
            raise OSError("this thread is not attached to Java")
        self._java = Java(environment)
        self._complaints: set[str] = set()

    def pulse(self) -> None:
        java = self._java
        try:
            with java.frame():
                motor = java.call(self._own(), "getSystemService", "(Ljava/lang/String;)Ljava/lang/Object;", "vibrator")
                shape = c_int64(PULSE_MILLISECONDS), c_int32(_DEFAULT_AMPLITUDE)
                effect = java.call_static(_EFFECT, "createOneShot", f"(JI)L{_EFFECT};", *shape)
                java.call(motor, "vibrate", f"(L{_EFFECT};)V", effect)
        except JavaError as error:
            self._complain(error)

    def insets(self) -> Insets | None:
        """What the bars and cut-outs take from each side, in pixels, if Android knows yet."""
        java = self._java
        try:
            with java.frame():
                window = java.call(self._own(), "getWindow", "()Landroid/view/Window;")
                view = java.call(window, "getDecorView", "()Landroid/view/View;")
                bars = java.call(view, "getRootWindowInsets", "()Landroid/view/WindowInsets;")
                if not bars:
                    return None
                cutout = java.call(bars, "getDisplayCutout", "()Landroid/view/DisplayCutout;")
                left, top, right, bottom = (
                    max(
                        java.call(bars, f"getSystemWindowInset{side}", "()I"),
                        java.call(cutout, f"getSafeInset{side}", "()I") if cutout else 0,
                    )
                    for side in _SIDES
                )
                return left, top, right, bottom
        except JavaError as error:
            self._complain(error)
            return None

    def _own(self) -> Reference:
        return self._java.static_field(_ACTIVITY, "mActivity", f"L{_ACTIVITY};")

    def _complain(self, error: JavaError) -> None:
        if str(error) not in self._complaints:
            self._complaints.add(str(error))
            log.warning("Android refused: %s", error)
