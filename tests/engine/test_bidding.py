import pytest

from game.engine import BiddingClosed, IllegalAction, Phase, PlaceBid, Rules, Start, apply, filter_events, view_for
from game.engine import parse_cards as cards
from tests.engine.games import BEHIND, EAST, EW, NORTH, NS, SOUTH, WEST, after, bids, position

NUMBERS = tuple(range(14))
THREE_SPADES = "AS KS QS 2H 3H 4H 5H 6H 7H 8H 9H 10H JH"


@pytest.mark.parametrize(
    ("rules", "earlier", "legal"),
    [
        (Rules(), (), (*NUMBERS, "nil")),
        (Rules(nil_points=None), (), NUMBERS),
        (Rules(min_team_bid=4), (), (*NUMBERS, "nil")),
        (Rules(min_team_bid=4), (1, 3), NUMBERS[3:]),
        (Rules(min_team_bid=4), ("nil", 3), NUMBERS[4:]),
        (Rules(min_team_bid=4), (4, 3), (*NUMBERS, "nil")),
        (Rules(min_team_bid=4, bidding="team_total"), (5, 3), (*NUMBERS[4:], "nil")),
        (Rules(bid_style="suicide"), (), (*NUMBERS[4:], "nil")),
        (Rules(bid_style="suicide"), (4, 4), ("nil",)),
        (Rules(bid_style="suicide"), ("nil", 4), NUMBERS[4:]),
    ],
)
def test_the_rules_and_the_partners_bid_limit_a_bid(rules, earlier, legal):
    assert position(rules, bids(*earlier)).legal_bids() == legal


@pytest.mark.parametrize(
    ("rules", "east", "legal"),
    [
        (Rules(bid_style="mirror"), THREE_SPADES, (3,)),
        (Rules(bid_style="mirror"), "", ("nil",)),
        (Rules(bid_style="whiz"), THREE_SPADES, (3, "nil")),
        (Rules(bid_style="whiz"), "", ("nil",)),
        (Rules(bid_style="mirror", deck="jokers_deuces"), "BIG 2D 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH", (2,)),
    ],
)
def test_mirror_and_whiz_bid_the_spades_held_and_never_blind(rules, east, legal):
    assert position(rules, start=Start({NS: 200, EW: 0}), east=east).legal_bids() == legal


@pytest.mark.parametrize(
    ("rules", "behind", "offered"),
    [
        (Rules(), 100, True),
        (Rules(), 99, False),
        (Rules(blind_nil_behind=0), 0, True),
        (Rules(blind_nil_behind=None), 200, False),
        (Rules(nil_points=None), 200, False),
    ],
)
def test_cards_stay_face_down_only_while_blind_nil_is_on_offer(rules, behind, offered):
    view = view_for(position(rules, bids(3), Start({NS: 0, EW: behind})), SOUTH)
    assert (view.hand is None, "blind_nil" in view.legal_bids) == (offered, offered)


def test_a_reveal_out_of_turn_forfeits_blind_nil():
    state = position(Rules(), "south reveal, east bid 3", BEHIND)
    assert len(view_for(state, SOUTH).hand) == 13
    with pytest.raises(IllegalAction, match="seen your cards"):
        after(state, "south bid blind_nil")


@pytest.mark.parametrize(("allowed", "second"), [(1, False), (2, True)])
def test_a_team_has_as_many_blind_nils_as_the_rules_allow(allowed, second):
    state = position(Rules(blind_nils_per_team=allowed), bids(3, "blind_nil", 3), BEHIND)
    assert ("blind_nil" in state.legal_bids()) is second


def test_the_blind_bidder_passes_and_the_partner_returns_cards_held_before():
    state = position(Rules(), bids(3, "blind_nil", 3, 4) + "south pass AC KC", BEHIND)
    assert view_for(state, NORTH).exchange.offered == cards("AC KC")
    assert view_for(state, EAST).exchange.offered == ()
    with pytest.raises(IllegalAction, match="just received"):
        after(state, "north pass AC 2S")
    state = after(state, "north pass 2S 3S")
    assert (state.phase, state.turn) == (Phase.PLAYING, EAST)
    assert state.hands[SOUTH][:3] == cards("3S 2S QC")
    assert state.hands[NORTH][-3:] == cards("4S AC KC")


def test_two_blind_nils_exchange_in_bidding_order():
    state = position(Rules(blind_nil_pass=1), bids(3, "blind_nil", 3, "blind_nil"), BEHIND)
    state = after(state, "south pass AC, north pass 2S, north pass AS, south pass 2C")
    assert (state.phase, state.hands[SOUTH][:2]) == (Phase.PLAYING, cards("AS 2S"))


def test_the_size_of_the_pass_is_an_option():
    assert position(Rules(blind_nil_pass=0), bids(3, "blind_nil", 3, 4), BEHIND).phase is Phase.PLAYING
    with pytest.raises(IllegalAction, match="exactly 3"):
        position(Rules(blind_nil_pass=3), bids(3, "blind_nil", 3, 4) + "south pass AC KC", BEHIND)


def test_sealed_bids_turn_over_with_the_fourth():
    state = position(Rules(sealed_bids=True), bids(3, 2, 4))
    assert view_for(state, SOUTH).bids == {SOUTH: 2}
    state, events = apply(state, PlaceBid(NORTH, 1))
    everyone = {EAST: 3, SOUTH: 2, WEST: 4, NORTH: 1}
    assert view_for(state, SOUTH).bids == everyone
    assert BiddingClosed(everyone) in filter_events(state.rules, events, None)
