from random import Random

from game.engine import Concede, Rules, Seat, apply, new_game, shuffle, view_for
from game.tables.driver import DealDue, awaited, next_due
from tests.engine.games import BEHIND, NORTH, SOUTH, after, position

RULES = Rules()
DEALT = apply(new_game(RULES), shuffle(RULES, Random(1)))[0]


def test_a_deal_is_due_whoever_is_seated():
    assert next_due(new_game(RULES), lambda seat: None) == DealDue(RULES, 1)


def test_the_bot_on_turn_gets_its_own_view_and_a_person_is_waited_for():
    due = next_due(DEALT, {DEALT.turn: "expert"}.get)
    assert (due.level, due.view()) == ("expert", view_for(DEALT, DEALT.turn))
    assert next_due(DEALT, {DEALT.turn.left: "expert"}.get) is None


def test_nothing_is_due_once_the_game_is_over():
    assert next_due(apply(DEALT, Concede(Seat.NORTH))[0], lambda seat: "expert") is None


def test_a_bot_is_held_while_its_partner_is_a_person_who_may_call_blind():
    def north_is_a_person(seat):
        return None if seat is NORTH else "standard"

    state = position(Rules(blind_bid=6), "east bid 3", BEHIND)
    assert (state.turn, next_due(state, north_is_a_person), awaited(state, north_is_a_person)) == (SOUTH, None, NORTH)
    assert next_due(state, lambda seat: "standard").view().seat is SOUTH
    for choice in ("north reveal", "north blind"):
        assert next_due(after(state, choice), north_is_a_person).view().seat is SOUTH
