"""The table's state machine, with a real table and no window."""

import subprocess
import sys
import time
from itertools import pairwise, permutations

import pytest

from game.bots import make_bot
from game.client.input.command import Command
from game.client.shell.clock import Clock
from game.client.table.hooks import SessionHooks
from game.client.table.mode import TRANSITIONS, Mode
from game.client.table.session import BEHIND, FAR_BEHIND, FORCED_PAUSE, HURRIED, TableSession, Visibility
from game.engine import CardPlayed, PlayCard, Rules, Seat, filter_events, view_for
from game.engine.record import moments
from game.profile import Profile
from game.profile.setup import Setup
from game.tables.local import LocalTable, new_record, seated
from game.tables.table import Update
from tools.harness.positions import my_turn, position

SOUTH = Seat.SOUTH


class Recorder:
    """A presenter that notes what it is told, and takes one turn of the loop to play an update back."""

    def __init__(self, table):
        self.clock = Clock(profile := Profile(None))
        self.session = TableSession(table, self, self.clock, profile)
        self.modes, self.events, self.hastes, self.jumps, self.told = [Mode.WAITING], [], [], [], []
        self._playing = None

    @property
    def busy(self):
        return self._playing is not None

    def start(self, update, haste):
        self._playing = update
        self.hastes.append(haste)

    def advance(self):
        if self._playing:
            self.events += self._playing.events
            self.session.shown(self._playing.view)
        self._playing = None

    def jump(self, view):
        self._playing = None
        self.jumps.append(view)
        self.session.shown(view)

    def mode_changed(self, before):
        self.modes.append(self.session.mode)

    def tell(self, text, *, refusal=False):
        self.told.append(text)

    def _ignore(self, *_):
        pass

    throw = selection_changed = players_changed = dismiss_message = refresh = reset_focus = _ignore

    def run_until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, self.session.mode
            self.clock.now += 0.05
            self.session.update()
            time.sleep(0.001)

    def reach(self, *modes):
        self.run_until(lambda: self.session.mode in modes)


class Feed:
    """A table elsewhere, whose updates are those of a record and arrive when the test says."""

    def __init__(self, record):
        self._setup, self.arrived = Setup.of(record), []
        self.updates = [
            Update(filter_events(record.rules, moment.events, None), view_for(moment.after, None))
            for moment in moments(record)
        ]
        self._view = self.updates.pop(0).view

    def send(self, count):
        self.arrived, self.updates = self.updates[:count], self.updates[count:]
        self._view = self.arrived[-1].view

    def view(self):
        return self._view

    def players(self):
        return seated(self._setup)

    def poll(self):
        arrived, self.arrived = self.arrived, []
        return arrived

    def close(self):
        pass


@pytest.fixture
def sit():
    recorders = []

    def make(table):
        recorders.append(Recorder(table))
        return recorders[-1], recorders[-1].session

    yield make
    for recorder in recorders:
        recorder.session.close()


def a_choice_of_cards():
    return LocalTable(
        position(lambda state: my_turn(state) and len(state.tricks) == 2 and len(state.legal_cards()) > 1)
    )


def test_the_session_imports_no_panda3d():
    code = "import sys, game.client.table.session; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "game.client.table.session" in loaded
    assert not [name for name in loaded if name.startswith(("panda3d", "direct"))]


def test_a_whole_hand_shows_every_card_in_order_and_changes_mode_only_by_the_table(sit):
    shown, session = sit(LocalTable(new_record(Rules(hand_limit=1), partner="standard", seed=1)))
    while shown.run_until(lambda: session.mode is not Mode.WAITING) or session.mode.asks_for_move:
        assert session.submit(make_bot("standard").act(session.view))
    assert session.mode is Mode.SCORE_SHEET
    session.leave_sheet()
    shown.reach(Mode.GAME_OVER)
    played = [action.card for action in session.table.record().hands[0].actions if isinstance(action, PlayCard)]
    assert [event.card for event in shown.events if isinstance(event, CardPlayed)] == played
    assert len(played) == 52
    assert all(after in TRANSITIONS[before] for before, after in pairwise(shown.modes))
    # The last card plays itself.
    assert (shown.modes.count(Mode.BIDDING), shown.modes.count(Mode.PLAYING), shown.jumps) == (1, 12, [])


def test_an_undo_goes_straight_back_to_the_choice_with_no_card_raised(sit):
    shown, session = sit(a_choice_of_cards())
    shown.reach(Mode.PLAYING)
    before = session.view
    session.submit(PlayCard(SOUTH, before.legal_cards[0]))
    shown.run_until(lambda: session.view != before)
    session.select(cards=frozenset(session.view.hand[:1]))
    session.offline.undo()
    shown.run_until(lambda: session.view == before and session.mode is Mode.PLAYING)
    assert (shown.jumps[-1], session.selection.cards) == (before, frozenset())


def test_a_refused_move_is_explained_and_asked_for_again(sit):
    shown, session = sit(a_choice_of_cards())
    shown.reach(Mode.PLAYING)
    before = session.view
    session.submit(PlayCard(SOUTH, before.tricks[0].plays[0].card))
    assert session.mode is Mode.WAITING
    shown.reach(Mode.PLAYING)
    assert (len(shown.told), session.view) == (1, before)


@pytest.mark.parametrize(("waiting", "haste"), [(BEHIND + 1, 1.0), (BEHIND + 2, HURRIED)])
def test_playback_hurries_once_it_is_behind_a_remote_table(sit, waiting, haste):
    shown, session = sit(feed := Feed(position(lambda state: len(state.tricks) == 5)))
    feed.send(waiting)
    shown.run_until(lambda: session.view == feed.view())
    assert (len(shown.hastes), shown.hastes[0], shown.hastes[-1], shown.jumps) == (waiting, haste, 1.0, [])


def test_far_behind_it_jumps_to_the_present_and_is_still_owed_the_score_sheet(sit):
    shown, session = sit(feed := Feed(position(lambda state: state.hand_number == 2 and len(state.tricks) == 4)))
    feed.send(FAR_BEHIND + 1)
    shown.reach(Mode.SCORE_SHEET)
    assert (shown.jumps, shown.events, session.view.hand_number) == ([feed.view()], [], 2)


@pytest.mark.parametrize("visibility", Visibility)
def test_a_menu_pauses_a_local_game_and_only_a_covering_screen_a_remote_one(sit, visibility):
    feed = Feed(position(lambda state: len(state.tricks) == 1))
    (local, _), (remote, _) = sit(LocalTable(new_record(Rules(), partner="standard", seed=1))), sit(feed)
    feed.send(1)
    for shown in (local, remote):
        shown.session.visibility = visibility
        shown.session.update()
    assert (local.busy, remote.busy) == (visibility is Visibility.IN_FRONT, visibility is not Visibility.HIDDEN)


def test_the_last_card_plays_itself_after_a_pause_that_a_tap_cuts_short(sit):
    shown, session = sit(LocalTable(position(lambda state: my_turn(state) and len(state.tricks) == 12)))
    session.update()
    shown.clock.now += FORCED_PAUSE * 0.9
    session.update()
    assert session.table.view().hand
    session.hurry_forced_move()
    session.update()
    assert not session.table.view().hand


def test_the_order_of_commands_does_not_depend_on_the_order_of_features(sit):
    def offering(id, order):
        feature = SessionHooks()
        feature.toolbar = lambda: [Command(id, id, "", None, order=order)]
        return feature

    _, session = sit(a_choice_of_cards())
    for features in permutations([offering("menu", 0), offering("last", 1), offering("hint", 1)]):
        session.features = list(features)
        assert [command.id for command in session.commands(lambda each: each.toolbar())] == ["menu", "hint", "last"]
