"""What a screen draws with: a canvas that also collects touch targets, in parts that fade in when they are new."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from panda3d.core import GeomNode

from game.client.layout.metrics import Metrics, Point, Rect
from game.client.widgets.canvas import Canvas
from game.client.widgets.glyphs import GlyphSheet


class Role(Enum):
    """What kind of control a target is, as a screen reader would name it."""

    BUTTON = auto()
    OPTION = auto()  # one of several, of which one is chosen
    TAB = auto()
    SWITCH = auto()
    SLIDER = auto()
    TEXT_FIELD = auto()
    LIST = auto()


class Target(NamedTuple):
    """Something that can be touched or take the focus."""

    id: str  # the same each time that the screen is drawn, whatever the wording
    label: str
    rect: Rect
    action: Callable[[], object] | None = None
    role: Role = Role.BUTTON
    value: str = ""  # its state in words, such as "on", "60%" or `SELECTED`
    drag: Callable[[Point], None] | None = None  # follows a finger that is down
    nudge: Callable[[int], None] | None = None  # takes the left and right keys
    default: bool = False  # has the keyboard's focus until it is moved
    enabled: bool = True  # a disabled target may still have an action, to say why it is off
    keys_only: bool = False  # touches pass through to the screen
    self_voiced: bool = False  # its owner speaks each change to it


class Detail(IntEnum):
    """When some words are read without being asked for. F3, Up and Down read them all."""

    ALWAYS = auto()
    FULL = auto()  # not in the terse style
    NEVER = auto()


class Description(NamedTuple):
    """Words that are spoken in place of the labels from `start` up to `end`."""

    text: str
    start: int
    end: int
    detail: Detail = Detail.ALWAYS


class Group(NamedTuple):
    """A row whose title is spoken with each target in it."""

    rect: Rect
    title: str
    note: str


SELECTED = "selected"


class Ui(Canvas):
    """The canvas that a screen draws on, which also collects its targets and knows the pressed and focused one."""

    def __init__(
        self,
        sheet: GlyphSheet,
        metrics: Metrics,
        pressed: str | None,
        focused: str | None,
        *,
        high_contrast: bool = False,
    ) -> None:
        super().__init__(sheet, metrics.scale, high_contrast=high_contrast, large_type=metrics.large_type)
        self.screen, self.safe = metrics.screen, metrics.safe
        self.pressed, self.focused = pressed, focused
        self.targets: list[Target] = []
        self.panels: list[Rect] = []  # for what is drawn later to keep clear of
        self.parts: dict[str, GeomNode] = {}
        self._part = ""
        # Speech reads the labels and the targets, and needs these as well.
        self.descriptions: list[Description] = []
        self.groups: list[Group] = []
        self.drawn_at: dict[str, int] = {}  # how many labels came before each target

    def describe(self, text: str, *, detail: Detail = Detail.ALWAYS) -> None:
        """Give speech words for what only a picture shows. Each line is a stop for Up and Down."""
        self.descriptions.append(Description(text, len(self.labels), len(self.labels), detail))

    @contextmanager
    def spoken_as(self, text: str, *, detail: Detail = Detail.ALWAYS) -> Iterator[None]:
        """Have speech say this, which may be nothing, in place of the text that the block draws."""
        start, place = len(self.labels), len(self.descriptions)
        yield
        self.descriptions[place:] = [Description(text, start, len(self.labels), detail)]

    def part(self, name: str) -> None:
        """End the part being drawn, and begin another above it."""
        self.flush(self.parts.setdefault(self._part, GeomNode(self._part)))
        self._part = name
