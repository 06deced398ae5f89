"""Speaking whichever screen is on top, from the text and the targets that it draws."""

from __future__ import annotations

import re
from weakref import WeakSet

from game.client.input.focus import ARROWS
from game.client.shell.context import Context
from game.client.shell.hooks import ScreenHooks, SpokenPosition
from game.client.widgets.reading import Item, read
from game.client.widgets.ui import Detail, Role, Ui
from game.text.questions import QUESTIONS, REPEAT_KEY, own_hand

READ_KEY = "f3"
# How many letters of a screen are read unasked, in the full style and in the terse.
_MOST_FULL, _MOST_TERSE = 900, 240
_MOST_NEW_TARGETS = 3
_MORE = "F3 reads the rest"
_STEPS = {"arrow_up": -1, "arrow_down": 1}
_PRESSES, _MOVES = ("enter", "space"), (*ARROWS, "tab", "shift-tab", "home", "end")
_QUESTIONS = {question.key: name for name, question in QUESTIONS.items()}


def _without_numbers(text: str) -> str:
    return re.sub(r"\d+", "", text)


def _answer(question: str, position: SpokenPosition) -> str:
    view, names, cards = position
    return own_hand(view, cards) if question == "hand" else QUESTIONS[question].answer(view, names)


class Narrator:
    """Reads a screen as it opens, and then what is new on it and where the focus goes. It takes speech's own keys.

    A number that changes by itself, as in a countdown, is not read again.
    """

    def __init__(self, ctx: Context) -> None:
        self._ctx, self._stack, self._speech = ctx, ctx.stack, ctx.speech
        self._heard: WeakSet[ScreenHooks] = WeakSet()
        self._screen: ScreenHooks | None = None
        self._ui: Ui | None = None
        self._items: list[Item] = []
        self._focus: Item | None = None
        self._line: int | None = None  # the item that Up and Down have come to, while that is text
        self._asked = False  # whether the player has done anything in this turn of the loop
        self._key = ""  # the key, if the screen left it to the focus

    def forget(self) -> None:
        """Have the next `update` read the top screen as if it had just opened."""
        self._screen = self._ui = None
        self._heard.clear()

    def touched(self) -> None:
        """Note that the player has done something, so whatever changes in this turn of the loop is its answer."""
        self._asked = True

    def key(self, name: str) -> bool:
        """Take a key that asks for something to be said, before the screen sees it."""
        self._asked, top = True, self._stack.top
        if name == READ_KEY:
            self._read_all()
        elif top is None or top.takes_text:
            return False
        elif name == REPEAT_KEY:
            self._speech.repeat()
        elif name in _QUESTIONS and (position := self._position()):
            self._speech.say(_answer(_QUESTIONS[name], position))
        else:
            return False
        return True

    def browse(self, name: str) -> bool:
        """Take a key that the screen left. Up, Down, Home and End go through its text as well as its targets."""
        items, line = self._items, self._line
        if self._stack.top is not self._screen or not items:
            return False
        self._line, self._key = None, name
        if name not in (*_STEPS, "home", "end"):
            # Enter on a line of text must not press a target that the player has moved away from.
            if strayed := line is not None and name in _PRESSES and self._stack.focus_moved:
                self._say_focus(None)
                self._key = ""
            return strayed
        here = next((n for n, item in enumerate(items) if item.target and item.target.id == self._stack.focus), -1)
        to = ((here if line is None else line) + _STEPS[name]) if name in _STEPS else -(name == "end")
        to %= len(items)
        if target := items[to].target:
            self._stack.set_focus(target.id)
        else:
            self._line = to
            self._speech.say(items[to].words)
        return True

    def update(self) -> None:
        """Say what has changed since the last turn of the loop."""
        top, ui = self._stack.top, self._stack.ui
        if top and ui and ui is not self._ui:
            before, self._ui, self._items = self._items, ui, read(ui)
            was, id = self._focus if top is self._screen else None, top.takes_text or self._stack.focus
            self._focus = next((item for item in self._items if item.target and item.target.id == id), None)
            stayed = bool(was and was.target and was.target.id == id)
            if was and stayed:
                self._say_state(was)
            if top is not self._screen:
                self._say_opening(top)
            elif self._asked and self._texts(before)[:1] != self._texts(self._items)[:1]:
                self._line = None
                self._say_texts(self._texts(self._items))  # it has turned to another page
            else:
                self._say_changes(before)
            # A key that seems to do nothing leaves the player lost, so it names the focus again.
            refused = self._key in _PRESSES and bool(was and was.target and not was.target.enabled)
            if not stayed or ((refused or self._key in _MOVES) and not self._speech.will_say()):
                self._say_focus(was)
            self._enter_tab(was)
        self._asked, self._key = False, ""

    def _enter_tab(self, was: Item | None) -> None:
        """Once a tab is pressed, go past the other tabs to its page. The next turn of the loop names the target."""
        if self._key in _PRESSES and _role(was) is Role.TAB and _role(self._focus) is Role.TAB:
            targets = [item.target for item in self._items if item.target]
            last_tab = max(n for n, target in enumerate(targets) if target.role is Role.TAB)
            if first := targets[last_tab + 1 : last_tab + 2]:
                self._stack.set_focus(first[0].id)

    def _is_read(self, item: Item) -> bool:
        most = Detail.ALWAYS if self._speech.terse else Detail.FULL
        return item.detail <= most and not (item.target and item.target.self_voiced)

    def _texts(self, items: list[Item]) -> list[str]:
        """The lines that are read without being asked for."""
        return [item.words for item in items if not item.target and self._is_read(item)]

    def _position(self) -> SpokenPosition | None:
        shown = (screen for screen in reversed(self._stack.screens) if not self._stack.is_hidden(screen))
        return next(filter(None, (screen.spoken_position() for screen in shown)), None)

    def _read_all(self) -> None:
        top, terse = self._stack.top, self._speech.terse
        position = top.spoken_position() if top else None
        answers = [_answer(name, position) for name in QUESTIONS if name != "last_trick"] if position else []
        texts = [item.words for item in self._items if not item.target]
        answers = [answer for answer in answers if not any(answer in text for text in texts)]
        self._speech.say(*texts, *answers, self._focus.spoken(terse=terse) if self._focus else None)

    def _say_opening(self, screen: ScreenHooks) -> None:
        """A screen that the player comes back to is only named."""
        title, *texts = self._texts(self._items) or [""]
        self._speech.say(title, first=True)
        if screen not in self._heard:
            self._say_texts(texts)
        self._heard.add(screen)
        self._screen, self._line = screen, None

    def _say_changes(self, before: list[Item]) -> None:
        known = str if self._asked else _without_numbers
        old = {known(item.words) for item in before}
        new = [item for item in self._items if known(item.words) not in old and self._is_read(item)]
        self._say_texts([item.words for item in new if not (item.target or self._speech.will_say(item.words))])
        # A button or two that come unasked are news, such as a friend's seat. Many at once are only a new panel.
        targets = [item for item in new if item.target and item.target.enabled and item is not self._focus]
        if not self._asked and len(targets) <= _MOST_NEW_TARGETS:
            self._speech.say(*(item._replace(note="").spoken(terse=self._speech.terse) for item in targets))
        if self._line is not None and self._items[self._line : self._line + 1] != before[self._line : self._line + 1]:
            self._line = None

    def _say_texts(self, texts: list[str]) -> None:
        room = _MOST_TERSE if self._speech.terse else _MOST_FULL
        for text in texts:
            if room <= 0:
                self._speech.say(_MORE)
                return
            self._speech.say(text)
            room -= len(text)

    def _say_focus(self, was: Item | None) -> None:
        item = self._focus
        if item and item.target and (self._key in _MOVES or not item.target.self_voiced):
            # Each option of a row has the row's note, which is worth hearing once.
            item = item._replace(note="") if was and was.note == item.note else item
            self._speech.say(item.spoken(terse=self._speech.terse))

    def _say_state(self, was: Item) -> None:
        """Say what has changed in the target that has the focus. Typing is spoken as it is done."""
        item, known = self._focus, str if self._asked else _without_numbers
        if item and self._is_read(item) and _role(item) is not Role.TEXT_FIELD:
            changes = ((was.words, item.words), (was.state, item.state))
            self._speech.say(*(new for old, new in changes if known(old) != known(new)))


def _role(item: Item | None) -> Role | None:
    return item.target.role if item and item.target else None
