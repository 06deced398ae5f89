import threading
import time
from dataclasses import replace

import pytest
from hypothesis import given

from game.engine import (
    NAMED_GAMES,
    CardPlayed,
    Concede,
    HandDealt,
    HandShown,
    PassCards,
    Phase,
    PlaceBid,
    PlayCard,
    Record,
    Reveal,
    Rules,
    dump_record,
    load_record,
    replay,
    view_for,
)
from game.jobs import Job
from game.profile.setup import Setup
from game.tables.local import LocalTable, new_record
from game.tables.table import Offline, Refusal, Update
from tests.engine.games import BEHIND, EAST, EW, NORTH, SOUTH, examples, mixes, random_record, seeds


def record(rules=None, seed=1, **changes):
    return replace(new_record(rules or Rules(), partner="standard", seed=seed, playouts=40), **changes)


def run(table, until=lambda view: view.my_turn or view.turn is None):
    """Show every update as the client would, until the position is one that is waited for."""
    messages, deadline = [], time.monotonic() + 120
    while time.monotonic() < deadline:
        messages += table.poll()
        if until(table.view()):
            return messages
        table.advance(table.view())
        time.sleep(0.0005)
    raise AssertionError("the table is stuck")


def scored(view):
    return view.turn is None


def watched(record):
    table = LocalTable(record, watch=True)
    while run(table, scored) and table.view().phase is Phase.DEALING:
        table.deal()
    table.close()
    return table.record()


@pytest.fixture
def slow_bots(monkeypatch):
    """Bots that bid 1 when let go, and note on which thread they thought and whether they were called off."""

    class Slow:
        started, go, calls = threading.Event(), threading.Event(), []

        def act(self, view, cancelled):
            self.started.set()
            self.go.wait(60)
            self.calls.append((threading.current_thread(), cancelled()))
            return PlaceBid(view.seat, 1)

    monkeypatch.setattr(Setup, "bot", lambda *_: Slow())
    yield Slow
    Slow.go.set()


def test_a_new_game_is_dealt_at_once_and_shows_only_the_players_cards():
    table = LocalTable(record())
    (update,) = table.poll()
    assert isinstance(table, Offline)
    assert [type(event) for event in update.events] == [HandDealt, HandShown]
    assert update.events[1] == HandShown(SOUTH, table.record().hands[0].deal.hands[SOUTH])
    assert len({player.portrait for player in table.players().values()}) == 4


def test_the_last_change_resumes_the_same_position_people_and_marks():
    saves = []
    table = LocalTable(record(seed=None), on_change=saves.append)
    run(table)
    table.submit(PlaceBid(SOUTH, 3))
    table.note_hint()
    table.never_blind = True
    resumed = LocalTable(load_record(dump_record(saves[-1])))
    assert resumed.poll() == [Update((), table.view())]
    assert (resumed.players(), resumed.never_blind) == (table.players(), True)
    assert Setup.of(resumed.record()).hinted


def test_a_seed_fixes_the_whole_game_even_across_a_resume():
    whole = watched(record(NAMED_GAMES["Jokers"]))
    part = replace(whole, hands=(replace(whole.hands[0], actions=whole.hands[0].actions[:20]),))
    assert replay(whole).phase is Phase.GAME_OVER
    assert watched(part).hands == whole.hands


def test_games_with_no_seed_are_dealt_differently():
    one, other = (LocalTable(Record()).record().hands[0].deal for _ in range(2))
    assert one.hands != other.hands


def test_a_bot_thinks_ahead_on_its_own_thread_and_acts_only_once_the_newest_view_is_shown(slow_bots):
    table = LocalTable(record())
    (dealt,) = table.poll()
    assert slow_bots.started.wait(60)
    slow_bots.go.set()
    table.advance(replace(dealt.view, hand_number=0))
    Job(id, queue=table._bot_queue).result()
    assert table.poll() == []
    table.advance(dealt.view)
    assert table.poll()[0].view.bids == {EAST: 1}
    assert slow_bots.calls[0][0] is not threading.current_thread()


def test_a_thought_about_an_abandoned_position_is_called_off_and_dropped(slow_bots):
    table = LocalTable(record())
    assert slow_bots.started.wait(60)
    table.submit(Concede(SOUTH))
    slow_bots.go.set()
    Job(id, queue=table._bot_queue).result()
    table.advance(table.view())
    assert table.poll()[-1].view.winner is EW
    assert [cancelled for _, cancelled in slow_bots.calls] == [True]
    assert table.record().hands[0].actions == (Concede(SOUTH),)


def test_a_bot_that_fails_is_logged_and_the_game_goes_on(monkeypatch, caplog):
    monkeypatch.setattr(Setup, "bot", lambda *_: 1 / 0)
    table = LocalTable(record())
    run(table)
    assert EAST in table.view().bids
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize("action", [PlaceBid(SOUTH, 3), PlaceBid(EAST, 3), Concede(EAST), Reveal(SOUTH)], ids=str)
def test_an_action_out_of_turn_or_for_another_seat_is_refused(action):
    table = LocalTable(record())
    table.submit(action)
    assert isinstance(table.poll()[-1], Refusal)
    assert table.record().hands[0].actions == ()


def test_a_bots_reveal_makes_no_update():
    table = LocalTable(record(start=BEHIND), watch=True)
    updates = run(table, lambda view: view.phase is not Phase.BIDDING)
    assert Reveal(NORTH) in table.record().hands[0].actions
    assert all(update.events for update in updates)


def test_finish_hand_plays_for_the_player_until_the_score_and_then_waits_for_the_deal():
    table = LocalTable(record())
    table.finish_hand()
    updates = run(table, scored)
    assert sum(isinstance(event, CardPlayed) for update in updates for event in update.events) == 52
    table.advance(table.view())
    assert (table.poll(), table.finishing, table.can_undo()) == ([], False, False)
    table.deal()
    table.deal()
    run(table)
    table.submit(PlaceBid(SOUTH, 3))
    assert (table.view().hand_number, table.view().bids[SOUTH]) == (2, 3)


@examples(60)
@given(mixes(), seeds)
def test_undo_restores_the_exact_position_before_the_players_last_choice(rules, seed):
    game = Setup(partner="beginner", opponents="beginner").onto(
        random_record(seed, rules, actions=2 + seed % 90, start=BEHIND)
    )
    table = LocalTable(game)
    while table.can_undo():
        before, hand = table.record().hands[-1].actions, table.view().hand
        table.undo()
        kept = table.record().hands[-1].actions
        undone, *later = before[len(kept) :]
        assert before[: len(kept)] == kept
        assert table.record().hands[:-1] == game.hands[:-1]
        assert isinstance(undone, PlaceBid | PlayCard)
        assert undone.seat is SOUTH
        assert all(action.seat is not SOUTH for action in later)
        assert table.poll()[-1] == Update((), view_for(replay(table.record()), SOUTH))
        assert set(table.view().hand) == set(hand) | ({undone.card} if isinstance(undone, PlayCard) else set())
        assert Setup.of(table.record()).undone
    assert table.view().turn is None or table.view().hand is None or len(table.view().hand) >= 13 - rules.blind_nil_pass
    table.close()


@pytest.mark.parametrize(
    ("actions", "possible"),
    [
        ([Reveal(SOUTH), PlaceBid(EAST, 3)], False),
        ([Reveal(SOUTH), PlaceBid(EAST, 3), PlaceBid(SOUTH, 3)], True),
        ([PlaceBid(EAST, 3), PlaceBid(SOUTH, "blind_nil")], False),
        ([Reveal(SOUTH), *map(PlaceBid, EAST.clockwise(), (3, 3, 3, "blind_nil"))], True),
        ([Reveal(SOUTH), *map(PlaceBid, EAST.clockwise(), (3, 3, 3, "blind_nil")), "pass"], False),
    ],
)
def test_undo_never_goes_past_a_sight_of_cards(actions, possible):
    game = LocalTable(record(start=BEHIND)).record()
    for action in actions:
        game = game.then(PassCards(NORTH, game.hands[0].deal.hands[NORTH][:2]) if action == "pass" else action)
    assert LocalTable(game).can_undo() is possible


def test_undo_can_step_over_cards_that_played_themselves():
    table = LocalTable(Setup(partner="standard").onto(random_record(1, actions=53)))
    table.undo_skips_forced = True
    while table.can_undo():
        table.undo()
        assert len(table.view().legal_cards + table.view().legal_bids) > 1
    assert table.view().phase is Phase.BIDDING
