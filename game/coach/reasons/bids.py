"""The reason for one bid rather than another: a count of tricks, what changed it, and the chances of the two."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from game.bots.bot import partner_bid
from game.bots.sets import sets_left
from game.coach.reasons.bid_score import (
    USUAL_BID,
    at_stake,
    bags_to_go,
    fears_bags,
    for_the_score,
    how_to_survive,
    if_the_nil_holds,
    is_enough,
    is_safely_enough,
    lead,
    must_set,
    nil_for_the_score,
    own_side_near,
    points_between,
    reaches_the_target,
    rival_near,
    winning_score,
)
from game.coach.reasons.bid_table import (
    WIDE_LEAD,
    bags_cost,
    carried,
    lowest_bid,
    why_fewer,
    why_more,
)
from game.coach.reasons.counting import Count, count_toward, count_words, halves, left_out, sources, usual_count
from game.coach.reasons.nil_bids import (
    POOR_NIL,
    SAFE_NIL,
    SOUND_NIL,
    is_nil_hopeless,
    looks_unsafe,
    nil_comforts,
    nil_danger,
    nil_risks,
)
from game.coach.reasons.reason import LONGEST, Cause, Claim, Contrast, Reason
from game.coach.reasons.speaker import Speaker
from game.engine import NIL, Bid, is_nil
from game.engine.scoring import nil_stake
from game.text.numbers import percent

FAR_BEHIND = 6  # points, at which a bid is no longer said to be about as good as another
SAFE_BID = 0.88
SUREST, LIKELY_BID = 0.99, 0.76  # the highest chance that a bid is said to have, and the least that is likely
SHOWN_GAP, WIDE_GAP = 0.05, 0.15  # between two chances: below the one they say little, and above the other, all
GAME_GAP = 0.02  # between two chances of the game, from which they are shown
SLIGHT = 0.2  # of the points for a trick
MADE = "the contract is made"


def bid_rather_than(say: Speaker, bid: Bid, other: Bid, contrast: Contrast, chances: Mapping[Bid, float]) -> Reason:
    """Why `bid` and not `other`. `chances` are those of making each: the side's contract, or the nil.

    Its cause is `UNCLEAR` if the bid is off the count, or a poor nil, and nothing in the position says why.
    """
    if not isinstance(bid, int):
        return _nil_rather_than(say, other, contrast, chances)
    count = count_toward(sources(say), bid - carried(say))
    cause, change = _change(say, bid, count, chances)
    stake = None if cause is Cause.GAME else at_stake(say, bid)
    if isinstance(other, int):
        against, short = (_not_number(say, bid, other, contrast, chances, brief=brief) for brief in (False, True))
        tried, off = _tried(bid, other, contrast), bid - carried(say) != count.tricks
        if other == bid + 1 and cause is not Cause.GAME and _pays_more(say, bid, other, chances):
            cause = Cause.UNCLEAR
        if cause is Cause.UNCLEAR and off and not change and tried not in against:
            change = f"even so, {tried}"
    elif doubt := _not_nil(say, bid, cause, contrast, chances[NIL]):
        against, short = doubt, doubt if chances[NIL] >= SOUND_NIL else nil_danger(say, chances[NIL])
    else:
        cause, against = Cause.UNCLEAR, f"nil is possible too, but {_tried(bid, NIL, contrast)}"
        short = against
    tally, brief = (_tally(say, count, bid, brief=brief) for brief in (False, True))
    if cause is not Cause.GAME and isinstance(other, int) and (survival := how_to_survive(say, bid)):
        return _fitted(say, cause, [(tally, change, survival), (brief, change, survival)])
    near = stake or (None if cause is Cause.GAME else own_side_near(say))
    versions: list[Sequence[str | None]] = [(tally, change, against, near), (tally, change, short, stake)]
    # A change toward the advice already says why not the bid on the count's side of it.
    least = None if isinstance(other, int) and change and _is_toward(say, bid, other, count) else short
    versions += [(brief, change, short, stake), (brief, change, least, stake)]
    return _fitted(say, cause, [*versions, (tally, change, short), (brief, change, short), (brief, change, least)])


def _pays_more(say: Speaker, bid: int, other: int, chances: Mapping[Bid, float]) -> bool:
    """Whether a player who works it out from the chances finds that `other` scores more, with no game at stake."""
    if bid not in chances or other not in chances or winning_score(say, bid) or (other - bid) * lead(say) >= WIDE_LEAD:
        return False
    theirs = partner_bid(say.view, say.seat)
    rest = (theirs if isinstance(theirs, int) else USUAL_BID * bool(say.partner and not theirs)) - carried(say)
    ours, others = ((2 * min(chances[each], SUREST) - 1) * (each + rest) for each in (bid, other))
    return others > ours + SLIGHT


def _is_toward(say: Speaker, bid: int, other: int, count: Count) -> bool:
    """Whether the `other` bid and the count are on the same side of `bid`."""
    return (other - bid) * (count.tricks + carried(say) - bid) > 0


def why_not_bid(say: Speaker, bid: Bid, other: Bid, contrast: Contrast, chances: Mapping[Bid, float]) -> Reason:
    """What is wrong with `other`, for a player who has read the reason for `bid` already."""
    if not isinstance(bid, int):
        return say.reason(*_nil_figures(say, other, contrast, chances, "nil"))
    count = count_toward(sources(say), bid - carried(say))
    cause, change = _change(say, bid, count, chances)
    if not isinstance(other, int):
        doubt = _not_nil(say, bid, cause, contrast, chances[NIL])
        return say.reason(cause, doubt or f"nil is possible too, but {_tried(bid, NIL, contrast)}")
    total = count.tricks + carried(say)
    where = "the count" if other == total else f"{'over' if other > total else 'under'} the count of {halves(total)}"
    moved = change if _is_toward(say, bid, other, count) else None
    against = _not_number(say, bid, other, contrast, chances).replace(MADE, f"with {bid} {MADE}", 1)
    first = f"a bid of {other} is {where}"
    return _fitted(say, cause, [(first, moved, against), (first, against)])


def _fitted(say: Speaker, cause: Cause, versions: Iterable[Iterable[str | None]]) -> Reason:
    """The first version that is short enough, or else the last."""
    reasons = [say.reason(cause, *sentences) for sentences in versions]
    return next((each for each in reasons if len(each.text) <= LONGEST), reasons[-1])


def _tried(bid: Bid, other: Bid, contrast: Contrast) -> str:
    """How two bids fared in the search: by the chance of the game, if that differs enough to show."""
    game = contrast.of(Cause.GAME)
    if game and game.chosen - game.other >= GAME_GAP:
        return f"{bid} goes on to win in {percent(game.chosen)} of deals tried, and {other} in {percent(game.other)}"
    return f"{bid} did {'better than' if contrast.points > 0 else 'about as well as'} {other} in the deals tried"


def _tally(say: Speaker, count: Count, bid: int, *, brief: bool) -> str:
    tally = count_words(say, count, brief=brief)
    if carried(say) and say.partner:
        say.note(Claim.BID, say.partner, carried(say))
        joint = "beside" if bid < carried(say) else "to add to"
        tally += f"{',' * bool(count.tricks)} {joint} {say.who(say.partner)}’s {carried(say)}"
    return f"{tally}; {remark}" if (remark := left_out(say, count)) and not brief else tally


def _change(say: Speaker, bid: int, count: Count, chances: Mapping[Bid, float]) -> tuple[Cause, str | None]:
    """Why the bid is over or under the count, with the kind of cause."""
    stretch = bid - carried(say) - count.tricks
    if say.rules.bid_style == "whiz":
        say.rule("bid_style")
        return Cause.CONTRACT, f"you may bid only nil or your number of spades, {bid}"
    if not stretch and not bid and NIL in say.view.legal_bids:
        return Cause.CONTRACT, "a bid of 0 risks nothing, where nil has a stake"
    forced = stretch > 0 and bid == lowest_bid(say)
    if not forced and (change := for_the_score(say, bid, stretch)):
        return Cause.GAME, change
    if stretch < 0 and (must_set(say, bid) or (winning_score(say, bid + 1) and not winning_score(say, bid))):
        return Cause.UNCLEAR, None  # no small doubt about a card is reason enough to be careful with the game at stake
    if stretch < 0:
        least = SHOWN_GAP if stretch > -1 else 1.5 * SHOWN_GAP
        if bid > max(lowest_bid(say), 1) and chances.get(bid, 1) < SOUND_NIL:
            return Cause.UNCLEAR, None  # a bid that mostly fails is no example of caution
        change = why_fewer(say, bid, count, risky=chances.get(bid, 0) - chances.get(bid + 1, 1) >= least)
        return Cause.CONTRACT if change else Cause.UNCLEAR, change
    change = (
        why_more(say, bid, count, risky=chances.get(bid - 1, 1) - chances.get(bid, 0) >= 2 * SHOWN_GAP)
        if stretch
        else None
    )
    if stretch and (not change or (stretch < 1 and not forced and _pays_more(say, bid, bid - 1, chances))):
        return Cause.UNCLEAR, None
    if not stretch and bid == lowest_bid(say) > 1:
        return Cause.CONTRACT, f"the rules allow you no number under {bid}"
    if bid > max(lowest_bid(say), 1) and chances.get(bid, 1) < LIKELY_BID:
        if stretch and chances[bid] < SOUND_NIL:  # no hope for a card is reason enough for such a gamble
            change = f"stretch to {bid}, as you are {-lead(say)} behind" if lead(say) <= -WIDE_LEAD else None
        return Cause.UNCLEAR, change
    if not stretch and bid > max(lowest_bid(say), 1) and fears_bags(say):
        change = f"with {say.bags(say.team)} bags, bid the full count"
    return Cause.CONTRACT, change


def _nil_worth(say: Speaker, chance: float) -> float:
    """The points that a nil brings on average, at this chance of making it."""
    return (2 * chance - 1) * nil_stake(say.rules, NIL)


def _not_nil(say: Speaker, bid: int, cause: Cause, contrast: Contrast, chance: float) -> str | None:
    """Why a number and not nil, unless neither the cards nor the score speak against the nil."""
    if is_nil_hopeless(say) or is_nil(partner_bid(say.view, say.seat)):
        return nil_danger(say, chance)
    if chance < SOUND_NIL:
        fails = f"{nil_danger(say, chance)}: it fails {_about(1 - chance)} of the time"
        if _nil_worth(say, chance) <= 10 * (bid - carried(say)):
            return fails
        return say.partner and f"{fails}, and covering it would cost {say.who(say.partner)} tricks"
    if bid <= counted_bid(say) + 1 and (enough := is_enough(say, bid)):
        return "there is no need to risk a nil" + f": {enough}" * (cause is not Cause.GAME)
    most = 10 * min(bid - carried(say) + USUAL_BID, counted_bid(say) + 2)  # that the number could be worth
    if not nil_risks(say) or (chance >= SAFE_NIL and _nil_worth(say, chance) > most):
        return None
    if rival_near(say) or must_set(say, bid):
        return f"{nil_danger(say, chance)}; {_tried(bid, NIL, contrast)}"
    if bid >= counted_bid(say) + 0.5 and say.rules.bid_style != "free":
        return f"{nil_danger(say, chance)}: it fails {_about(1 - chance)} of the time"
    return f"{nil_danger(say, chance)}{'; it is a close call' * contrast.close}"


def counted_bid(say: Speaker) -> float:
    """The number that the hand's usual count comes to, with the partner's where the bid includes that."""
    return usual_count(sources(say)).tricks + carried(say)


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


def _not_number(
    say: Speaker, bid: int, other: int, contrast: Contrast, chances: Mapping[Bid, float], *, brief: bool = False
) -> str:
    """Why one number and not another, from their chances and what each would score."""
    if bid not in chances or other not in chances:
        return _tried(bid, other, contrast)
    ours, theirs = (percent(min(chances[each], SUREST)) for each in (bid, other))
    made = f"{MADE} {'about ' * (not brief)}{ours} of the time"
    gap, wins, other_wins = abs(chances[bid] - chances[other]), winning_score(say, bid), winning_score(say, other)
    if other > bid and other_wins and (must_set(say, bid) or not reaches_the_target(say, bid)) and gap >= SHOWN_GAP:
        but = f"only {theirs} of the time" if chances[other] < LIKELY_BID else _tried(bid, other, contrast)
        return f"{made}; {other} would reach {other_wins}{if_the_nil_holds(say)}, but {but}"
    if other < bid and wins and not other_wins:
        short = "could be outscored" if reaches_the_target(say, other) else "is not enough to win"
        return f"{made}; {other} {short}"
    even = contrast.close and contrast.points > -FAR_BEHIND and sets_left(say.view, say.team) != 1
    if even and SHOWN_GAP <= gap < 2 * SHOWN_GAP:
        return f"{made}; {_trade(say, bid, other, theirs)}, so they are about even"
    least = bid <= max(lowest_bid(say), 1) or not winning_score(say, bid - 1)
    if other > bid and least and is_safely_enough(say, bid):
        return f"{made}; {bid} is enough to win{if_the_nil_holds(say)}, so {other} is a needless risk"
    if other == bid + 1 and ours != theirs and _pays_more(say, bid, other, chances):
        return f"{made}, and {theirs} with {other}; {_tried(bid, other, contrast)}"
    if other > bid and ours == theirs:
        return f"{made}, and {_tried(bid, other, contrast)}"
    if other > bid and (bonus := points_between(say, bid, other)) > 10 * (other - bid):
        risk = f"is made {theirs} of the time, and {_tried(bid, other, contrast)}"
        return f"{made}; {other} would score {bonus} more, but {risk}"
    if other > bid:
        return f"{made}, but {theirs} if you bid {other}"
    if chances[bid] < LIKELY_BID:
        return f"{made}: a risk, but {_tried(bid, other, contrast)}"
    bags = contrast.of(Cause.BAGS)
    more = bool(bags and bags.other > bags.chosen + 0.2 and bags_cost(say))
    if more and fears_bags(say):
        return f"{made}; {other} takes more bags, with the penalty near"
    if reaches_the_target(say, other):
        too = "is enough too" if is_safely_enough(say, other) else "reaches the target too"
        but = "takes more bags" if more and fears_bags(say, 5) else _tried(bid, other, contrast)
        return f"{made}; {other} {too}, but {but}"
    less = f"scores {points_between(say, bid, other)} less"
    more = more and not brief
    if gap >= SHOWN_GAP:
        return f"{made}; {other} is safer, but {less}{' and takes more bags' * more}"
    safer = "hardly safer" if chances[bid] >= SAFE_BID else "only a little safer"
    return f"{made}; {other} is {safer}, {f'{less} and takes more bags' if more else f'and {less}'}"


def _trade(say: Speaker, bid: int, other: int, chance: str) -> str:
    """What the `other` bid gains and loses, given the `chance` of making it."""
    points = points_between(say, bid, other)
    if other > bid:
        return f"{other} scores {points} more but is riskier, at {chance}"
    return f"{other} is safer, at {chance}, but scores {points} less"


def _nil_figures(
    say: Speaker, other: Bid, contrast: Contrast, chances: Mapping[Bid, float], it: str
) -> tuple[Cause, str]:
    """A nil's odds and reward beside the `other` bid, with the kind of cause."""
    chance, forced = chances[NIL], say.rules.bid_style in ("whiz", "suicide")
    odds = f"{it} survives {_about(chance)} of the time"
    if isinstance(other, int) and not forced and (score := nil_for_the_score(say, other)):
        return Cause.GAME, score if chance >= SAFE_NIL else f"{odds}, and {score}"
    plain = chance >= (POOR_NIL if forced else SOUND_NIL) and not looks_unsafe(say)
    figures = f"{odds}, to win or lose {say.rule('nil_points')}{_not_a_number(say, other, contrast, chances)}"
    return Cause.NIL if plain else Cause.UNCLEAR, figures


def _nil_rather_than(say: Speaker, other: Bid, contrast: Contrast, chances: Mapping[Bid, float]) -> Reason:
    cause, figures = _nil_figures(say, other, contrast, chances, "it")
    forced, stake = say.rules.bid_style in ("whiz", "suicide"), None if cause is Cause.GAME else at_stake(say, NIL)
    if chances[NIL] < POOR_NIL - WIDE_GAP:
        return say.reason(cause, stake, *_sacrifice(say, other, contrast, chances))
    comforts = nil_comforts(say)
    if not comforts and not forced and (tricks := usual_count(sources(say)).tricks) <= 1:
        comforts = [f"the hand counts only {halves(tricks)}" if tricks else "you have no likely trick"]
    if looks_unsafe(say) and forced:
        comforts = []  # a few safe cards are not why such a hand goes nil
    told = [comforts[:3], comforts[:2], *([comforts[0], each] for each in comforts[2:]), comforts[:1]]
    *openings, shortest = (f"go nil{': ' * bool(comforts)}{'; '.join(each)}" for each in told)
    risks, worst = nil_risks(say), nil_risks(say, brief=True)
    if say.partner and is_nil(partner_bid(say.view, say.seat)):
        risks = worst = f"the risk is that neither your nil nor {say.nil(say.partner)} has any cover"
    if chances[NIL] < SOUND_NIL and not forced:  # a gamble needs all that can be said for it
        return say.reason(cause, openings[0], risks, figures)
    versions = [(go, risk, figures, end) for end in (stake, None) for go in openings for risk in (risks, worst)]
    return _fitted(say, cause, [*versions, (shortest, worst, figures)])


def _sacrifice(say: Speaker, other: Bid, contrast: Contrast, chances: Mapping[Bid, float]) -> tuple[str, str]:
    """Why a nil that will probably fail."""
    fails = "nil is sure to fail" if is_nil_hopeless(say) else f"nil fails {_about(1 - chances[NIL])} of the time"
    if say.rules.bid_style != "whiz" or not say.partner or (isinstance(other, int) and reaches_the_target(say, other)):
        return fails, f"even so, {_tried(NIL, other, contrast)}"
    cost = f"{fails}, but that costs only {say.rule('nil_points')} and keeps your side’s contract low"
    return cost, f"otherwise {_forced_number(say, chances)}"


def _not_a_number(say: Speaker, other: Bid, contrast: Contrast, chances: Mapping[Bid, float]) -> str:
    """The end of the sentence that gives a nil's odds: how a number compares."""
    if not isinstance(other, int):
        return ""
    if say.rules.bid_style in ("whiz", "suicide") and other == lowest_bid(say):
        return f"; otherwise {_forced_number(say, chances)}"
    adds, sound = 10 * (other - carried(say)), chances[NIL] >= SOUND_NIL
    if not sound and contrast.close:
        return f"; bidding {other} is about as good"
    if not sound:
        trails = (
            f"you are {-lead(say)} behind, and {other} adds only {adds}"
            if lead(say) + adds < 0 < nil_stake(say.rules, NIL) - adds and not is_nil(partner_bid(say.view, say.seat))
            else None
        )
        return f": a gamble, but {trails or f'it did better than {other} in the deals tried'}"
    if 0 <= adds < _nil_worth(say, chances[NIL]) and not reaches_the_target(say, other) and not is_enough(say, other):
        return f", where bidding {other} adds {f'only {adds}' if adds else 'nothing'}"
    if chances.get(other, 1) < chances[NIL] - SHOWN_GAP:
        return f", where a bid of {other} is made only {percent(chances[other])} of the time"
    if fears_bags(say):
        return f"; bid {other}, and {bags_to_go(say)} would cost {say.rule('bag_penalty')}"
    return f", and {_tried(NIL, other, contrast)}"


def _forced_number(say: Speaker, chances: Mapping[Bid, float]) -> str:
    """What a seat that does not bid nil must do, where the rules fix that."""
    suicide, lowest = say.rule("bid_style") == "suicide", lowest_bid(say)
    count = count_toward(sources(say), lowest)
    words = f"you must bid {'at least ' * suicide}{lowest}"
    if count.tricks <= lowest - 1 and (not suicide or chances.get(lowest, 0) < SAFE_BID):
        words += f" on a hand that counts {halves(count.tricks)}" if count.tricks else " with no likely trick"
    if suicide and say.partner and say.partner not in say.view.bids:
        words += f", and {say.who(say.partner)} must go nil on any hand"
    elif chances[NIL] < SOUND_NIL and chances.get(lowest, 1) < LIKELY_BID:
        words += f", and the contract is made only {_about(chances[lowest])} of the time"
    return words
