"""Each fact that a reason states is checked against the whole state, hidden cards included."""

from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from game.coach.reasons import partner_reason
from game.coach.reasons.aims import Aim
from game.coach.reasons.bids import bid_rather_than, only_bid
from game.coach.reasons.blind import blind_rather_than
from game.coach.reasons.cards import Rival, are_equal, best_card, card_rather_than
from game.coach.reasons.counting import count_toward, sources
from game.coach.reasons.passes import pass_rather_than
from game.coach.reasons.reason import Cause, Claim, Contrast, Difference
from game.coach.reasons.speaker import Speaker
from game.coach.reasons.tactics import tactic_for
from game.engine import (
    NAMED_GAMES,
    NIL,
    PRESETS,
    CallBlind,
    Phase,
    PlaceBid,
    PlayCard,
    Reveal,
    Rules,
    Seat,
    SpadesError,
    Start,
    Team,
    apply,
    is_nil,
    parse_card,
    view_for,
)
from tests.bots.positions import OUR_BOSTON, THEIR_BOSTON, decisions, south_to_act, state_after
from tests.coach.facts import NAMES, RELATIONS, VALUES, Truth, check

HAND = "KS 8S 4S AH 10H 3H KC 7C 4C QD 8D 5D 3D"


@pytest.fixture(scope="module")
def states():
    games = [*NAMED_GAMES.values(), PRESETS["partnership"], PRESETS["online"], NAMED_GAMES["Suicide"]]
    games += [Rules(nil_pass=2, opening_lead="lowest_club", bag_limit=None, bag_points=-1, sets_to_lose=1)]
    games += [Rules(blind_bid=6)]
    levels = ("standard", "standard", "beginner", "random")
    start = Start({Team.NS: 190, Team.EW: 70, Seat.NORTH: 220}, {Team.NS: 7, Seat.EAST: 8})
    played = [pair for seed, rules in enumerate(games) for pair in decisions(rules, levels, seed, hands=2, start=start)]
    # Play seldom gives one side trick after trick, or leaves a broken nil winning a trick that does not count.
    rare = [state_after(*each, boston_wins=True) for each in (OUR_BOSTON, THEIR_BOSTON)]
    rare += [state_after(HAND, "west", (3, NIL, 3, 4), "2C AC 3C 4C | 9H 2H", nil_tricks_count=False)] * 20
    return played + [(state, None) for state in rare]


def speaker(state):
    return Speaker(view_for(state, state.turn), state.turn, NAMES)


def open_aims(state):
    """Each cause that a search could find in a position."""
    truth, rules, seat = Truth(state), state.rules, state.turn
    team = rules.team(seat)
    if not state.bids:
        return [Aim(Cause.TRICKS, team)]
    found = [Aim(Cause.CONTRACT, team)] * (0 < truth.need(team) <= truth.left) + [Aim(Cause.BAGS, team)]
    for side in rules.rivals(team):
        found += [Aim(Cause.SET, side)] * (0 < truth.need(side) <= truth.left) + [Aim(Cause.FEED_BAGS, side)]
    for bidder in (each for each in Seat if is_nil(state.bids[each]) and not truth.won[each]):
        cause = Cause.NIL if bidder is seat else Cause.COVER if bidder is rules.partner(seat) else Cause.BREAK_NIL
        found += [Aim(cause, bidder)] * (cause is not Cause.NIL or speaker(state).guards_nil)
    return found


def any_contrast(state, random):
    """Whatever a search might have found: a fact must hold whether or not the search was right."""
    aims = [*(open_aims(state) if state.phase is Phase.PLAYING else []), Aim(Cause.GAME, state.rules.team(state.turn))]
    random.shuffle(aims)
    parts = sorted((random.choice((0, 0, 0.2, 6)) for _ in aims), reverse=True)
    chances = (0.05, 0.5, 0.7, 0.99)
    differences = (
        Difference(aim.cause, aim.subject, random.choice(chances), random.choice(chances), points, 1)
        for aim, points in zip(aims, parts, strict=True)
    )
    return Contrast(sum(parts), parts[0] > 1, not sum(parts) and random.random() < 0.5, tuple(differences))


def reasons_in(state, random):
    """Reasons for good and bad choices in a position, each with the bid that it advises, if it advises one."""
    view, seat = view_for(state, state.turn), state.turn
    for card in random.sample(view.legal_cards, min(len(view.legal_cards), 2)):
        rivals = [Rival(other, any_contrast(state, random)) for other in view.legal_cards if other != card]
        yield best_card(speaker(state), card, rivals), None
        yield from ((card_rather_than(speaker(state), card, rival), None) for rival in rivals[:2])
    if view.exchange:
        one, other = (random.sample(view.hand, view.pass_count) for _ in range(2))
        yield pass_rather_than(speaker(state), one, other, any_contrast(state, random)), None
    elif view.hand is None:
        blind = [PlaceBid(seat, bid) for bid in view.legal_bids if bid == "blind_nil"]
        for pair in permutations([Reveal(seat), *blind, *[CallBlind(seat)] * view.can_call_blind], 2):
            yield blind_rather_than(speaker(state), *pair, 0.5), None
    elif len(view.legal_bids) == 1:
        yield only_bid(speaker(state), *view.legal_bids), None
    else:
        chances = {bid: random.random() for bid in view.legal_bids}
        for bid in (each for each in view.legal_bids if each == NIL or each <= 10):
            other = random.choice([each for each in view.legal_bids if each != bid])
            yield bid_rather_than(speaker(state), bid, other, any_contrast(state, random), chances), bid


def partners_reasons(states):
    """The reason for each card of each finished trick, with the state before the card and the partner's view after."""
    trick = []
    for state, action in states:
        if isinstance(action, PlayCard):
            trick = [*trick[: len(state.plays)], state]
            if len(trick) == 4 and not state.rules.solo:
                after, _ = apply(state, action)
                views = [(before, view_for(after, before.turn.partner)) for before in trick]
                yield from ((partner_reason(view, -1, NAMES), before, view) for before, view in views)


def test_every_kind_of_fact_is_stated_and_each_is_true_of_the_position(states):
    random, seen = Random(1), set()
    for state, _ in states:
        for reason, bid in reasons_in(state, random):
            seen |= check(Truth(state, bid), reason)
    for reason, before, _ in partners_reasons(states):
        seen |= check(Truth(before), reason)
    assert seen == set(Claim) == {*VALUES, *RELATIONS}


def test_a_tactic_is_never_true_of_the_rejected_card_as_well(states):
    random, told = Random(2), 0
    for state, _ in (each for each in states if len(each[0].legal_cards()) > 1):
        say, (one, other) = speaker(state), random.sample(state.legal_cards(), 2)
        for aim in [] if are_equal(say, one, other) else open_aims(state):
            forward, backward = (tactic_for(say, aim, *pair) for pair in ((one, other), (other, one)))
            if forward and backward:
                swapped = backward.replace(one.name, "?").replace(other.name, one.name).replace("?", other.name)
                assert forward != swapped
            told += bool(forward)
    assert told > 1000


def test_the_reason_for_a_partners_card_uses_no_card_of_the_viewers(states):
    for reason, _, view in partners_reasons(states[:400]):
        assert reason == partner_reason(replace(view, hand=()), len(view.tricks) - 1, NAMES)


def test_a_count_uses_no_card_twice_and_never_leaves_out_a_sure_trump(states):
    for state, _ in (each for each in states if each[0].phase is Phase.BIDDING and not each[0].face_down):
        found = sources(speaker(state))
        assert len({each.card for each in found}) == len(found)
        assert count_toward(found, 0).tricks >= Truth(state).sure_trumps()


def test_a_name_is_kept_as_it_was_typed_even_at_the_start_of_a_sentence():
    view = south_to_act(HAND, "west", (3, 3, 3, 3), "4H QH 7H")
    say = Speaker(view, Seat.SOUTH, NAMES | {Seat.NORTH: "de Vries"})
    contrast = Contrast(9, True, False, (Difference(Cause.CONTRACT, Team.NS, 0.9, 0.7, 9, 1),))
    assert card_rather_than(say, parse_card("3H"), Rival(parse_card("AH"), contrast)).text == (
        "de Vries’s queen has already won this for your side: play the 3, and save the ace for a trick of its own. "
        "Your side needs 6 tricks: made in 90% of deals tried, against 70%."
    )


def test_a_gap_that_no_tactic_explains_gets_its_figures_and_no_story():
    view = south_to_act(HAND, "west", (3, 3, 3, 3), "4H KH JH")
    contrast = Contrast(9, True, False, (Difference(Cause.CONTRACT, Team.NS, 0.9, 0.7, 9, 1),))
    reason = card_rather_than(Speaker(view, Seat.SOUTH, NAMES), parse_card("10H"), Rival(parse_card("3H"), contrast))
    assert reason[:2] == (
        "Your side needs 6 tricks. After the 10, your contract is made in 90% of deals tried, against 70% after the 3.",
        Cause.UNCLEAR,
    )


def test_there_is_no_partners_reason_without_a_partner_or_a_trick(states):
    solo = next(view_for(state, Seat.SOUTH) for state, _ in states if state.rules.solo and state.tricks)
    for view in (solo, south_to_act(HAND, "south", ())):
        with pytest.raises(SpadesError, match="no such trick"):
            partner_reason(view, 0)
