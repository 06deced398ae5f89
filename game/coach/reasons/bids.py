"""The reason for one bid rather than another: a count of tricks, what changed it, and the chances of the two."""

from __future__ import annotations

from collections.abc import Mapping

from game.bots.bot import partner_bid
from game.bots.sets import set_price, sets_left
from game.bots.standard.memory import SPADES
from game.coach.reasons.counting import Kind, count_toward, count_words, doubtful, sources, usual_count
from game.coach.reasons.nil_bids import nil_danger, nil_safety
from game.coach.reasons.reason import LONGEST, Cause, Claim, Contrast, Reason
from game.coach.reasons.speaker import Speaker, percent
from game.engine import NIL, Bid, Side, is_nil
from game.engine.bidding import cards_to_pass, contract
from game.engine.blind_call import BLIND_MULTIPLIER
from game.engine.scoring import contract_worth, nil_stake
from game.engine.trick import TRICKS_IN_A_HAND
from game.text.numbers import counted

USUAL_BID, PARTNERS_SHARE, LONG_SUIT = 3, 2, 5
A_GOOD_HAND, BAGS_TO_BEAT = 90, 4  # points
SUREST = 0.99  # the highest chance that a bid is said to have
POOR_NIL, SOUND_NIL = 0.45, 0.65  # a nil's chance: one that speaks for itself, and one that pays on points alone
SHOWN_GAP, WIDE_GAP = 0.02, 0.15  # between two chances: below the one they say nothing, and above the other, all


def bid_rather_than(say: Speaker, bid: Bid, other: Bid, contrast: Contrast, chances: Mapping[Bid, float]) -> Reason:
    """Why `bid` and not `other`. `chances` are those of making each: the side's contract, or the nil."""
    if not isinstance(bid, int):
        return say.reason(Cause.NIL, *nil_safety(say), _nil_figures(say, other, contrast, chances))
    share, found = bid - _carried(say), sources(say)
    count = usual_count(found)
    cause, change = Cause.GAME, _for_the_score(say, bid, share - count.tricks, other, contrast)
    if not change:
        count = count_toward(found, share)
        cause, change = Cause.CONTRACT, _for_the_table(say, bid, share - count.tricks)
    tally = count_words(say, count)
    if _carried(say) and say.partner:
        say.note(Claim.BID, say.partner, _carried(say))
        tally += f", to add to {say.who(say.partner)}’s {_carried(say)}"
    if other == NIL:
        return say.reason(cause, tally, change, _not_nil(say, contrast, chances[NIL]))
    reason = say.reason(cause, tally, change, _number_figures(say, bid, other, contrast, chances))
    return reason if len(reason.text) <= LONGEST or not change else say.reason(cause, tally, change)


def _not_nil(say: Speaker, contrast: Contrast, chance: float) -> str:
    """Why a number and not nil."""
    danger = nil_danger(say)
    if say.memory.sure_trumps():
        return danger
    if contrast.close:
        return f"{danger}; it is a close call"
    return f"{danger}: it survives only {_about(chance)} of the time" if chance < POOR_NIL else danger


def counted_bid(say: Speaker) -> float:
    """The number that the hand's usual count comes to, with the partner's where the bid includes that."""
    return usual_count(sources(say)).tricks + _carried(say)


def only_bid(say: Speaker, bid: Bid) -> Reason:
    """Why the seat has no other bid."""
    say.note(Claim.ONLY_CHOICE, say.seat)
    if say.team in say.view.blind_calls:
        return say.reason(Cause.RULES, f"your side called blind {say.rule('blind_bid')}, so you must bid {bid}")
    if say.rule("bid_style") == "suicide":
        return say.reason(Cause.RULES, "one partner must bid nil, and yours did not")
    if bid == NIL:
        return say.reason(Cause.RULES, "with no spades, you must bid nil")
    if say.rules.min_team_bid:
        return say.reason(Cause.RULES, f"your side must bid at least {say.rule('min_team_bid')}")
    return say.reason(Cause.RULES, f"you must bid your number of spades, {bid}")


def _about(chance: float) -> str:
    return f"about {percent(min(chance, SUREST))}"


def _carried(say: Speaker) -> int:
    """The part of the seat's number that is the partner's own, where the second bid is the whole contract."""
    partner = partner_bid(say.view, say.seat)
    return partner if say.rules.bidding == "team_total" and isinstance(partner, int) else 0


def _bags_cost(say: Speaker) -> bool:
    return say.rules.bag_points < 0 or bool(say.rules.bag_limit and say.rules.bag_penalty)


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


def _for_the_score(say: Speaker, bid: int, stretch: float, other: Bid, contrast: Contrast) -> str | None:
    """How the score moved the bid from the count, if it did."""
    goal, target, team = _goal(say, bid), say.rules.target, say.team
    if abs(stretch) < 0.5:
        return None
    # Bidding short is no safety if the spare tricks could bring the bag penalty.
    limit = say.rules.bag_limit if say.rules.bag_penalty else None
    if stretch < 0 and limit and say.view.bags[team] - stretch + 2 >= limit:
        return None
    if goal is not None:
        reach, less, threat = _reach(say, team, goal), _reach(say, team, goal - 1), _threat(say)
        bar = threat[1] + BAGS_TO_BEAT if threat else target
        if reach >= bar and (stretch <= -1 or (stretch > 0 and less < bar)):
            say.note(Claim.CONTRACT, team, goal)
            say.note(Claim.REACHES, team, reach)
            past = (
                f"past the {threat[1]} that {say.side(threat[0], 'is', 'are')} bidding for"
                if threat
                else f"and the target is {say.rule('target')}"
            )
            if threat:
                say.note(Claim.REACHES, *threat)
            with_nil = " and the nil" * is_nil(partner_bid(say.view, say.seat))
            verb = "stretch to" if stretch > 0 else "bid only"
            return f"{verb} {bid} for the score: a contract of {goal}{with_nil} takes you to {reach}, {past}"
        if stretch > 0 and goal == 10 and say.rules.ten_for_200:
            say.note(Claim.CONTRACT, team, goal)
            say.rule("ten_for_200")
            return f"stretch to {bid}, as a contract of 10 scores 200"
    elif stretch <= -1 and 0 < (short := target - say.view.scores[team]) <= 10 * (bid + PARTNERS_SHARE):
        if max(say.view.scores[side] for side in say.rules.rivals(team)) > target - A_GOOD_HAND:
            return None
        return f"bid only {bid} for the score: at {say.score(team)} you need just {short}, so a safe contract will do"
    game = contrast.of(Cause.GAME)
    toward = abs(stretch) >= 1 and isinstance(other, int) and (bid - other) * stretch > 0
    on_points = sum(each.points for each in contrast.differences if each.cause is not Cause.GAME)
    if stretch < 0 and (sets_left(say.view, team) == 1 or _table(say)[1] >= 1):
        return None  # the table gives a plainer reason
    if not (toward and game and game.clear and on_points < 0 and game.chosen - game.other >= 0.03):
        return None
    rival = max(say.rules.rivals(team), key=say.view.scores.__getitem__)
    if (
        max(say.view.scores.values()) < target - 2 * A_GOOD_HAND
        and say.view.scores[rival] < say.view.scores[team] + A_GOOD_HAND
    ):
        return None
    why = f"at {say.score(team)} to {say.score(rival)} the score changes it"
    if stretch > 0 and say.view.scores[rival] > max(say.view.scores[team], target - A_GOOD_HAND):
        why = f"{say.side(rival, 'is', 'are')} ahead on {say.score(rival)}, one good hand from the game, so gamble"
    return f"{why}: {bid} wins the game in {percent(game.chosen)} of deals tried, and {other} in {percent(game.other)}"


def _for_the_table(say: Speaker, bid: int, stretch: float) -> str | None:
    """How the rules or the other bids moved the bid from the count, as far as the position shows it."""
    if not bid and stretch > -1:
        return "a bid of 0 adds nothing to the contract" + ", and unlike nil has no stake" * (
            NIL in say.view.legal_bids
        )
    if not stretch:
        return None
    if say.rules.bid_style == "whiz":
        say.rule("bid_style")
        return f"your only bids are nil and your number of spades, {bid}"
    return _bid_more(say, bid, stretch) if stretch > 0 else _bid_less(say, bid, stretch)


def _table(say: Speaker) -> tuple[int, int]:
    """The tricks that the others have bid, and by how many that is more than usual."""
    bid = sum(goal or 0 for goal in say.view.contracts.values())
    informative = not say.view.blind_calls and len(say.view.bids) >= 2
    return bid, bid - USUAL_BID * len(say.view.bids) if informative else 0


def _bid_more(say: Speaker, bid: int, stretch: float) -> str | None:
    view, rules, partner = say.view, say.rules, say.partner
    if 0 < bid == min(each for each in view.legal_bids if isinstance(each, int)):
        say.note(Claim.LOWEST_BID, say.seat, bid)
        return f"the rules allow you no number under {bid}"
    if partner and is_nil(view.bids.get(partner)):
        if passed := cards_to_pass(rules, view.bids[partner]):
            return f"bid {bid}, as {say.nil(partner)} will pass you {counted(passed, 'high card')}"
        return f"bid {bid}, as covering {say.nil(partner)} brings you extra tricks"
    claimed, excess = _table(say)
    ducking = next((seat for seat, made in view.bids.items() if is_nil(made)), None)
    if ducking and stretch <= 1.5:
        return f"bid {bid}, as {say.nil(ducking)} will duck tricks that you can pick up"
    if excess <= -1 and not ducking and stretch <= len(view.bids) / 2:
        say.note(Claim.TABLE_BID, None, claimed)
        so_far = " so far" * (len(view.bids) < 3)
        return f"bid {bid}, as the others have claimed only {counted(claimed, 'trick')}{so_far}"
    if rules.bag_limit and rules.bag_penalty and view.bags[say.team] >= rules.bag_limit - 3:
        return f"bid {bid}, as you have {say.bags(say.team)} bags and cannot afford spare tricks"
    if set_price(rules) < 1:
        say.rule("set_penalty")
        return f"bid {bid}, as a set costs little under these rules"
    return f"round up to {bid}" if stretch < 1 else f"the deals tried still favour {bid}, for no plain reason"


def _bid_less(say: Speaker, bid: int, stretch: float) -> str | None:
    view, partner = say.view, say.partner
    if sets_left(view, say.team) == 1:
        say.note(Claim.LAST_SET, say.team)
        return f"bid only {bid}, as one more set loses you the game"
    theirs = view.bids.get(partner) if partner else None
    if partner and isinstance(theirs, int) and theirs and bid - _carried(say) < say.sure_trumps():
        say.note(Claim.BID, partner, theirs)
        return f"bid only {bid}, and keep a sure trick as cover for {say.who(partner)}’s {theirs}"
    claimed, excess = _table(say)
    if excess >= 1 and claimed + bid - _carried(say) - stretch > TRICKS_IN_A_HAND - 2:
        say.note(Claim.TABLE_BID, None, claimed)
        return f"bid only {bid}, as the others have already claimed {claimed} of the 13 tricks"
    if partner and isinstance(theirs, int) and theirs >= USUAL_BID and stretch >= -1 - (not bid):
        say.note(Claim.BID, partner, theirs)
        return f"bid {bid} to keep some cover for {say.who(partner)}’s {theirs}, as a set loses both bids"
    long = [
        each
        for each in sources(say)
        if each.kind is Kind.HIGH_CARD and each.suit is not SPADES and len(say.memory.mine[each.suit]) >= LONG_SUIT
    ]
    if long[1:] and -1.5 <= stretch <= -1:
        return f"bid only {bid}, as with {say.length(long[0].suit)} {long[0].suit} your high ones may be trumped"
    if not _bags_cost(say):
        return f"bid only {bid}, as a set is costly and bags are no threat"
    if stretch > -1:
        return f"round down to {bid}, as a set costs far more than a bag"
    doubt = doubtful(say, count_toward(sources(say), bid - _carried(say)))
    return (
        f"bid only {bid} for safety, as {doubt}"
        if doubt and stretch >= -1
        else f"the deals tried still favour {bid}, for no plain reason"
    )


def _number_figures(say: Speaker, bid: int, other: Bid, contrast: Contrast, chances: Mapping[Bid, float]) -> str | None:
    if bid not in chances or other not in chances or not isinstance(other, int):
        return None
    ours, theirs = _about(chances[bid]), percent(min(chances[other], SUREST))
    made = f"{'the contract' if say.partner else 'it'} is made {ours} of the time"
    if contrast.close and abs(chances[bid] - chances[other]) < WIDE_GAP:
        return f"{made}; {other}, at {theirs}, is about as good"
    if other > bid:
        return f"{made}, but {theirs} if you bid {other}" if chances[bid] - chances[other] >= SHOWN_GAP else made
    bags = contrast.of(Cause.BAGS)
    more = " and takes more bags" if bags and bags.other > bags.chosen + 0.2 and _bags_cost(say) else ""
    safer = "is safer, but" if chances[other] - chances[bid] >= SHOWN_GAP else "is hardly safer, and"
    return f"{made}; {other} {safer} scores less{more}"


def _nil_figures(say: Speaker, other: Bid, contrast: Contrast, chances: Mapping[Bid, float]) -> str:
    made = f"it survives {_about(chances[NIL])} of the time, for {say.rule('nil_points')} points"
    game, rival = contrast.of(Cause.GAME), max(say.rules.rivals(say.team), key=say.view.scores.__getitem__)
    if not isinstance(other, int):
        return made
    if say.rules.bid_style in ("whiz", "suicide"):
        least = "at least " * (say.rule("bid_style") == "suicide")
        lowest = min(each for each in say.view.legal_bids if isinstance(each, int))
        say.note(Claim.LOWEST_BID, say.seat, lowest)
        return f"{made}; otherwise you must bid {least}{lowest}"
    if contrast.close:
        return f"{made}; bidding {other} is about as good"
    if chances[NIL] < SOUND_NIL:
        scores = f"{say.score(say.team)} to {say.score(rival)}"
        if game and game.chosen - game.other >= 0.01 and any(say.view.scores.values()):
            return f"{made}: a gamble, but at {scores} it wins the game more often than bidding {other}"
        return f"{made}, which did better than bidding {other}"
    adds = 10 * (other - _carried(say))
    return f"{made}, where bidding {other} adds only {adds}" if 0 < adds < nil_stake(say.rules, NIL) else made
