"""How `standard` bids: from its hand, then the other bids, then the score."""

from __future__ import annotations

from game.bots.bot import opposing_team, seat_on_turn
from game.bots.standard.strength import holding, likely_tricks, nil_chance
from game.bots.standard.win_chance import winning_chance
from game.engine import BLIND_NIL, NIL, Bid, Seat, View, is_nil
from game.engine.bidding import SUICIDE_MINIMUM, contracts
from game.engine.options import LONGEST_GAME
from game.engine.scoring import contract_worth, nil_stake
from game.engine.trick import TRICKS_IN_A_HAND

CAUTION = 0.22  # tricks held back, since a miss costs far more than a bag
USUAL_BID = 3
WORTH_A_STRETCH = 0.04  # the gain in the chance of winning for which the score overrules the hand


def nearest_bid(view: View, tricks: float) -> Bid:
    """The legal number nearest to `tricks`, or nil when the rules allow no number."""
    numbers = [bid for bid in view.legal_bids if isinstance(bid, int)]
    return min(numbers, key=lambda bid: abs(bid - tricks)) if numbers else NIL


def wants_blind_nil(view: View) -> bool:
    """Whether to bid blind nil.

    It is a gamble with the partner's hand too, so it is for when ordinary hands can no longer catch up.
    """
    seat, rules = seat_on_turn(view), view.rules
    partner = view.bids.get(seat.partner)
    if BLIND_NIL not in view.legal_bids or is_nil(partner) or not rules.blind_nil_points:
        return False
    if rules.bid_style == "suicide" and partner is not None:
        return rules.blind_nil_pass >= 2
    if rules.sealed_bids and seat in (view.dealer.left, view.dealer.partner):
        return False  # left to the partner, so that the two never bid it together
    team = rules.team(seat)
    rival = opposing_team(rules, team)
    ours, theirs = view.scores[team], view.scores[rival]
    if rules.lose_at is not None and ours - rules.blind_nil_points <= rules.lose_at and theirs + 60 < rules.target:
        return False
    their_contract = view.contracts[rival] if seat is view.dealer else None
    about_to_lose = theirs + 10 * (their_contract or 6) >= rules.target or _last_hand(view)
    if about_to_lose:
        return theirs - ours >= 60 and rules.blind_nil_points + 20 >= (theirs - ours) * 0.6
    hands_left = (rules.target - theirs) / 55
    covered = rules.blind_nil_pass >= 2 and (not isinstance(partner, int) or partner >= USUAL_BID)
    return covered and theirs - ours > 90 * hands_left


def choose_bid(view: View) -> Bid:
    """The bid for a seat that has seen its cards."""
    seat, rules = seat_on_turn(view), view.rules
    suits = holding(rules, view.hand or ())
    partner = view.bids.get(seat.partner)
    shares = _shares(view)
    tricks = likely_tricks(rules, suits)
    tricks += _table_adjustment(view, seat, shares, tricks)
    nil = nil_chance(rules, suits)
    if is_nil(partner):
        nil *= 0.5
    elif isinstance(partner, int):
        nil **= max(0.4, 1 - 0.12 * (partner - USUAL_BID))
    carried = partner if rules.bidding == "team_total" and isinstance(partner, int) else 0
    wanted = max(1, tricks - _caution(view, seat))
    number = nearest_bid(view, min(wanted, TRICKS_IN_A_HAND - shares.get(seat.partner, 0)) + carried)
    bid = number
    if NIL in view.legal_bids and isinstance(number, int) and _nil_pays(view, seat, nil, tricks, number - carried):
        bid = NIL
    if (partner is not None or rules.sealed_bids) and isinstance(number, int):
        return _for_the_score(view, seat, shares, bid, number, tricks, nil)
    return bid


def _shares(view: View) -> dict[Seat, int]:
    """The tricks that each earlier bidder claims for their own hand."""
    shares: dict[Seat, int] = {}
    for seat in view.dealer.left.clockwise():
        if (bid := view.bids.get(seat)) is not None:
            carried = shares.get(seat.partner, 0) if view.rules.bidding == "team_total" else 0
            shares[seat] = max(0, bid - carried) if isinstance(bid, int) else 0
    return shares


def _table_adjustment(view: View, seat: Seat, shares: dict[Seat, int], tricks: float) -> float:
    """Tricks to add when the table has bid low, or take off when it has bid high."""
    if view.rules.bid_style == "mirror":
        return 0
    usual = (TRICKS_IN_A_HAND - tricks) / 3 - CAUTION
    unclaimed = sum(usual - share for share in shares.values())
    return max(-0.5, min(0.8, unclaimed * 0.06 * len(shares))) + 0.3 * is_nil(view.bids.get(seat.partner))


def _caution(view: View, seat: Seat) -> float:
    rules = view.rules
    if not rules.bag_limit or not rules.bag_penalty:
        return CAUTION + 0.35
    return CAUTION - 0.15 * (view.bags[rules.team(seat)] >= rules.bag_limit - 3)


def _nil_pays(view: View, seat: Seat, nil: float, tricks: float, number: int) -> bool:
    rules = view.rules
    partner = view.bids.get(seat.partner)
    stake = nil_stake(rules, NIL)
    if rules.bid_style == "suicide":
        # One of us must bid nil, so the question is whether the partner's unseen hand is likelier to suit it.
        return nil > 0.45 or tricks < SUICIDE_MINIMUM - 1.4 + 2.5 * nil
    if partner is None and rules.min_team_bid > USUAL_BID:
        nil -= 0.03 * (rules.min_team_bid - USUAL_BID)
    overbid = max(0, number - max(tricks, 1) - 0.3)
    return stake * (2 * nil - 1) > 6 * min(number, tricks) + 6 - 30 * overbid


def _last_hand(view: View) -> bool:
    return view.hand_number >= (view.rules.hand_limit or LONGEST_GAME)


def _for_the_score(
    view: View, seat: Seat, shares: dict[Seat, int], bid: Bid, number: int, tricks: float, nil: float
) -> Bid:
    """Another bid, if the end of the game or the bonus for ten makes it clearly likelier to win."""
    rules = view.rules
    rest = (TRICKS_IN_A_HAND - tricks - sum(shares.values())) / max(1, 3 - len(shares))
    guess = max(1, min(5, round(rest - 2 * CAUTION)))
    bids: dict[Seat, Bid] = {}
    for each in view.dealer.left.clockwise():
        earlier = bids.get(each.partner) if rules.bidding == "team_total" else 0
        bids[each] = view.bids.get(each, guess + (earlier if isinstance(earlier, int) else 0))
    goals = contracts(rules, view.dealer, bids | {seat: number})
    team = rules.team(seat)
    reach = {
        side: view.scores[side]
        + contract_worth(rules, goals[side] or 0)
        + sum(nil_stake(rules, bids[s]) for s in rules.seats_of(side))
        for side in rules.teams
    }
    rivals_reach = max(reach[side] for side in rules.rivals(team))
    ending = reach[team] + 20 >= rules.target or rivals_reach + 3 >= rules.target or _last_hand(view)
    if not ending and not (rules.ten_for_200 and (goals[team] or 0) >= 8):
        return bid
    ours = tricks + shares.get(seat.partner, guess) + CAUTION
    theirs = shares.get(seat.left, guess) + shares.get(seat.right, guess) + 2 * CAUTION
    expected = ours + (TRICKS_IN_A_HAND - ours - theirs) / 2
    options = [
        option
        for option in view.legal_bids
        if (option == NIL and not is_nil(bids[seat.partner]))
        or (isinstance(option, int) and max(1, number - 1) <= option <= number + 3)
    ]
    chances = {
        option: winning_chance(view, seat, bids | {seat: option}, expected - tricks * 0.6 * is_nil(option), nil)
        for option in dict.fromkeys((bid, *options))
    }
    best = max(chances, key=chances.__getitem__)
    return best if chances[best] > chances[bid] + WORTH_A_STRETCH else bid
