"""Expressions and remarks."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given

from game.engine import (
    SEATS,
    BidPlaced,
    Deal,
    IllegalAction,
    PassCards,
    PlayCard,
    Record,
    Rules,
    apply,
    filter_events,
    new_game,
    view_for,
)
from game.text.expressions import Expression, reactions, resting_faces
from game.text.moments import MomentKind, moments
from game.text.names import SEAT_NAMES
from game.text.personalities import PERSONALITIES
from game.text.remarks import Remarks
from game.wire.people import PEOPLE
from tests.engine.games import EAST, NORTH, SOUTH, WEST, bids, examples, mixes, position, random_steps, seeds

BOTS = {WEST: "Otis", NORTH: "Ada", EAST: "Diego"}


def shown(rules, actions, seat=SOUTH, bots=BOTS, remarks=None):
    """For each event that a seat sees: the event, its view, the faces and the remarks."""
    state, remarks = new_game(rules), remarks or Remarks("game")
    for action in actions:
        state, events = apply(state, action)
        view = view_for(state, seat)
        for event in filter_events(rules, events, seat):
            said = [remarks.on_event(event, view, bots)]
            said += [remarks.on_moment(moment, view, bots) for moment in moments(event, view, SEAT_NAMES)]
            yield event, view, (reactions(event, view), resting_faces(view)), list(filter(None, said))


def game(rules, seed, hands):
    return [action for action, _, _ in random_steps(rules, seed, hands)]


def with_other_hidden_cards(rules, actions, random):
    """The same bids and plays, from a last deal in which the cards not yet seen lie elsewhere, the viewer's too."""
    start = max(n for n, action in enumerate(actions) if isinstance(action, Deal))
    seen = {action.card for action in actions[start:] if isinstance(action, PlayCard)}
    seen.update(card for action in actions[start:] if isinstance(action, PassCards) for card in action.cards)
    hands = {seat: list(hand) for seat, hand in actions[start].hands.items()}
    places = [(seat, n) for seat in SEATS for n, card in enumerate(hands[seat]) if card not in seen]
    for within_suits in (False, False, False, True):
        moved = {seat: list(hand) for seat, hand in hands.items()}
        for suit in {rules.suit(card) for card in rules.cards} if within_suits else [None]:
            group = [(seat, n) for seat, n in places if suit in (None, rules.suit(hands[seat][n]))]
            for (seat, n), (other, m) in zip(group, random.sample(group, len(group)), strict=True):
                moved[seat][n] = hands[other][m]
        deal = replace(actions[start], hands={seat: tuple(hand) for seat, hand in moved.items()})
        yield [*actions[:start], deal, *actions[start + 1 :]]


def test_remarks_and_expressions_are_the_same_whatever_the_hidden_cards_are():
    compared = Counter()

    @examples(40)
    @given(mixes(), seeds)
    def check(rules, seed):
        random, actions = Random(seed), game(rules, seed, 1)
        actions = actions[: random.randint(5, len(actions) - 4)]
        seat = random.choice([SOUTH, None])
        real = [step[2:] for step in shown(rules, actions, seat)]
        for other in with_other_hidden_cards(rules, actions, random):
            try:
                steps = [step[2:] for step in shown(rules, other, seat)]
            except IllegalAction:
                continue  # the plays that were seen rule this layout out
            assert steps == real
            compared.update(
                layouts=other != actions,
                faces=sum(any(faces) for faces, _ in real),
                remarks=sum(len(said) for _, said in real[1:]),
            )

    check()
    assert compared["layouts"] >= 30 and compared["faces"] >= 100 and compared["remarks"] >= 3


@examples(8)
@given(mixes(), seeds)
def test_remarks_are_rare_never_repeated_only_a_bots_and_nobody_laughs_at_the_player(rules, seed):
    said, bots = [], BOTS if seed % 2 else {NORTH: "Ada", EAST: "Diego"}
    for event, view, (faces, _), remarks in shown(rules, game(rules, seed, 4), bots=bots):
        said += [(view.hand_number, remark) for remark in remarks]
        found, ours = moments(event, view, SEAT_NAMES), rules.team(SOUTH)
        if found and all((each.setback and each.side is ours) or each.victim is SOUTH for each in found):
            assert Expression.DELIGHTED not in faces.values()
            assert all(rules.team(remark.seat) is ours for remark in remarks)
    assert all(remark.seat in bots for _, remark in said)
    assert len({remark.text for _, remark in said}) == len(said)
    always = {
        line for person in PERSONALITIES.values() for line in (*person.hello, *person.boston, *person.won, *person.lost)
    }
    assert max(Counter(hand for hand, remark in said if remark.text not in always).values(), default=0) <= 1


def test_a_resumed_game_goes_on_with_the_remarks_that_it_would_have_had():
    rules = Rules(target=2000, lose_at=None)
    actions, record, resumed = game(rules, 3, 6), Record(rules), Remarks("game")
    for action in actions[: len(actions) // 2]:
        record = record.then(action)
    resumed.recall(record, SOUTH, BOTS)
    before = sum(1 for _ in shown(rules, actions[: len(actions) // 2]))
    whole = [said for *_, said in shown(rules, actions)]
    assert any(whole[1:before]) and any(whole[before:])
    state, later = new_game(rules), []
    for number, action in enumerate(actions):
        state, events = apply(state, action)
        view = view_for(state, SOUTH)
        for event in events if number >= len(actions) // 2 else ():
            later += [resumed.on_moment(moment, view, BOTS) for moment in moments(event, view, SEAT_NAMES)]
    assert list(filter(None, later)) == [remark for said in whole[before:] for remark in said]


@pytest.mark.parametrize("sealed", [False, True])
def test_a_nil_surprises_the_table_only_once_the_table_has_heard_it(sealed):
    state = position(Rules(sealed_bids=sealed), bids(3, "nil"))
    faces = reactions(BidPlaced(SOUTH, "nil"), view_for(state, SOUTH))
    assert faces.get(EAST) is (None if sealed else Expression.SURPRISED)


def test_setting_the_opponents_delights_the_partner_and_dismays_them():
    rules = Rules(target=2000, lose_at=None)
    faces = next(
        faces
        for event, view, (faces, _), _ in shown(rules, game(rules, 3, 8))
        if [(each.kind, EAST in each.seats) for each in moments(event, view, SEAT_NAMES)] == [(MomentKind.SET, True)]
    )
    assert [faces[seat] for seat in (NORTH, EAST, WEST)] == [Expression.DELIGHTED, *[Expression.RUEFUL] * 2]


def test_everyone_has_short_remarks_of_their_own_for_every_occasion():
    assert tuple(PERSONALITIES) == PEOPLE
    assert all(all(person) for person in PERSONALITIES.values())
    lines = [line for person in PERSONALITIES.values() for lines in person[1:] for line in lines]
    assert len(set(lines)) == len(lines)
    assert max(map(len, lines)) <= 32
