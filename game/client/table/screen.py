"""A game at the table, local or remote. It decides nothing: it queues the table's updates and plays each back."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from math import inf
from typing import TYPE_CHECKING

from game.client.input.gestures import DOUBLE_TAP_SECONDS
from game.client.layout.fan import order_hand
from game.client.layout.metrics import Point
from game.client.layout.table import Side, side_of
from game.client.platform.audio import Effect
from game.client.scene.avatars import Look
from game.client.scene.flourish import spread_deck
from game.client.shell.screen import Screen
from game.client.table import hud
from game.client.table.feature import Companion, Tool
from game.client.table.hand import HAND, Hand
from game.client.table.mode import Modes
from game.client.table.playback import Playback
from game.client.widgets.canvas import Canvas
from game.client.widgets.ui import Ui
from game.engine import BLIND_NIL, Action, Card, Phase, PlaceBid, PlayCard, Record, Reveal, Seat, View
from game.profile.setup import Setup
from game.tables.table import Message, Notice, Offline, PlayersChanged, Refusal, Table, Update

if TYPE_CHECKING:
    from game.client.app import App

# A remote table's bots answer all at once, so a few updates in the queue are no sign of having fallen behind.
BEHIND, FAR_BEHIND = 8, 64
FORCED_PAUSE = 0.35
NAME_WIDTH = 78


class TableScreen(Screen):
    def __init__(self, app: App, table: Table, companions: Sequence[Callable[[TableScreen], Companion]] = ()) -> None:
        super().__init__(app)
        self.table = table
        self.offline = table if isinstance(table, Offline) else None
        self._never_blind = False
        self._queue: deque[Update] = deque()
        self._submitted: Action | None = None
        # Someone who sits down in the middle of a hand is not shown the sheet of the one before.
        self._sheet_read = table.view().hand_number - 1
        self._idle_since: float | None = None
        self._hurried_at = -inf  # by a key
        self._raised: set[Card] = set()  # kept here too, since a review borrows the stage
        self._seated = False
        self._message = ""
        self.speaking: set[Seat] = set()  # seats whose bubble a companion is drawing
        self.fast_forward = False  # for plays whose outcome is known
        self.playback = Playback(app, table.view(), lambda: self.names, self._shown)
        self.hand = Hand(self)
        self.modes = Modes(self)
        self.modes.request("Waiting")
        self.companions = [make(self) for make in companions]

    @property
    def view(self) -> View:
        """The position on screen, which may be behind the table's."""
        return self.playback.view

    @property
    def mode(self) -> str:
        return str(self.modes.state)

    @property
    def bottom(self) -> Seat:
        return hud.bottom_seat(self.view)

    @property
    def daily(self) -> str | None:
        """The day whose deal this is, if it is one."""
        return Setup.of(self.offline.record()).daily if self.offline else None

    @property
    def lost(self) -> bool:
        return self.view.seat is not None and self.view.winner is self.view.rules.team(self.bottom).other

    @property
    def names(self) -> dict[Seat, str]:
        """Each is short enough to stand in a sentence on any panel."""
        own, shorten = self.view.seat, Canvas(self.app.sheet, self.app.metrics.scale).shorten
        return {
            seat: "You" if seat is own and not who.is_bot else shorten(who.name, NAME_WIDTH)
            for seat, who in self.table.players().items()
        }

    @property
    def never_blind(self) -> bool:
        return self.offline.never_blind if self.offline else self._never_blind

    @never_blind.setter
    def never_blind(self, never: bool) -> None:
        self._never_blind = never
        if self.offline and never:
            self.offline.never_blind = never

    def record_through(self, hand: int) -> Record | None:
        """The table's record, once it holds that hand."""
        record = self.table.record()
        return record if record and len(record.hands) >= hand else None

    def submit(self, action: Action) -> bool:
        """Send the player's action, unless a companion refuses it. A played card moves at once."""
        for companion in self.companions:
            if reason := companion.refuses(action):
                self.refuse(reason)
                return False
        self._submitted = action
        self.app.message.hide()
        self._enter("Waiting")
        if isinstance(action, PlayCard):
            self.playback.throw(action.seat, action.card)
        self.hand.lower()
        self.table.submit(action)
        return True

    def refuse(self, reason: str) -> None:
        self.app.audio.play(Effect.THUD)
        self.app.say(reason)

    def leave_sheet(self) -> None:
        self._sheet_read = self.view.history[-1].number
        self._enter("Waiting")
        if self.offline:
            self.offline.deal()

    def redraw_table(self) -> None:
        """Lay the cards and faces out afresh, as after another screen has borrowed the stage."""
        self._seated = True
        self.app.piles.sort = self._sort
        self.playback.jump(self.playback.destination)
        self.app.piles.raised = self._raised.intersection(self.hand.cards)
        self.hand.settle(0)
        if self.mode == "GameOver":
            self.clear_away(0)

    def clear_away(self, seconds: float) -> None:
        """The game is over: the faces go, and a win spreads the deck."""
        self.app.piles.clear()
        self.app.stage.avatars.show({})
        if not self.lost:
            spread_deck(self.app.piles, self.app.stage.camera, seconds)

    def reset_focus(self) -> None:
        if self.app.stack.top is self:
            self.app.stack.set_focus(None)
        self.refresh()

    def _sort(self, cards: Iterable[Card]) -> list[Card]:
        settings = self.app.settings
        high_first, spades_left = settings.sort_order == "high_first", settings.spades_side == "left"
        return order_hand(self.view.rules, cards, high_first=high_first, spades_left=spades_left)

    def update(self) -> None:
        if not self._seated:
            self.redraw_table()
        for message in self.table.poll():
            self._receive(message)
        for companion in self.companions:
            companion.update()
        if not self._paused:
            self.playback.run()
            self._play_on()
        if self.app.stack.top is self:
            self._raised = set(self.app.piles.raised)
        if self._message != self.app.message.words:
            self._message = self.app.message.words
            self.refresh()

    @property
    def _paused(self) -> bool:
        """A menu, or a minimised window, stops a game that no one else is waiting on."""
        stack = self.app.stack
        if stack.top is self:
            return self.offline is not None and self.app.frames.hidden
        above = stack.screens[stack.screens.index(self) + 1 :] if self in stack.screens else []
        return self.offline is not None or self not in stack.screens or any(screen.covers for screen in above)

    def _receive(self, message: Message) -> None:
        match message:
            case Update():
                self._queue.append(message)
                if not message.events or message.view.conceded or len(self._queue) > FAR_BEHIND:
                    self._catch_up(message.view)
            case Refusal():
                self.refuse(message.reason)
                self._catch_up(self.table.view())
            case Notice():
                self.app.say(message.text)
            case PlayersChanged() if self.offline or not self._paused:
                self._shown()
        for companion in self.companions:
            companion.receive(message)

    def _catch_up(self, view: View) -> None:
        self._queue.clear()
        if view == self.view and self.mode in ("ScoreSheet", "GameOver"):
            return
        self._queue.append(Update((), view))
        self._submitted = None
        if not self._reading:
            self._enter("Waiting")

    @property
    def _reading(self) -> bool:
        """A remote game goes on behind the score sheet, which still waits for its button."""
        return self.mode == "ScoreSheet" and not self.offline

    @property
    def _sheet_due(self) -> bool:
        view = self.view
        # A client that has caught up past a hand's end is still owed its sheet.
        scored = (view.phase in (Phase.DEALING, Phase.GAME_OVER) or not self.offline) and not view.conceded
        return scored and bool(view.history) and view.history[-1].number != self._sheet_read

    def _play_on(self) -> None:
        if self._queue and not self._queue[0].events and not self._reading:
            self._start(self._queue.popleft())
        while not self.playback.busy and not any(companion.holds() for companion in self.companions):
            if self._sheet_due:
                self._enter("ScoreSheet")
            elif self._queue:
                self._start(self._queue.popleft())
                continue
            elif self._submitted is None:
                self._ask()
            return

    def _start(self, update: Update) -> None:
        if self._answers(update):
            self._submitted = None
        self._idle_since = None
        self._enter("Waiting")
        self.app.frames.stir(self.app.now)
        self.playback.haste = 0.3 if self.fast_forward or (len(self._queue) > BEHIND and not self.offline) else 1.0
        if update.events:
            self.playback.start(update)
        else:
            self.hand.cancel()
            self.playback.jump(update.view)
        if self.offline:
            self.offline.advance(update.view)

    def _answers(self, update: Update) -> bool:
        """Whether an update holds the player's own action, or makes it moot."""
        return not update.view.my_turn or any(getattr(event, "seat", None) is self.view.seat for event in update.events)

    def _ask(self) -> None:
        """Nothing is playing: enter the state that the position calls for."""
        view = self.view
        if view.phase is Phase.GAME_OVER:
            self._enter("GameOver")
        elif view.phase is Phase.DEALING and self.offline:
            self.offline.deal()
        elif not view.my_turn or self.table.players()[self.bottom].is_bot or (self.offline and self.offline.finishing):
            self._enter("Waiting")
        elif action := self._forced():
            self._enter("Waiting")
            self._idle_since = self.app.now if self._idle_since is None else self._idle_since
            if self.app.now >= self._idle_since + FORCED_PAUSE * self.app.pace:
                self.submit(action)
        elif view.phase is Phase.BIDDING:
            self._enter("BlindChoice" if view.blind_nil_eligible else "Bidding")
        else:
            self._enter("Passing" if view.phase is Phase.EXCHANGE else "Playing")

    def _forced(self) -> Action | None:
        """An action that the player need not be asked about."""
        view, seat = self.view, self.bottom
        if view.blind_nil_eligible:
            return Reveal(seat) if self.never_blind else None
        if len(view.legal_bids) == 1 and view.legal_bids[0] != BLIND_NIL:
            return PlaceBid(seat, view.legal_bids[0])
        if len(view.legal_cards) == 1 and (self.app.settings.auto_play_forced or len(view.hand or ()) == 1):
            return PlayCard(seat, view.legal_cards[0])
        return None

    def _enter(self, mode: str) -> None:
        if mode == self.mode:
            return
        sheet = "ScoreSheet" in (mode, self.mode)
        if "Waiting" not in (mode, self.mode):
            self.modes.request("Waiting")
        self.modes.request(mode)
        if sheet:
            self._shown()
        self.hand.turn_changed()
        if mode == "Waiting":
            self.hand.dress()
        else:
            self.hand.settle()
        self.reset_focus()

    def _shown(self) -> None:
        view, players = self.view, self.table.players()
        sides = {side_of(seat, self.bottom): seat for seat in players}
        looks: dict[Side, Look] = {
            side: Look(players[seat].portrait, view.turn is seat, players[seat].away)
            for side, seat in sides.items()
            if side is not Side.BOTTOM
        }
        self.app.stage.avatars.show({} if self.mode in ("ScoreSheet", "GameOver") else looks)
        self.hand.dress()
        self.refresh()

    @property
    def tools(self) -> list[Tool]:
        return [tool for companion in self.companions for tool in companion.tools()]

    def draw(self, ui: Ui) -> None:
        layout, view, panel = self.app.layout, self.view, self.modes.panel
        if self.mode not in ("ScoreSheet", "GameOver"):
            hud.scoreboard(ui, view)
            hud.seats(ui, layout, view, self.names, quiet=self.speaking)
            hud.trick_marks(ui, layout, view, self.names)
            captioned = self.app.message.words or any(companion.captions() for companion in self.companions)
            if self.mode == "Playing" and not self.app.piles.dragged and not captioned:
                hud.empty_place(ui, layout, view)
            self.hand.draw(ui)
            hud.toolbar(ui, self.tools)
        if panel and self.app.stack.top is not self:
            return  # it would show round the edges of the sheet above
        if panel:
            ui.part(self.mode)
            panel.draw(ui)
        ui.part("companions")
        for companion in self.companions:
            companion.draw(ui)

    def press(self, point: Point) -> None:
        if not self.hand.press(point):
            self.hurry()

    def hurry(self) -> None:
        if self.playback.busy:
            self.playback.hurry()
        elif self.mode == "Playing":
            self.hand.lower()
        elif self._idle_since is not None:
            self._idle_since = -inf

    def move(self, point: Point) -> None:
        self.hand.move(point)

    def release(self, point: Point) -> None:
        self.hand.release(point)

    def cancel(self) -> None:
        self.hand.cancel()

    def key(self, name: str) -> bool:
        if name in ("enter", "space"):
            return self._hurry_by_key()
        self._hurried_at = -inf
        for tool in self.tools:
            if tool.key == name and tool.action:
                tool.action()
                return True
        return False

    def _hurry_by_key(self) -> bool:
        """Whether Enter is meant for a wait. As with taps, a quick run of them never presses what comes next."""
        focus = self.app.stack.focus
        on_a_tool = focus in {tool.label for tool in self.tools}
        if self.mode == "Waiting" and (focus == HAND or (self.playback.busy and not on_a_tool)):
            self.hurry()
        elif self.app.now - self._hurried_at >= DOUBLE_TAP_SECONDS:
            return False
        self._hurried_at = self.app.now
        return True

    def typed(self, text: str) -> None:
        if self.modes.panel:
            self.modes.panel.typed(text)

    def back(self) -> None:
        self.hand.lower()

    def resized(self) -> None:
        if self.mode == "GameOver" and not self._paused:
            self.clear_away(0)

    def resumed(self) -> None:
        if self.mode != "Passing":
            self.hand.lower()

    def uncovered(self) -> None:
        """A look at another sheet leaves the hand as it was."""

    def settings_changed(self) -> None:
        self.app.piles.sort_own()
        self.hand.settle()

    def closed(self) -> None:
        for companion in self.companions:
            companion.close()
        self.table.close()
        self.modes.cleanup()
        self.app.piles.clear()
        self.app.stage.avatars.show({})
