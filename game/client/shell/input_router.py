"""Taking touches and keys to the top screen and its targets."""

from __future__ import annotations

import math
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from game.client.input.focus import ARROWS, next_focus
from game.client.input.gestures import DOUBLE_TAP_SECONDS, TAP_SLOP
from game.client.input.keyboard import HUSH_KEY
from game.client.layout.metrics import Point
from game.client.platform.audio import Effect
from game.client.shell.context import Context
from game.client.shell.hooks import ScreenHooks
from game.client.widgets.form import NEXT_PAGE, PREVIOUS_PAGE
from game.client.widgets.ui import Target

if TYPE_CHECKING:
    from game.client.shell.narrator import Narrator

KEYS_KEY, SPEECH_KEY = "f1", "f2"
_SAME_SPOT = 30.0
_PAGER_KEYS = {"arrow_left": PREVIOUS_PAGE, "arrow_right": NEXT_PAGE, "page_up": PREVIOUS_PAGE, "page_down": NEXT_PAGE}


class _Press(NamedTuple):
    """The last press, with the targets that were on the screen at the time."""

    point: Point
    time: float
    screen: ScreenHooks
    targets: frozenset[str]


class InputRouter:
    """Presses the top screen's targets by touch or key, moves the focus, and hands other input to the screen."""

    def __init__(self, ctx: Context) -> None:
        self._ctx, self._stack = ctx, ctx.stack
        self._touched: ScreenHooks | None = None  # the screen that the finger came down on
        self._held: Target | None = None
        self._last: _Press | None = None
        ctx.stack.before_change = self.cancel

    @cached_property
    def narrator(self) -> Narrator:
        """What reads the screens aloud, loaded when speech first comes on."""
        from game.client.shell.narrator import Narrator

        return Narrator(self._ctx)

    def press(self, point: Point) -> None:
        stack, now = self._stack, self._ctx.clock.now
        if (screen := stack.top) is None:
            return
        self._ctx.speech.interrupt()
        if stack.focus_shown:
            stack.focus_shown = False
            screen.refresh()
        touchable = (target for target in reversed(stack.targets.values()) if not target.keys_only)
        target = next((target for target in touchable if target.rect.contains(point)), None)
        last, self._last = self._last, _Press(point, now, screen, frozenset(stack.targets))
        repeated = last and now - last.time < DOUBLE_TAP_SECONDS and math.dist(point, last.point) < _SAME_SPOT
        # Taps in a run were all aimed at what was there for the first, so they never press what comes next.
        if last and repeated and target and (last.screen is not screen or target.id not in last.targets):
            self._last = last._replace(point=point, time=now)
            return
        self._touched, self._held = screen, target
        if target is None:
            screen.press(point)
        else:
            self.move(point)

    def move(self, point: Point) -> None:
        if self._touched is None:
            return
        if self._held is None:
            self._touched.move(point)
            return
        held = self._stack.targets.get(self._held.id)
        if held and held.drag:
            held.drag(point)
        pressed = held.id if held and (held.drag or held.rect.inset(-TAP_SLOP).contains(point)) else None
        if pressed != self._stack.pressed or (held and held.drag):
            self._stack.pressed = pressed
            self._touched.refresh()

    def release(self, point: Point) -> None:
        screen, held, pressed = self._touched, self._held, self._stack.pressed
        self._touched = self._held = self._stack.pressed = None
        if screen is None:
            return
        if held is None:
            screen.release(point)
            return
        screen.refresh()
        if pressed and (target := self._stack.targets.get(pressed)):
            if self._ctx.speech.on:
                self._stack.set_focus(target.id)
                self.narrator.touched()
            self._activate(screen, target)

    def cancel(self) -> None:
        screen = self._touched
        self._touched = self._held = self._stack.pressed = None
        if screen:
            screen.cancel()
            screen.refresh()

    def key(self, name: str) -> None:
        stack, speech = self._stack, self._ctx.speech
        speech.interrupt()
        if (screen := stack.top) is None or name == HUSH_KEY or self._key_of_every_screen(name):
            return
        shown, stack.focus_shown = stack.focus_shown or speech.on, True
        screen.refresh()
        if (speech.on and self.narrator.key(name)) or screen.key(name) or (speech.on and self.narrator.browse(name)):
            return
        if name == "escape":
            screen.back()
            return
        if (focus := stack.focus) is None:
            return
        target = stack.targets[focus]
        if name in ("enter", "space"):
            self._activate(screen, target)
        elif target.nudge and name in ("arrow_left", "arrow_right"):
            target.nudge(ARROWS[name][0])
        elif (turn := stack.targets.get(_PAGER_KEYS.get(name, ""))) and not self._moves_along_row(target, name):
            if turn.enabled:
                self._activate(screen, turn)
        elif shown and (name in ARROWS or name in ("tab", "shift-tab")):
            anywhere = {id: each.rect for id, each in stack.targets.items()}
            stack.set_focus(self._neighbour_in_row(target, name) or next_focus(anywhere, focus, name))

    def typed(self, text: str) -> None:
        if (screen := self._stack.top) is None:
            return
        if self._ctx.speech.on:
            self.narrator.touched()
        if text == "?" and not screen.takes_text:
            self._list_keys()
        else:
            screen.typed(text)

    def _key_of_every_screen(self, name: str) -> bool:
        if name == KEYS_KEY:
            self._list_keys()
        elif name == SPEECH_KEY:
            self._ctx.change_settings(speech="off" if self._ctx.speech.on else "on")
        return name in (KEYS_KEY, SPEECH_KEY)

    def _list_keys(self) -> None:
        from game.client.shell.key_list import KeyList

        if isinstance(top := self._stack.top, KeyList):
            top.close()
        else:
            self._stack.push(KeyList(self._ctx))

    def _activate(self, screen: ScreenHooks, target: Target) -> None:
        self._ctx.audio.play(Effect.CLICK if target.enabled else Effect.THUD)
        screen.refresh()
        if target.action:
            target.action()
        # Two keys in one frame must not both reach a target that the first has done away with.
        self._stack.draw()

    def _moves_along_row(self, target: Target, key: str) -> bool:
        """Whether an arrow has a neighbour to go to, from a target that the player has moved the focus to."""
        if key not in ARROWS or not self._stack.focus_moved or target.id in _PAGER_KEYS.values():
            return False
        return self._neighbour_in_row(target, key) is not None

    def _neighbour_in_row(self, target: Target, key: str) -> str | None:
        """The target beside this one that left or right leads to, which comes before a nearer one in another row."""
        if key not in ("arrow_left", "arrow_right"):
            return None
        here = target.rect
        row = {id: each.rect for id, each in self._stack.targets.items() if here.y <= each.rect.cy <= here.bottom}
        return found if (found := next_focus(row, target.id, key)) != target.id else None
