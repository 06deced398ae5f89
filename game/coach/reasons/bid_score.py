"""What is at stake in a bid near the end of a game or the bag penalty, and how that moves the bid."""

from __future__ import annotations

from math import ceil

from game.bots.bot import partner_bid
from game.coach.reasons.reason import Claim
from game.coach.reasons.speaker import Speaker, listed
from game.engine import NIL, Bid, Side, is_nil
from game.engine.bidding import contract, points_behind
from game.engine.blind_call import BLIND_MULTIPLIER
from game.engine.scoring import contract_worth, nil_stake
from game.engine.trick import TRICKS_IN_A_HAND
from game.text.numbers import counted

USUAL_BID = 3
A_USUAL_HAND, A_GOOD_HAND, BAGS_TO_BEAT = 60, 100, 4  # points


def _goal(say: Speaker, bid: int) -> int | None:
    """The side's contract with this bid, unless the partner's is still to come."""
    partner = partner_bid(say.view, say.seat)
    return None if say.partner and partner is None else contract(say.rules, partner, bid)


def _reach(say: Speaker, side: Side, goal: int) -> int:
    """A side's score if it makes this contract exactly, and its nils."""
    view, rules = say.view, say.rules
    nils = sum(nil_stake(rules, view.bids[seat]) for seat in rules.seats_of(side) if seat in view.bids)
    return (
        view.scores[side] + contract_worth(rules, goal) * (BLIND_MULTIPLIER if side in view.blind_calls else 1) + nils
    )


def _threat(say: Speaker) -> tuple[Side, int] | None:
    """The rival whose finished bids would take it furthest past the target, and its score then."""
    view, rules = say.view, say.rules
    done = [side for side in rules.rivals(say.team) if all(seat in view.bids for seat in rules.seats_of(side))]
    reaches = [(side, _reach(say, side, view.contracts[side] or 0)) for side in done]
    return max((each for each in reaches if each[1] >= rules.target), key=lambda each: each[1], default=None)


def _rivals_best(say: Speaker, hand: int) -> int:
    """The highest score in view among the rivals who are still bidding, if their contract brings `hand` points."""
    view, rules = say.view, say.rules
    bidding = (side for side in rules.rivals(say.team) if any(seat not in view.bids for seat in rules.seats_of(side)))

    hand = hand if say.partner else 2 * hand // 3  # a lone player bids less than a pair

    def likely(side: Side) -> int:
        said = view.contracts[side] or 0
        return max(hand, 10 * (said + USUAL_BID)) if said else hand

    return max((_reach(say, side, 0) + likely(side) for side in bidding), default=0)


def _bar(say: Speaker) -> int:
    """The least score that wins the game, if the rivals make the bids that they have finished."""
    threat = _threat(say)
    return threat[1] + 1 if threat else say.rules.target


def _takes_you_to(say: Speaker, goal: int, own_nil: int = 0) -> str:
    """The score that a contract brings, with the points for the seat's `own_nil`, beside the one to beat."""
    reach = _reach(say, say.team, goal) + own_nil
    past = "the target" if reach == say.rule("target") else "past the target"
    say.note(Claim.CONTRACT, say.team, goal or None)
    say.note(Claim.REACHES, say.team, reach)
    if threat := _threat(say):
        say.note(Claim.REACHES, *threat)
        past = f"past the {threat[1]} that {say.side(threat[0], 'is', 'are')} bidding for"
    takes = "and the nil take" if own_nil or is_nil(partner_bid(say.view, say.seat)) else "takes"
    proviso = f", if you avoid {bags_to_go(say)}" if fears_bags(say) else ""
    bids = f"a contract of {goal} {takes}" if goal else "the nil takes"
    return f"{bids} you to {reach}, {past}{proviso}"


def winning_score(say: Speaker, bid: int) -> int | None:
    """The side's score if it makes this bid, where that should win the game."""
    if (goal := _goal(say, bid)) is None:
        return None
    reach = _reach(say, say.team, goal)
    if goal and goal <= TRICKS_IN_A_HAND:
        say.note(Claim.WOULD_REACH, say.team, (bid, reach))
    threat = _threat(say)
    spare = TRICKS_IN_A_HAND - goal - (say.view.contracts[threat[0]] or 0) if threat and say.partner else 0
    bar = _bar(say) + max(spare * say.rules.bag_points, 0)  # the tricks that nobody has bid may be the rivals'
    return reach if reach >= max(bar, _rivals_best(say, A_USUAL_HAND)) else None


def is_safely_enough(say: Speaker, bid: int) -> bool:
    """Whether making this bid wins the game, even with its likely bags, and a good hand for a rival yet to bid."""
    reach, view = winning_score(say, bid), say.view
    theirs = sum(view.contracts[side] or 0 for side in say.rules.rivals(say.team))
    unclaimed = TRICKS_IN_A_HAND - theirs - (_goal(say, bid) or 0) - USUAL_BID * (3 - len(view.bids))
    spare = max(3, 1 + unclaimed / 2)
    most = min(A_GOOD_HAND, 10 * (TRICKS_IN_A_HAND + 2 - (_goal(say, bid) or 0)))
    return reach is not None and reach > _rivals_best(say, most) and not fears_bags(say, spare)


def if_the_nil_holds(say: Speaker) -> str:
    """The proviso on a score that counts the partner's nil, as the end of a clause."""
    return f" with {say.nil(say.partner)}" if say.partner and is_nil(partner_bid(say.view, say.seat)) else ""


def reaches_the_target(say: Speaker, bid: int) -> bool:
    """Whether making this bid takes the side to the target, whatever the rivals score."""
    goal = _goal(say, bid)
    return _reach(say, say.team, bid if goal is None else goal) >= say.rules.target


def lead(say: Speaker) -> int:
    """How far the side is ahead of its leading rival."""
    behind = points_behind(say.rules, say.team, say.view.scores)
    say.note(Claim.BEHIND, say.team, behind)
    return -behind


def is_enough(say: Speaker, bid: int) -> str | None:
    """How making this bid should win the game, if it should."""
    goal, target, threat = _goal(say, bid), say.rules.target, _threat(say)
    if goal is not None:
        clear = _reach(say, say.team, goal) >= _bar(say) + BAGS_TO_BEAT * bool(threat)
        return _takes_you_to(say, goal) if clear and is_safely_enough(say, bid) else None
    short, hoped = target - say.view.scores[say.team], 10 * (bid + USUAL_BID)
    if say.rules.bid_style == "suicide":
        return None  # the partner's nil is still to come
    if say.partner and bid and 0 < short <= hoped - 10 and not threat and _rivals_best(say, A_USUAL_HAND) < target:
        rest = max(ceil(short / 10), say.rules.min_team_bid or 0) - bid
        enough = f"{bid} and a bid of {rest} from {say.who(say.partner)} will do" if rest > 0 else f"{bid} will do"
        return f"at {say.score(say.team)} {say.side(say.team, 'needs', 'need')} just {short}, so {enough}"
    return None


def points_between(say: Speaker, bid: int, other: int) -> int:
    """The points by which the higher of two bids outscores the lower, if the contract is made."""
    return sum(one_more_adds(say, each) for each in range(*sorted((bid, other))))


def one_more_adds(say: Speaker, bid: int) -> int:
    """The points that bidding one more adds to a contract that is made."""
    goal = bid if (known := _goal(say, bid)) is None else known
    return contract_worth(say.rules, goal + 1) - contract_worth(say.rules, goal)


def for_the_score(say: Speaker, bid: int, stretch: float) -> str | None:
    """How the score moved the bid from the count, if it did."""
    goal, team = _goal(say, bid), say.team
    if stretch < 0 and goal == 10 and say.rule("ten_for_200"):
        say.note(Claim.CONTRACT, team, goal)
        return f"bid only {bid}: a contract of 10 already scores 200"
    if stretch < 0:
        return _no_more_is_needed(say, bid, -stretch)
    if not stretch and goal == 10 and say.rules.ten_for_200:
        say.note(Claim.CONTRACT, team, goal)
        say.rule("ten_for_200")
        return "that makes a contract of 10, which scores 200"
    if not stretch or goal is None:
        return None
    if _reach(say, team, goal - 1) < _bar(say) <= _reach(say, team, goal):
        rival = None if winning_score(say, bid) else rival_near(say)
        return f"stretch to {bid}: {_takes_you_to(say, goal)}" + f", though {rival}" * bool(rival)
    if goal == 10 and say.rules.ten_for_200:
        say.note(Claim.CONTRACT, team, goal)
        say.rule("ten_for_200")
        behind = f", and you are {-lead(say)} behind" * (lead(say) <= -A_USUAL_HAND)
        return f"stretch to {bid}, as a contract of 10 scores 200{behind}"
    return _for_the_set(say, bid, goal)


def _no_more_is_needed(say: Speaker, bid: int, short: float) -> str | None:
    """Why a bid that is so far `short` of the count wins the game, and why not one that is lower still."""
    # Bidding short is no safety if the spare tricks could bring the bag penalty.
    if fears_bags(say, max(2 + short, 3)) or not (enough := is_enough(say, bid)):
        return None
    if bid <= 1 or bid - 1 not in say.view.legal_bids or not reaches_the_target(say, bid - 1):
        return f"bid only {bid}: {enough}"
    if _is_a_race(say, bid) and not is_safely_enough(say, bid - 1):
        return f"bid only {bid}: {enough}, with more room than {bid - 1} in case a rival goes out too"
    return f"bid only {bid}: {enough}, and less would add to your bags" if fears_bags(say, 4 + short) else None


def _is_a_race(say: Speaker, bid: int) -> bool:
    """Whether a rival could go out too, with a score near that of a bid of one less."""
    tricks_left = TRICKS_IN_A_HAND - (_goal(say, bid) or bid + USUAL_BID)
    theirs = _rivals_best(say, min(A_GOOD_HAND, 10 * tricks_left))
    ours = _reach(say, say.team, _goal(say, bid - 1) or bid - 1)
    return _threat(say) is not None or theirs >= max(say.rules.target, ours - 10)


def _for_the_set(say: Speaker, bid: int, goal: int) -> str | None:
    """Why a side that must set its rivals may as well bid the tricks that this takes."""
    threat = _threat(say)
    if not threat or say.rules.solo or any(map(is_nil, say.view.bids.values())) or winning_score(say, bid):
        return None
    needed = TRICKS_IN_A_HAND + 1 - (say.view.contracts[threat[0]] or 0)
    say.note(Claim.REACHES, *threat)
    if goal > needed or fears_bags(say, needed - goal) or fears_bags(say, 5, threat[0]) or winning_score(say, bid + 1):
        return None
    return f"stretch to {bid}: you must set {say.side(threat[0])} to save the game, which takes {needed} tricks anyway"


def nil_for_the_score(say: Speaker, other: int) -> str | None:
    """How a nil would win the game, where the `other` bid would not."""
    theirs = partner_bid(say.view, say.seat) if say.partner else 0
    goal, stake = _goal(say, other), nil_stake(say.rules, NIL)
    if not isinstance(theirs, int) or goal is None or (say.partner and not theirs):
        return None
    bar = max(_bar(say), _rivals_best(say, A_USUAL_HAND))
    if _reach(say, say.team, goal + 1) < _bar(say) and _reach(say, say.team, theirs) + stake >= bar:
        return f"{_takes_you_to(say, theirs, stake)}; bidding {other} falls short"
    return None


def fears_bags(say: Speaker, spare: float = 3, side: Side | None = None) -> bool:
    """Whether so many spare tricks would bring the bag penalty, to the seat's own side or another."""
    limit = say.rules.bag_limit
    return bool(limit and say.rules.bag_penalty and say.view.bags[side or say.team] + spare >= limit)


def is_routine(say: Speaker, bid: Bid) -> bool:
    """Whether a bid is a matter of points alone, as neither the end of the game nor the bag penalty is near."""
    goal = _goal(say, bid) if isinstance(bid, int) else None
    ours = _reach(say, say.team, 0) + A_USUAL_HAND if goal is None else _reach(say, say.team, goal + 2)
    return not (fears_bags(say) or _threat(say) or max(ours, _rivals_best(say, A_USUAL_HAND)) >= say.rules.target)


def at_stake(say: Speaker, bid: Bid) -> str | None:
    """What this hand can decide: the game, for either side."""
    goal, threat = _goal(say, bid) if isinstance(bid, int) else None, _threat(say)
    if max(say.view.scores.values()) >= say.rules.target:
        return None  # the game is tied past the target
    if isinstance(bid, int) and goal is not None and winning_score(say, bid):
        if bid - 1 in say.view.legal_bids and bid > 1 and winning_score(say, bid - 1):
            return None  # that is as true of a safer bid
        return _takes_you_to(say, goal)
    if threat:
        return _bidding_for_the_game(say, *threat)
    return None


def _bidding_for_the_game(say: Speaker, rival: Side, reach: int) -> str:
    say.note(Claim.REACHES, rival, reach)
    return f"{say.side(rival, 'is', 'are')} bidding for {reach} and the game"


def must_set(say: Speaker, bid: int) -> bool:
    """Whether a rival partnership wins the game by making its bids, even if this one is made."""
    return bool(say.partner and _threat(say)) and _goal(say, bid) is not None and not winning_score(say, bid)


def how_to_survive(say: Speaker, bid: int) -> str | None:
    """What must become of a rival who is bidding for the game, when no bid near this one would outscore it."""
    threat, view, rules = _threat(say), say.view, say.rules
    if not threat or _goal(say, bid) is None or winning_score(say, bid + 1):
        return None
    if sum(_reach(say, side, view.contracts[side] or 0) >= rules.target for side in rules.rivals(say.team)) > 1:
        return None  # stopping one is not enough
    rival, theirs = threat[0], view.contracts[threat[0]]
    ways = [
        f"breaking {say.nil(seat)}"
        for seat in rules.seats_of(rival)
        if is_nil(view.bids[seat]) and threat[1] - 2 * nil_stake(rules, view.bids[seat]) < rules.target
    ]
    them = "them" if say.partner else say.side(rival)
    ways += [f"setting {them}"] * bool(theirs and threat[1] - 2 * contract_worth(rules, theirs) < rules.target)
    if fears_bags(say, min(3, TRICKS_IN_A_HAND - 2 - (theirs or 0)), rival):
        ways.append(f"giving {them} a bag penalty")
    threat_words = _bidding_for_the_game(say, *threat)
    return f"{threat_words}, so {listed(ways, 'or')} matters more than your bid" if ways else None


def own_side_near(say: Speaker) -> str | None:
    """A remark that any contract takes the side to the target, for a seat whose partner is yet to bid."""
    short = say.rules.target - say.view.scores[say.team]
    least = 10 * max(say.rules.min_team_bid or 0, 1)
    if say.partner and say.partner not in say.view.bids and 0 < short <= least and not fears_bags(say):
        return f"at {say.score(say.team)}, any contract that you make should reach the target"
    return None


def rival_near(say: Speaker) -> str | None:
    """A warning of a rival who is still bidding, if a usual hand takes it to the target."""
    rival = max(say.rules.rivals(say.team), key=say.view.scores.__getitem__)
    bidding = any(seat not in say.view.bids for seat in say.rules.seats_of(rival))
    usual = A_USUAL_HAND if say.partner else 10 * (USUAL_BID + 1)
    if bidding and say.view.scores[rival] + usual >= say.rules.target:
        return f"{say.side(rival, 'is', 'are')} on {say.score(rival)}, and may go out this hand"
    return None


def bags_to_go(say: Speaker) -> str:
    """The bags that would bring the penalty: "2 more bags"."""
    say.rule("bag_limit")
    return counted((say.rules.bag_limit or 0) - say.bags(say.team), "more bag")
