from hypothesis import given

from game.engine import (
    SEATS,
    HandScored,
    Rules,
    Start,
    TrickWon,
    apply,
    filter_events,
    parse_action,
    parse_card,
    view_for,
)
from game.text.books import books, owed, set_seats
from game.text.moments import MomentKind, can_slap, is_deciding, moments
from tests.engine.games import EAST, NORTH, NS, SOUTH, WEST, bids, examples, mixes, position, random_steps, seeds
from tests.text.test_customs import NAMES

RUFF = {"east": "AH", "south": "KH", "west": "2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS", "north": "2H"}


def captions(state, actions=None, seat=SOUTH):
    """What a seat is told of these actions, or of the rest of a hand played with each seat's last legal card."""
    told, lines = [], iter(actions or ())
    while state.turn and (line := next(lines, None) if actions else f"{state.turn} play {state.legal_cards()[-1]}"):
        state, events = apply(state, parse_action(line))
        told += [moment.caption for event in events for moment in moments(event, view_for(state, seat), NAMES)]
    return told


def test_a_ruff_of_a_rivals_ace_is_a_moment_and_of_a_king_or_a_partners_ace_is_not():
    def told(rules, *cards, **hands):
        state = position(rules, bids(3, 3, 3, 3), **RUFF | hands)
        return captions(state, [f"{seat} play {card}" for seat, card in zip(EAST.clockwise(), cards, strict=False)])

    assert told(Rules(), "AH", "KH", "2S") == []
    assert told(Rules(sides="solo"), "AH", "KH", "2S") == ["Otis trumps Mei’s ace"]
    assert told(Rules(), "KH", "AH", "2S", east="KH", south="AH") == ["Otis trumps your ace"]
    assert told(Rules(), "QH", "KH", "2S", east="QH") == []


def test_a_hand_of_thirteen_trumps_tells_each_of_its_moments_once_and_in_order():
    told = captions(position(Rules(target=100), bids(2, "nil", 2, 13), Start(bags={NS: 9})))
    assert told[-5:] == [
        "Mei and Otis are set",
        "We make 13 on the last trick",
        "Your nil is made: +50",
        "Boston! We take all 13 tricks",
        "You win!",
    ]


def test_a_trump_can_be_slapped_if_it_takes_the_lead_of_the_trick_or_is_the_top_one_left():
    def slaps(actions, seat, **hands):
        view = view_for(position(Rules(lead_spades="any_time"), bids(3, 3, 3, 3) + actions, **hands), seat)
        return {card for card in view.hand if can_slap(view, card)}

    hands = {"east": "AS KS 9S", "south": "10S 2S", "west": "QS JS"}
    assert slaps("", EAST, **hands) == {parse_card("AS"), parse_card("KS")}
    assert slaps("east play 9S", SOUTH, **hands) == {parse_card("10S")}
    assert slaps("east play 9S", WEST, **hands) == set()


@examples(12)
@given(mixes(), seeds)
def test_moments_and_books_agree_with_the_score_and_are_the_same_for_every_viewer(rules, seed):
    found = []
    for _, state, events in random_steps(rules, seed, hands=2):
        public, *seated = (
            [
                (moment.kind, moment.side, moment.seats, moment.victim)
                for event in filter_events(rules, events, seat)
                for moment in moments(event, view_for(state, seat), NAMES)
            ]
            for seat in (None, NORTH, WEST)
        )
        assert all(each == public for each in seated)
        found += public
        view = view_for(state, None)
        if any(isinstance(event, TrickWon) for event in events) and len(view.tricks) > 10:
            decided = {MomentKind.SET, MomentKind.MADE_ON_LAST_TRICK, MomentKind.NIL_MADE}
            assert is_deciding(view, len(view.tricks) - 1) or not decided.intersection(each[0] for each in public)
        for result in (event.result for event in events if isinstance(event, HandScored)):
            won = books(view)
            assert {seat: len(won[seat]) for seat in SEATS} == result.tricks_won
            for side, score in result.teams.items():
                assert sum(book.bag for seat in rules.seats_of(side) for book in won[seat]) == score.new_bags
                seats = rules.seats_of(side)
                assert sum(owed(view)[seat] for seat in seats) == max(0, (score.contract or 0) - score.counted_tricks)
                assert (seats[0] in set_seats(view)) == score.missed
                assert [each[:2] for each in found].count((MomentKind.SET, side)) == score.missed
            found = []
