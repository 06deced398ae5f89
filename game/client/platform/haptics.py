"""A light pulse, where there is something to give one."""

from __future__ import annotations

from typing import Any, Protocol

from direct.showbase.ShowBase import ShowBase
from panda3d.core import InputDevice

_STRENGTH, _SECONDS = 0.35, 0.08
_MOTOR: Any = InputDevice.Feature.vibration


class Haptics(Protocol):
    """Anything that can give a light pulse."""

    def pulse(self) -> None: ...


class Rumble:
    """Gives haptic pulses through every gamepad that has a motor."""

    def __init__(self, base: ShowBase) -> None:
        self._base = base

    def pulse(self) -> None:
        if self._vibrate(_STRENGTH):
            self._base.task_mgr.do_method_later(_SECONDS, self._vibrate, "still", [0.0])

    def _vibrate(self, strength: float) -> bool:
        pads = [pad for pad in self._base.devices.get_devices() if pad.has_feature(_MOTOR)]
        for pad in pads:
            pad.set_vibration(0.0, strength)
        return bool(pads and strength)
