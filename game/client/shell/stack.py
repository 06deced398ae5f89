"""The open screens: drawing those that have changed, and taking input to the top one."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from game.client.input.focus import ARROWS, next_focus
from game.client.input.gestures import DOUBLE_TAP_SECONDS, TAP_SLOP
from game.client.layout.metrics import Point
from game.client.platform.audio import Effect
from game.client.shell.screen import Screen
from game.client.widgets.layer import Layer
from game.client.widgets.ui import Target, Ui

if TYPE_CHECKING:
    from game.client.app import App

FADE_SECONDS = 0.14
_SAME_SPOT = 30.0
# The buttons of `form.pager` that each key presses.
_PAGER_KEYS = {"arrow_left": "Previous", "arrow_right": "Next", "page_up": "Previous", "page_down": "Next"}


@dataclass
class _Entry:
    screen: Screen
    layer: Layer
    ui: Ui | None = None
    focus: str | None = None


class _Press(NamedTuple):
    point: Point
    time: float
    screen: Screen
    targets: frozenset[str]


class Stack:
    def __init__(self, app: App) -> None:
        self._app = app
        self._entries: list[_Entry] = []
        self._generation = 0
        self._holder: Screen | None = None  # the screen that the finger came down on
        self._held: Target | None = None
        self._pressed: str | None = None
        self._last: _Press | None = None
        self.keyboard = False  # the focus shows only once a key has been used

    @property
    def screens(self) -> list[Screen]:
        return [entry.screen for entry in self._entries]

    @property
    def top(self) -> Screen | None:
        return self._entries[-1].screen if self._entries else None

    @property
    def ui(self) -> Ui | None:
        """The top screen as it was last drawn."""
        return self._entries[-1].ui if self._entries else None

    @property
    def targets(self) -> dict[str, Target]:
        return {target.name: target for target in self.ui.targets} if self.ui else {}

    @property
    def focus(self) -> str | None:
        """The target that Enter would press."""
        targets = self.targets
        if not targets:
            return None
        if self._entries[-1].focus in targets:
            return self._entries[-1].focus
        return next((name for name, target in targets.items() if target.default), next(iter(targets)))

    def set_focus(self, name: str | None) -> None:
        """Move the top screen's focus; None gives it back to the default target."""
        self._entries[-1].focus = name
        self._entries[-1].screen.refresh()

    def push(self, screen: Screen) -> None:
        self.cancel()
        self._entries.append(_Entry(screen, Layer(self._app.overlay, type(screen).__name__)))
        self._restack()

    def remove(self, screen: Screen) -> None:
        if screen not in self.screens:
            return
        self.cancel()
        was_top = screen is self.top
        self._entries.pop(self.screens.index(screen)).layer.destroy()
        screen.closed()
        self._restack()
        if was_top and self.top:
            self.top.uncovered()

    def clear(self) -> None:
        self.cancel()
        while self._entries:
            entry = self._entries.pop()
            entry.layer.destroy()
            entry.screen.closed()

    def _restack(self) -> None:
        hidden = False
        for entry in reversed(self._entries):
            (entry.layer.node.hide if hidden else entry.layer.node.show)()
            hidden = hidden or entry.screen.covers
        self.refresh()

    def refresh(self) -> None:
        for screen in self.screens:
            screen.refresh()

    def update(self) -> None:
        for screen in self.screens:
            if screen in self.screens:
                screen.update()

    def draw(self) -> bool:
        """Draw each stale screen, and say whether there was one."""
        app, drew = self._app, False
        if self._generation != app.sheet.generation:
            self._generation = app.sheet.generation
            self.refresh()
        for entry in self._entries:
            if entry.screen.stale and not entry.layer.node.is_hidden():
                on_top = entry is self._entries[-1]
                self._draw(entry, focus := self.focus if on_top and self.keyboard else None)
                if on_top and self.keyboard and focus != self.focus:
                    self._draw(entry, self.focus)
                drew = True
        return drew

    def _draw(self, entry: _Entry, focus: str | None) -> None:
        app = self._app
        entry.screen.stale = False
        entry.ui = Ui(app.sheet, app.metrics, self._pressed if entry.screen is self._holder else None, focus)
        entry.screen.draw(entry.ui)
        entry.layer.show(entry.ui, app.motion(FADE_SECONDS))

    def press(self, point: Point) -> None:
        screen, now = self.top, self._app.now
        if screen is None:
            return
        if self.keyboard:
            self.keyboard = False
            screen.refresh()
        touchable = (target for target in reversed(self.targets.values()) if not target.keys_only)
        target = next((target for target in touchable if target.rect.contains(point)), None)
        last, self._last = self._last, _Press(point, now, screen, frozenset(self.targets))
        repeated = last and now - last.time < DOUBLE_TAP_SECONDS and math.dist(point, last.point) < _SAME_SPOT
        if last and repeated and target and self._appeared(target, last):
            self._last = last._replace(point=point, time=now)
            return
        self._holder, self._held = screen, target
        if target is None:
            screen.press(point)
        else:
            self.move(point)

    def _appeared(self, target: Target, last: _Press) -> bool:
        """Taps in a run were all aimed at what was there for the first, so they never press what comes next."""
        return last.screen is not self.top or target.name not in last.targets

    def move(self, point: Point) -> None:
        if self._holder is None:
            return
        if self._held is None:
            self._holder.move(point)
            return
        held = self.targets.get(self._held.name)
        if held and held.drag:
            held.drag(point)
        pressed = held.name if held and (held.drag or held.rect.inset(-TAP_SLOP).contains(point)) else None
        if pressed != self._pressed or (held and held.drag):
            self._pressed = pressed
            self._holder.refresh()

    def release(self, point: Point) -> None:
        screen, held, pressed = self._holder, self._held, self._pressed
        self._holder = self._held = self._pressed = None
        if screen is None:
            return
        if held is None:
            screen.release(point)
            return
        screen.refresh()
        if pressed and (target := self.targets.get(pressed)):
            self._activate(screen, target)

    def cancel(self) -> None:
        screen, self._holder, self._held, self._pressed = self._holder, None, None, None
        if screen:
            screen.cancel()
            screen.refresh()

    def _activate(self, screen: Screen, target: Target) -> None:
        self._app.audio.play(Effect.CLICK if target.enabled else Effect.THUD)
        screen.refresh()
        if target.action:
            target.action()
        # Two keys in one frame must not both reach a target that the first has done away with.
        self.draw()

    def key(self, name: str) -> None:
        screen = self.top
        if screen is None:
            return
        shown, self.keyboard = self.keyboard, True
        screen.refresh()
        if screen.key(name):
            return
        if name == "escape":
            screen.back()
            return
        if (focus := self.focus) is None:
            return
        target = self.targets[focus]
        if name in ("enter", "space"):
            self._activate(screen, target)
        elif target.nudge and name in ("arrow_left", "arrow_right"):
            target.nudge(ARROWS[name][0])
        elif (turn := self.targets.get(_PAGER_KEYS.get(name, ""))) and not self._moves_along_row(target, name):
            if turn.enabled:
                self._activate(screen, turn)
        elif shown and (name in ARROWS or name in ("tab", "shift-tab")):
            self.set_focus(next_focus({each.name: each.rect for each in self.targets.values()}, focus, name))

    def _moves_along_row(self, target: Target, key: str) -> bool:
        """Whether an arrow has a neighbour to go to, from a target that the player has moved the focus to."""
        if key not in ARROWS or self._entries[-1].focus != target.name or target.name in _PAGER_KEYS.values():
            return False
        here = target.rect
        row = {name: each.rect for name, each in self.targets.items() if here.y <= each.rect.cy <= here.bottom}
        return next_focus(row, target.name, key) != target.name

    def typed(self, text: str) -> None:
        if self.top:
            self.top.typed(text)
