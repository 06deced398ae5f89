"""How `standard` bids: from its hand, then the other bids, then the score."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil

from game.bots.bot import partner_bid, seat_on_turn
from game.bots.sets import set_price, sets_left
from game.bots.standard.passing import dangerous_cards
from game.bots.standard.strength import Holding, holding, likely_tricks, nil_chance
from game.bots.standard.win_chance import solo_winning_chance, winning_chance
from game.bots.sure_tricks import sound_bids, sure_tricks
from game.engine import NIL, Bid, Seat, View, is_nil
from game.engine.bidding import SUICIDE_MINIMUM, contracts
from game.engine.blind_call import BLIND_MULTIPLIER
from game.engine.options import LONGEST_GAME
from game.engine.scoring import contract_worth, nil_stake, team_order
from game.engine.trick import TRICKS_IN_A_HAND

CAUTION = 0.22  # tricks held back, since a miss costs far more than a bag
USUAL_SOLO_BAGS = 0.5  # a hand
FREE_SET_BOLDNESS = 0.35  # less, when a miss costs nothing
SETS_LEFT_CAUTION: dict[int | None, float] = {1: 0.45, 2: 0.2, 3: 0.1}  # by the sets that would lose the game
UNCOVERED = 2.5  # the power to which a nil's chance is raised when nobody covers it
SAFE_RETURN = 0.96  # the chance that a card sent back in an exchange does a nil no harm
USUAL_BID = 3
WORTH_A_STRETCH = 0.04  # the gain in the chance of winning for which the score overrules the hand


def nearest_bid(bids: Sequence[Bid], tricks: float) -> Bid:
    """The number among some bids that is nearest to `tricks`, or nil if there is no number."""
    if (nearest := ceil(tricks - 0.5)) in bids:
        return nearest
    numbers = [bid for bid in bids if isinstance(bid, int)]
    return min(numbers, key=lambda bid: abs(bid - tricks)) if numbers else NIL


def choose_bid(view: View) -> Bid:
    """The bid for a seat that has seen its cards."""
    seat, rules = seat_on_turn(view), view.rules
    sound = sound_bids(view, seat)
    if len(sound) == 1:
        return sound[0]
    suits = holding(rules, view.hand or ())
    partner = partner_bid(view, seat)
    shares = _shares(view)
    tricks = likely_tricks(rules, suits)
    tricks += _table_adjustment(view, seat, shares, tricks)
    nil = _nil_chance(view, suits) if NIL in sound else 0
    if is_nil(partner):
        nil *= 0.5
    elif isinstance(partner, int):
        nil **= max(0.4, 1 - 0.12 * (partner - USUAL_BID))
    carried = partner if rules.bidding == "team_total" and isinstance(partner, int) else 0
    wanted = max(1, sure_tricks(rules, view.hand or ()), tricks - _caution(view, seat))
    most = TRICKS_IN_A_HAND - (0 if partner is None else shares[seat.partner])
    number = nearest_bid(sound, min(wanted, most) + carried)
    bid = number
    if NIL in sound and isinstance(number, int) and _nil_pays(view, seat, nil, tricks, number - carried):
        bid = NIL
    if (partner is not None or rules.sealed_bids or rules.solo) and isinstance(number, int):
        return _for_the_score(view, seat, sound, shares, bid, number, tricks, nil)
    return bid


def _nil_chance(view: View, suits: Holding) -> float:
    """The chance of making an ordinary nil: lower alone, and higher with cards to pass."""
    rules, hand = view.rules, view.hand or ()
    if rules.nil_pass:
        shed = dangerous_cards(rules, hand, rules.nil_pass)
        kept = holding(rules, (card for card in hand if card not in shed))
        return nil_chance(rules, kept) * SAFE_RETURN**rules.nil_pass
    return nil_chance(rules, suits) ** UNCOVERED if rules.solo else nil_chance(rules, suits)


def _shares(view: View) -> dict[Seat, int]:
    """The tricks that each earlier bidder claims for their own hand. A blind call says nothing of the cards."""
    shares: dict[Seat, int] = {}
    for seat in view.dealer.left.clockwise():
        if (bid := view.bids.get(seat)) is not None:
            carried = shares.get(seat.partner, 0) if view.rules.bidding == "team_total" else 0
            shares[seat] = max(0, bid - carried) if isinstance(bid, int) else 0
            if view.blind_calls and view.rules.team(seat) in view.blind_calls:
                shares[seat] = USUAL_BID
    return shares


def _table_adjustment(view: View, seat: Seat, shares: dict[Seat, int], tricks: float) -> float:
    """Tricks to add when the table has bid low, or take off when it has bid high."""
    if view.rules.bid_style == "mirror":
        return 0
    usual = (TRICKS_IN_A_HAND - tricks) / 3 - CAUTION
    unclaimed = sum(usual - share for share in shares.values())
    partner = partner_bid(view, seat)
    covering = 0.3 * is_nil(partner) + 0.2 * view.rules.nil_pass * (partner == NIL)
    return max(-0.5, min(0.8, unclaimed * 0.06 * len(shares))) + covering


def _caution(view: View, seat: Seat) -> float:
    """The tricks to hold back, by the price of a miss against that of a bag."""
    rules, team = view.rules, view.rules.team(seat)
    caution = CAUTION - FREE_SET_BOLDNESS * (1 - set_price(rules))
    caution += SETS_LEFT_CAUTION.get(sets_left(view, team), 0) - 0.05 * (1 - rules.bag_points)
    if rules.solo:
        # A lone seat's bags are all its own, so more than usual show that this table lets it win tricks.
        played = max(view.hand_number - 1, 0)
        caution -= min(max(view.bags[team] - USUAL_SOLO_BAGS * played, 0) / (played + 2) * 1.5, 0.7)
    if not rules.bag_limit or not rules.bag_penalty:
        return caution + 0.35
    return caution - 0.15 * (view.bags[team] >= rules.bag_limit - 3)


def _nil_pays(view: View, seat: Seat, nil: float, tricks: float, number: int) -> bool:
    rules = view.rules
    partner = partner_bid(view, seat)
    stake = nil_stake(rules, NIL)
    if rules.bid_style == "suicide":
        # One of us must bid nil, so the question is whether the partner's unseen hand is likelier to suit it.
        return nil > 0.45 or tricks < SUICIDE_MINIMUM - 1.4 + 2.5 * nil
    if partner is None and rules.min_team_bid > USUAL_BID:
        nil -= 0.03 * (rules.min_team_bid - USUAL_BID)
    overbid = max(0, number - max(tricks, 1) - 0.3)
    return stake * (2 * nil - 1) > 6 * min(number, tricks) + 6 - 30 * overbid


def is_last_hand(view: View) -> bool:
    """Whether the hand limit ends the game after this hand."""
    return view.hand_number >= (view.rules.hand_limit or LONGEST_GAME)


def _for_the_score(
    view: View,
    seat: Seat,
    sound: Sequence[Bid],
    shares: dict[Seat, int],
    bid: Bid,
    number: int,
    tricks: float,
    nil: float,
) -> Bid:
    """Another bid, if the end of the game or the bonus for ten makes it clearly likelier to win."""
    rules = view.rules
    rest = (TRICKS_IN_A_HAND - tricks - sum(shares.values())) / max(1, 3 - len(shares))
    guess = max(1, min(5, round(rest - 2 * CAUTION)))
    bids: dict[Seat, Bid] = {}
    for each in view.dealer.left.clockwise():
        earlier = bids.get(each.partner) if rules.bidding == "team_total" else 0
        bids[each] = view.bids.get(each, guess + (earlier if isinstance(earlier, int) else 0))
    for side in view.blind_calls:
        bids.update(zip(team_order(rules, view.dealer, side), (rules.blind_bid or 0, 0), strict=True))
    goals = contracts(rules, view.dealer, bids | {seat: number})
    team = rules.team(seat)
    reach = {
        side: view.scores[side]
        + contract_worth(rules, goals[side] or 0) * (BLIND_MULTIPLIER if side in view.blind_calls else 1)
        + sum(nil_stake(rules, bids[s]) for s in rules.seats_of(side))
        for side in rules.teams
    }
    rivals_reach = max(reach[side] for side in rules.rivals(team))
    ending = reach[team] + 20 >= rules.target or rivals_reach + 3 >= rules.target or is_last_hand(view)
    if not ending and not (rules.ten_for_200 and (goals[team] or 0) >= 8):
        return bid
    ours = tricks + shares.get(seat.partner, guess) + CAUTION
    theirs = shares.get(seat.left, guess) + shares.get(seat.right, guess) + 2 * CAUTION
    expected = ours + (TRICKS_IN_A_HAND - ours - theirs) / 2
    chance_of = winning_chance
    if rules.solo:
        chance_of, expected = solo_winning_chance, tricks
    options = [
        option
        for option in sound
        if (option == NIL and not is_nil(partner_bid(view, seat)))
        or (isinstance(option, int) and max(1, number - 1) <= option <= number + 3)
    ]

    def chance(option: Bid) -> float:
        return chance_of(view, seat, bids | {seat: option}, expected - tricks * 0.6 * is_nil(option), nil)

    best, to_beat = bid, chance(bid) + WORTH_A_STRETCH
    for option in options:
        if option != bid and to_beat < 1 and (found := chance(option)) > to_beat:
            best, to_beat = option, found
    return best
