"""The table's state machine. It has no Panda3D in it, and runs with no window."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import Enum, auto
from math import inf
from typing import Any

from game.client.input.command import Command
from game.client.layout.countdown import Countdown
from game.client.shell.clock import Clock
from game.client.table.hooks import Outcome, SessionHooks
from game.client.table.mode import TRANSITIONS, Mode
from game.client.table.presenter import Presenter
from game.client.table.selection import Selection
from game.engine import BLIND_NIL, Action, Phase, PlaceBid, PlayCard, Record, Reveal, Seat, View
from game.profile import Profile
from game.profile.setup import Setup
from game.tables.table import Message, Notice, Offline, PlayersChanged, Refusal, Table, Update
from game.text.prompts import must_choose_blind

# A remote table's bots answer all at once, so a few updates in the queue are no sign of having fallen behind.
BEHIND, FAR_BEHIND = 8, 64
FORCED_PAUSE = 0.35
HURRIED = 0.3


class Visibility(Enum):
    """How much of the table the player can see."""

    IN_FRONT = auto()
    MINIMISED = auto()  # the top screen, in a window that is not shown
    BEHIND_MENU = auto()
    HIDDEN = auto()


def _may_act(view: View) -> bool:
    return view.my_turn or view.can_call_blind


class TableSession:
    """One player's game in progress: it queues a table's updates, has them shown in turn, and asks for each move.

    It also catches up after a gap, pauses behind a menu, and makes the moves in which the player has no choice.
    """

    def __init__(
        self, table: Table, presenter: Presenter, clock: Clock, profile: Profile, shorten: Callable[[str], str] = str
    ) -> None:
        self.table, self.offline = table, table if isinstance(table, Offline) else None
        self._presenter, self._clock, self._profile, self._shorten = presenter, clock, profile, shorten
        self.features: list[SessionHooks] = []
        self.view = table.view()  # the position on screen, which may be behind the table's
        self.mode, self.selection, self.visibility = Mode.WAITING, Selection(), Visibility.IN_FRONT
        self.fast_forward = False  # for plays whose outcome is known
        self.countdowns: dict[Seat, Countdown] = {}
        self.sheet_seconds: int | None = None  # until a feature leaves the score sheet, if one will
        self._queue: deque[Update] = deque()
        self._submitted: Action | None = None
        # Someone who sits down in the middle of a hand is not shown the sheet of the one before.
        self._sheet_read = self.view.hand_number - 1
        self._forced_since: float | None = None
        self._never_blind = False
        self._after_update: Callable[[], object] | None = None

    @property
    def bottom(self) -> Seat:
        """The seat nearest the player: their own, or south for a spectator."""
        return self.view.seat or Seat.SOUTH

    @property
    def names(self) -> dict[Seat, str]:
        """Each seat's name, short enough to stand in a sentence on any panel."""
        return {seat: self._shorten(name) for seat, name in self.whole_names.items()}

    @property
    def whole_names(self) -> dict[Seat, str]:
        """Each seat's name, as it is spoken."""
        return {
            seat: "You" if seat is self.view.seat and not who.is_bot else who.name
            for seat, who in self.table.players().items()
        }

    @property
    def daily(self) -> str | None:
        """The day whose deal this is, if it is one."""
        return Setup.of(self.offline.record()).daily if self.offline else None

    @property
    def outcome(self) -> Outcome | None:
        """The result of a finished game, if a feature measures it by something other than who won."""
        return next(filter(None, (feature.outcome() for feature in self.features)), None) if self.view.winner else None

    @property
    def lost(self) -> bool:
        if outcome := self.outcome:
            return outcome.lost
        view = self.view
        return view.seat is not None and view.winner in view.rules.rivals(view.rules.team(view.seat))

    @property
    def on_top(self) -> bool:
        return self.visibility in (Visibility.IN_FRONT, Visibility.MINIMISED)

    @property
    def paused(self) -> bool:
        """Whether playback waits. A menu, or a minimised window, stops a game that no one else is waiting on."""
        return self.visibility is not Visibility.IN_FRONT if self.offline else self.visibility is Visibility.HIDDEN

    @property
    def caught_up(self) -> bool:
        """Whether all that has arrived has been shown, with its score sheet."""
        return not (self._queue or self._presenter.busy or self._sheet_due)

    def record_through(self, hand: int) -> Record | None:
        """The table's record, once it holds that hand."""
        record = self.table.record()
        return record if record and len(record.hands) >= hand else None

    def commands(self, offered_by: Callable[[SessionHooks], Iterable[Command]]) -> list[Command]:
        """All that the features offer for one place, in order."""
        offered = (command for feature in self.features for command in offered_by(feature))
        return sorted(offered, key=lambda command: (command.order, command.id))

    # What the player, a panel or a feature can do.

    def submit(self, action: Action) -> bool:
        """Send the player's action, unless a feature refuses it. A played card moves at once."""
        if reason := next(filter(None, (feature.refuses(action) for feature in self.features)), None):
            self.refuse(reason)
            return False
        self._submitted = action
        self._presenter.dismiss_message()
        self._enter(Mode.WAITING)
        if isinstance(action, PlayCard):
            self._presenter.throw(action.seat, action.card)
        self.lower_cards()
        self.table.submit(action)
        return True

    def refuse(self, reason: str) -> None:
        self._presenter.tell(reason, refusal=True)

    def select(self, **changes: Any) -> None:
        """Change fields of the `Selection`."""
        self.selection = replace(self.selection, **changes)
        self._presenter.selection_changed()

    def lower_cards(self) -> None:
        self.select(cards=frozenset(), hinted=False)

    def stop_offering_blind(self) -> None:
        """Turn the cards up without asking, for the rest of this game."""
        self._never_blind = True
        if self.offline:
            self.offline.never_blind = True

    def hurry_forced_move(self) -> None:
        if self._forced_since is not None:
            self._forced_since = -inf

    def leave_sheet(self) -> None:
        self._sheet_read = self.view.history[-1].number
        self._enter(Mode.WAITING)
        if self.offline:
            self.offline.deal()

    def skip_sheets(self) -> None:
        """Show no score sheet for the hands scored so far."""
        self._sheet_read = len(self.view.history)

    def count_down(self, countdowns: dict[Seat, Countdown]) -> None:
        """Show the last seconds of a turn on its seat's ring, or none."""
        if countdowns != self.countdowns:
            self.countdowns = countdowns
            self._presenter.players_changed()

    def refresh(self) -> None:
        self._presenter.refresh()

    def reset_focus(self) -> None:
        self._presenter.reset_focus()

    def after_update(self, leave: Callable[[], object]) -> None:
        """Call `leave` once every feature has had this turn of the loop. It may close the session."""
        self._after_update = leave

    # What the presenter calls.

    def shown(self, view: View) -> None:
        """Playback has reached this position."""
        self.view = view
        self.selection = replace(self.selection, cards=self.selection.cards.intersection(view.hand or ()))

    def update(self) -> None:
        """Take the table's messages, and move the game on unless it is paused."""
        for message in self.table.poll():
            self._receive(message)
        for feature in self.features:
            feature.update()
        if not self.paused:
            self._presenter.advance()
            self._play_on()
        leave, self._after_update = self._after_update, None
        if leave:
            leave()

    def close(self) -> None:
        for feature in self.features:
            feature.close()
        self.table.close()

    # The machine.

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
                self._presenter.tell(message.text)
            case PlayersChanged():
                self._presenter.players_changed()
        for feature in self.features:
            feature.receive(message)

    def _catch_up(self, view: View) -> None:
        """Drop every queued update, and go straight to a position."""
        self._queue.clear()
        if view == self.view and self.mode.shows_scores:
            return
        self._queue.append(Update((), view))
        self._submitted = None
        if not self._reading:
            self._enter(Mode.WAITING)

    @property
    def _reading(self) -> bool:
        """Whether a remote game is going on behind the score sheet, which still waits for its button."""
        return self.mode is Mode.SCORE_SHEET and not self.offline

    @property
    def _sheet_due(self) -> bool:
        view = self.view
        # A client that has caught up past a hand's end is still owed its sheet.
        scored = (view.phase in (Phase.DEALING, Phase.GAME_OVER) or not self.offline) and not view.conceded
        return scored and bool(view.history) and view.history[-1].number != self._sheet_read

    def _play_on(self) -> None:
        if self._queue and not self._queue[0].events and not self._reading:
            self._start(self._queue.popleft())
        while not self._presenter.busy and not any(feature.holds() for feature in self.features):
            if self._sheet_due:
                self._enter(Mode.SCORE_SHEET)
            elif self._queue:
                self._start(self._queue.popleft())
                continue
            elif self._submitted is None:
                self._ask()
            return

    def _start(self, update: Update) -> None:
        if self._answers(update):
            self._submitted = None
        self._forced_since = None
        # The blind call is open out of turn, so others' bids must not take its panel from under a finger.
        if not (self.mode is Mode.BLIND_CHOICE and update.events and update.view.can_call_blind):
            self._enter(Mode.WAITING)
        if update.events:
            behind = len(self._queue) > BEHIND and not self.offline
            self._presenter.start(update, HURRIED if self.fast_forward or behind else 1.0)
        else:
            self.selection = Selection()
            self._presenter.jump(update.view)
        if self.offline:
            self.offline.advance(update.view)

    def _answers(self, update: Update) -> bool:
        """Whether an update holds the player's own action, or makes it moot."""
        return not _may_act(update.view) or any(
            getattr(event, "seat", None) is self.view.seat for event in update.events
        )

    def _ask(self) -> None:
        """With nothing left to play back, enter the mode that the position calls for."""
        view, now = self.view, self._clock.now
        if view.phase is Phase.GAME_OVER:
            self._enter(Mode.GAME_OVER)
        elif view.phase is Phase.DEALING and self.offline:
            self.offline.deal()
        elif not _may_act(view) or self._bot_plays:
            self._enter(Mode.WAITING)
        elif action := self._forced_move():
            self._enter(Mode.WAITING)
            self._forced_since = now if self._forced_since is None else self._forced_since
            if now >= self._forced_since + FORCED_PAUSE * self._clock.pace:
                self.submit(action)
        elif view.phase is Phase.BIDDING:
            self._enter(Mode.BLIND_CHOICE if must_choose_blind(view) else Mode.BIDDING)
        else:
            self._enter(Mode.PASSING if view.phase is Phase.EXCHANGE else Mode.PLAYING)

    @property
    def _bot_plays(self) -> bool:
        """Whether a bot moves for the player. Even a forced move would take the seat back from a stand-in."""
        player = self.table.players()[self.bottom]
        return player.is_bot or player.has_stand_in or bool(self.offline and self.offline.finishing)

    def _forced_move(self) -> Action | None:
        """An action that the player need not be asked about."""
        view, seat = self.view, self.bottom
        if must_choose_blind(view):
            return Reveal(seat) if (self.offline.never_blind if self.offline else self._never_blind) else None
        if len(view.legal_bids) == 1 and view.legal_bids[0] != BLIND_NIL:
            return PlaceBid(seat, view.legal_bids[0])
        if len(view.legal_cards) == 1 and (self._profile.settings.auto_play_forced or len(view.hand or ()) == 1):
            return PlayCard(seat, view.legal_cards[0])
        return None

    def _enter(self, mode: Mode) -> None:
        if mode is self.mode:
            return
        if mode not in TRANSITIONS[self.mode]:
            self._enter(Mode.WAITING)
        before, self.mode = self.mode, mode
        # A card may be raised ahead of the player's turn, and stays up. It is not thereby picked to be passed.
        self.selection = Selection() if mode is Mode.PASSING else Selection(self.selection.cards, self.selection.hinted)
        self._presenter.mode_changed(before)
