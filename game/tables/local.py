"""A table on this device: the engine, one person and three bots."""

from __future__ import annotations

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from game.bots import Bot, make_bot
from game.engine import (
    Action,
    Concede,
    Deal,
    IllegalAction,
    PassCards,
    PlaceBid,
    PlayCard,
    Record,
    Reveal,
    Rules,
    Seat,
    State,
    View,
    apply,
    filter_events,
    new_game,
    view_for,
)
from game.engine.record import moments
from game.jobs import Job, JobQueue, Progress
from game.profile.settings import Settings
from game.profile.setup import SEEDED_PLAYOUTS, Setup, now
from game.tables.claim import claim_line
from game.tables.driver import BotTurn, DealDue, next_due
from game.tables.table import Message, Player, Refusal, Update
from game.wire.people import PEOPLE

STAND_IN = "expert"

log = logging.getLogger(__name__)
_DEFAULT_PORTRAIT = Settings().portrait


def new_record(
    rules: Rules,
    *,
    partner: str = "expert",
    opponents: str = "standard",
    seed: int | None = None,
    people: Sequence[int] | None = None,
    playouts: int | None = None,
) -> Record:
    """A game not yet dealt. `people` are the bots' portraits, clockwise from the player's left."""
    if seed is not None:
        playouts = playouts or SEEDED_PLAYOUTS
    faces = tuple(people or Random(seed).sample(range(len(PEOPLE)), 3))
    setup = Setup(partner=partner, opponents=opponents, people=faces, seed=seed, playouts=playouts, date=now())
    return setup.onto(Record(rules))


def seated(setup: Setup, *, watch: bool = False) -> dict[Seat, Player]:
    """The player and the three bots of a local game, by seat. With `watch` a bot has the player's seat too."""
    bots = zip(setup.seat.clockwise()[1:], setup.people, strict=True)
    wanted = (setup.portrait, _DEFAULT_PORTRAIT, *range(len(PEOPLE)))
    spare = next(face for face in wanted if face is not None and face not in setup.people)
    own = Player(PEOPLE[spare] if watch else "You", spare, is_bot=watch)
    return {setup.seat: own} | {seat: Player(PEOPLE[face], face, is_bot=True) for seat, face in bots}


class LocalTable:
    """A game against bots on this device, which is both a `Table` and `Offline`.

    `on_change` gets each new record before `poll` reports the change.
    """

    def __init__(
        self,
        record: Record,
        *,
        seat: Seat = Seat.SOUTH,
        on_change: Callable[[Record], None] | None = None,
        watch: bool = False,
        bot: Callable[[], Bot] | None = None,
        deal: Callable[[Rules, int], Deal] | None = None,
    ) -> None:
        self.think_seconds: float | None = None  # the expert's time for a card
        self.undo_skips_forced = False  # for a client that plays an only legal card by itself
        setup = Setup.of(record)
        self._setup = replace(setup, seat=seat, date=setup.date or now())
        self._record = self._setup.onto(record)
        self._seat = seat
        self._on_change = on_change
        self._watch = watch
        self._bot = bot  # stands in for the record's levels
        self._deal = deal or setup.deal  # makes the deal for a hand, by its number
        self._finishing = self._closed = False
        self._state = new_game(record.rules, record.start)
        self._before: list[State] = []  # the position before each action of this hand
        for moment in moments(record):
            self._before = [*self._before, moment.before] if moment.number else []
            self._state = moment.after
        self._view = view_for(self._state, seat)
        self._shown: View | None = None
        self._messages: list[Message] = []
        self._bot_queue = JobQueue("bots")
        self._decision: Job[Action] | None = None
        self._deciding_on: View | None = None
        if record.hands:
            self._messages.append(Update((), self._view))
            self._changed()
        else:
            self.deal()

    def view(self) -> View:
        return self._view

    def record(self) -> Record:
        return self._record

    def players(self) -> Mapping[Seat, Player]:
        return seated(self._setup, watch=self._watch)

    def submit(self, action: Action) -> None:
        try:
            if self._closed:
                raise IllegalAction("The table is closed")
            if action.seat is not self._seat:
                raise IllegalAction("That is not your seat")
            if (self._watch or self._finishing) and not isinstance(action, Concede):
                raise IllegalAction("A bot is playing your cards")
            if isinstance(action, Reveal) and self._view.hand is not None:
                raise IllegalAction("Your cards are already face up")
            self._apply(action)
        except IllegalAction as error:
            self._messages.append(Refusal(action, str(error)))
        else:
            self._changed()

    def poll(self) -> list[Message]:
        if self._shown == self._view and self._decision and self._decision.done:
            action = self._decision.result()
            self._cancel_decision()
            self._apply(action)
            self._changed()
        messages, self._messages = self._messages, []
        return messages

    def advance(self, shown: View) -> None:
        self._shown = shown

    def deal(self) -> None:
        if isinstance(due := next_due(self._state, self._bot_level), DealDue) and not self._closed:
            self._apply(self._deal(due.rules, due.hand_number))
            self._changed()

    def can_undo(self) -> bool:
        return self._undo_point() is not None

    def undo(self) -> None:
        if (point := self._undo_point()) is None:
            return
        *earlier, hand = self._record.hands
        self._record = replace(self._record, hands=(*earlier, replace(hand, actions=hand.actions[:point])))
        self._state, self._before = self._before[point], self._before[:point]
        self._view, self._shown = view_for(self._state, self._seat), None
        self._messages.append(Update((), self._view))
        self._mark(replace(self._setup, undone=True))

    def can_claim(self) -> bool:
        """Whether the player is sure of every trick left. False on the last trick, which plays itself."""
        return self._in_charge() and len(self._view.hand or ()) > 1 and claim_line(self._view) is not None

    def claim(self) -> None:
        if not self.can_claim():
            return
        line = iter(claim_line(self._view) or ())
        while (turn := self._state.turn) is not None:
            self._apply(PlayCard(turn, next(line) if turn is self._seat else self._state.legal_cards()[-1]))
        self._changed()

    def finish_hand(self) -> None:
        """Have the expert play out the player's hand, which marks the game as one with hints."""
        if self._in_charge():
            self._finishing = True
            self.note_hint()

    @property
    def finishing(self) -> bool:
        """Whether `finish_hand` is still under way."""
        return self._finishing

    def note_hint(self) -> None:
        """Mark the game as one in which the player had a hint."""
        self._mark(replace(self._setup, hinted=True))

    @property
    def never_blind(self) -> bool:
        """Whether the player asked not to be offered a blind bid or blind nil again in this game."""
        return self._setup.never_blind

    @never_blind.setter
    def never_blind(self, value: bool) -> None:
        self._mark(replace(self._setup, never_blind=value))

    def close(self) -> None:
        self._closed = True
        self._cancel_decision()
        self._bot_queue.close()

    def _in_charge(self) -> bool:
        return self._state.turn is not None and not (self._watch or self._finishing or self._closed)

    def _undo_point(self) -> int | None:
        # The daily deal has one try, and taking a card back would be a second on cards that have been seen.
        if not self._in_charge() or self._setup.daily:
            return None
        seat, actions = self._seat, self._record.hands[-1].actions
        side = self._state.rules.seats_of(self._state.rules.team(seat))
        for point in reversed(range(len(actions))):
            action, before = actions[point], self._before[point]
            if seat in before.face_down or (isinstance(action, PassCards) and action.seat in side):
                return None
            # The client places an only legal bid by itself, so going back to one would change nothing.
            if isinstance(action, PlaceBid) and action.seat is seat and len(before.legal_bids()) > 1:
                return point
            mine = isinstance(action, PlayCard) and action.seat is seat
            if mine and not (self.undo_skips_forced and len(before.legal_cards()) == 1):
                return point
        return None

    def _apply(self, action: Action | Deal) -> None:
        state, events = apply(self._state, action)
        self._before = [] if isinstance(action, Deal) else [*self._before, self._state]
        self._state, self._record = state, self._record.then(action)
        self._finishing &= state.turn is not None
        # A bot's look at its cards shows the player nothing, and an update with no events would redraw the table.
        if seen := filter_events(state.rules, events, self._seat):
            self._view = view_for(state, self._seat)
            self._messages.append(Update(seen, self._view))

    def _mark(self, setup: Setup) -> None:
        self._setup, self._record = setup, setup.onto(self._record)
        self._changed()

    def _changed(self) -> None:
        if self._closed:
            return
        if self._on_change:
            self._on_change(self._record)
        due = next_due(self._state, self._bot_level)
        if not isinstance(due, BotTurn):
            self._cancel_decision()
        elif (view := due.view()) != self._deciding_on:
            self._cancel_decision()
            bot = self._bot or partial(self._setup.bot, due.level, self.think_seconds)
            self._decision = Job(partial(_decide, bot, view), queue=self._bot_queue, pausable=True)
            self._deciding_on = view

    def _bot_level(self, seat: Seat) -> str | None:
        """The level of the bot that plays this seat just now, or None if the player does."""
        if seat is self._seat and self._finishing:
            return STAND_IN
        return self._setup.level(self._state.rules, seat) if seat is not self._seat or self._watch else None

    def _cancel_decision(self) -> None:
        if self._decision:
            self._decision.cancel()
        self._decision = self._deciding_on = None


def _decide(bot: Callable[[], Bot], view: View, progress: Progress) -> Action:
    """A bot's action. The bot is made here, in the background, because an expert loads slowly."""
    try:
        return bot().act(view, progress.cancelled)
    except Exception:
        if progress.cancelled():
            raise
        # The position is saved, so a fault in the search would otherwise end the game at every start.
        log.exception("A bot failed, and the standard bot decides in its place")
        return make_bot("standard").act(view)
