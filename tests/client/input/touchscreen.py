"""An X server with a touchscreen: Xorg's `inputtest` driver, which takes XInput2 touches over a socket."""

import shutil
import socket
import struct
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tools.harness.xvfb import x_server

SCREEN = (1024, 768)
BEGIN, UPDATE, END = 18, 19, 20  # XI_TouchBegin, XI_TouchUpdate and XI_TouchEnd
# From xf86-input-inputtest-protocol.h.
_CLIENT_VERSION, _WAIT_FOR_SYNC, _TOUCH = 0, 1, 6
_HEADER = struct.Struct("=II")  # length and type
_TOUCH_BODY = struct.Struct("=III8s4x2d1008x")  # id, type, has_unaccelerated, the axes' mask, x, y, unused axes
_AXIS = 0xFFFF

_CONFIG = """
Section "ServerFlags"
    Option "AutoAddDevices" "false"
    Option "AutoAddGPU" "false"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 16384
EndSection
Section "Screen"
    Identifier "screen"
    Device "card"
    DefaultDepth 24
    SubSection "Display"
        Virtual {width} {height}
    EndSubSection
EndSection
Section "InputDevice"
    Identifier "touchscreen"
    Driver "inputtest"
    Option "DeviceType" "Touch"
    Option "SocketPath" "{socket}"
EndSection
Section "ServerLayout"
    Identifier "layout"
    Screen "screen"
    InputDevice "touchscreen" "CorePointer"
EndSection
"""


@contextmanager
def touch_display():
    """Yields the display's name and its touchscreen's socket, or skips the test where Xorg is not installed."""
    if not shutil.which("Xorg") or not any(Path("/usr").glob("lib*/xorg/modules/drivers/dummy_drv.so")):
        pytest.skip("needs Xorg and its dummy video driver")
    # pytest's own folders are too deep for the path of a socket.
    with TemporaryDirectory() as folder:
        config, path = Path(folder, "xorg"), f"{folder}/touch"
        config.write_text(_CONFIG.format(width=SCREEN[0], height=SCREEN[1], socket=path))
        files = "-config", str(config), "-configdir", folder, "-logfile", f"{folder}/log"
        with x_server("Xorg", *files, "-sharevts", "-novtswitch") as name:
            yield name, path


class Touchscreen:
    def __init__(self, path):
        self._socket = socket.socket(socket.AF_UNIX)
        self._socket.settimeout(60)
        self._socket.connect(path)
        self._replies = self._socket.makefile("rb")
        self._ask(_CLIENT_VERSION, struct.pack("=HH", 1, 1))

    def touch(self, finger, stage, x, y):
        """Put a finger down, move it or lift it, at a pixel. Returns once the server has dealt with it."""
        self._send(_TOUCH, _TOUCH_BODY.pack(finger, stage, 0, b"\x03", x / SCREEN[0] * _AXIS, y / SCREEN[1] * _AXIS))
        self._ask(_WAIT_FOR_SYNC)

    def _send(self, kind, body):
        self._socket.sendall(_HEADER.pack(_HEADER.size + len(body), kind) + body)

    def _ask(self, kind, body=b""):
        self._send(kind, body)
        length, _ = _HEADER.unpack(self._replies.read(_HEADER.size))
        self._replies.read(length - _HEADER.size)
