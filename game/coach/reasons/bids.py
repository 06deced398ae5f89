"""The reason for one bid rather than another: a count of tricks, what changed it, and the chances of the two."""

from __future__ import annotations

from collections.abc import Mapping

from game.bots.bot import partner_bid
from game.bots.sets import set_price, sets_left
from game.coach.reasons.bid_score import for_the_score, is_enough, nil_for_the_score, one_more_adds
from game.coach.reasons.counting import Count, count_toward, count_words, halves, left_out, sources, usual_count
from game.coach.reasons.nil_bids import is_nil_hopeless, looks_unsafe, nil_comforts, nil_danger, nil_risks
from game.coach.reasons.reason import LONGEST, Cause, Claim, Contrast, Reason
from game.coach.reasons.speaker import Speaker
from game.engine import NIL, Bid, is_nil
from game.engine.bidding import cards_to_pass
from game.engine.scoring import nil_stake
from game.engine.trick import TRICKS_IN_A_HAND
from game.text.numbers import counted, percent

USUAL_BID = 3
FAR_BEHIND = 6  # points, at which a bid is no longer said to be about as good as another
SUREST, LIKELY_BID = 0.99, 0.76  # the highest chance that a bid is said to have, and the least that is likely
POOR_NIL, SOUND_NIL, SAFE_NIL = 0.5, 0.65, 0.8  # a nil's chance: under the first it loses points; from the next it pays
SHOWN_GAP, WIDE_GAP = 0.05, 0.15  # between two chances: below the one they say nothing, and above the other, all
GAME_GAP = 0.02  # between two chances of the game, from which they are shown


def bid_rather_than(say: Speaker, bid: Bid, other: Bid, contrast: Contrast, chances: Mapping[Bid, float]) -> Reason:
    """Why `bid` and not `other`. `chances` are those of making each: the side's contract, or the nil.

    Its cause is `UNCLEAR` if the bid is a trick from the count, or a poor nil, and nothing in the position says why.
    """
    if not isinstance(bid, int):
        return _nil_rather_than(say, other, contrast, chances)
    share = bid - _carried(say)
    count = count_toward(sources(say), share)
    stretch = share - count.tricks
    cause, change = _change(say, bid, stretch, chances)
    tally = _tally(say, count)
    if cause is Cause.UNCLEAR and stretch and not change:
        if isinstance(other, int) and (game := _game_figures(bid, other, contrast)):
            return say.reason(cause, tally, f"even so, {game}")
        change = f"even so, {bid} did {_did(contrast)} {other} in the deals tried"
    if other == NIL:
        doubt = _not_nil(say, bid, cause, contrast, chances[NIL])
        if doubt:
            return say.reason(cause, tally, change, doubt)
        tried = _game_figures(bid, NIL, contrast) or f"{bid} did {_did(contrast)} it in the deals tried"
        return say.reason(Cause.UNCLEAR, tally, change, f"nil looks sound too, but {tried}")
    reason = say.reason(cause, tally, change, _number_figures(say, bid, other, contrast, chances))
    return reason if len(reason.text) <= LONGEST or not change else say.reason(cause, tally, change)


def _did(contrast: Contrast) -> str:
    return "better than" if contrast.points > 0 else "about as well as"


def _tally(say: Speaker, count: Count) -> str:
    tally = count_words(say, count)
    if _carried(say) and say.partner:
        say.note(Claim.BID, say.partner, _carried(say))
        tally = f"{tally}," if count.tricks else "you have no likely trick"
        tally += f" to add to {say.who(say.partner)}’s {_carried(say)}"
    return f"{tally}; {remark}" if (remark := left_out(say, count)) else tally


def _change(say: Speaker, bid: int, stretch: float, chances: Mapping[Bid, float]) -> tuple[Cause, str | None]:
    """Why the bid is `stretch` tricks over the count, with the kind of cause."""
    if say.rules.bid_style == "whiz":
        say.rule("bid_style")
        return Cause.CONTRACT, f"your only bids are nil and your number of spades, {bid}"
    if not stretch and not bid and NIL in say.view.legal_bids:
        return Cause.CONTRACT, "a bid of 0 risks nothing, where nil has a stake"
    forced = stretch > 0 and bid == _lowest(say)
    if not forced and (change := for_the_score(say, bid, stretch)):
        return Cause.GAME, change
    if stretch < 0:
        if change := _bid_less(say, bid, stretch):
            return Cause.CONTRACT, change
        return _for_safety(say, bid, stretch, chances)
    change = _bid_more(say, bid, stretch) if stretch else None
    if bid > max(_lowest(say), 1) and chances.get(bid, 1) < LIKELY_BID:
        return Cause.UNCLEAR, change
    if not stretch and bid > _lowest(say) and _fears_bags(say):
        change = f"with {say.bags(say.team)} bags, spare tricks are costly, so bid the full count"
    return Cause.UNCLEAR if stretch and not change else Cause.CONTRACT, change


def _for_safety(say: Speaker, bid: int, stretch: float, chances: Mapping[Bid, float]) -> tuple[Cause, str | None]:
    """A bid under the count that only the measured risk of one more can explain."""
    higher = chances.get(bid + 1, 1)
    if chances.get(bid, 0) - higher < SHOWN_GAP or one_more_adds(say, bid) > 10 or bid == _carried(say):
        return Cause.UNCLEAR, None
    bags = f", even with {say.bags(say.team)} bags" if _fears_bags(say) else ""
    cause = Cause.CONTRACT if higher < LIKELY_BID and stretch >= -1 else Cause.UNCLEAR
    return cause, f"bid only {bid}{bags}: one more adds just 10 points, and too often loses the whole contract"


def _fears_bags(say: Speaker) -> bool:
    """Whether this hand's spare tricks could well bring the bag penalty."""
    limit = say.rules.bag_limit
    return bool(limit and say.rules.bag_penalty and say.view.bags[say.team] >= limit - 3)


def _game_figures(bid: Bid, other: Bid, contrast: Contrast) -> str | None:
    """How much more often one bid wins the game than another, if that is enough to show."""
    game = contrast.of(Cause.GAME)
    if not game or game.chosen - game.other < GAME_GAP:
        return None
    return (
        f"bidding {bid} wins the game about {percent(game.chosen)} of the time, and {other} only {percent(game.other)}"
    )


def _not_nil(say: Speaker, bid: int, cause: Cause, contrast: Contrast, chance: float) -> str | None:
    """Why a number and not nil, unless neither the cards nor the score speak against the nil."""
    if is_nil_hopeless(say) or is_nil(partner_bid(say.view, say.seat)):
        return nil_danger(say)
    if chance < SOUND_NIL:
        return f"{nil_danger(say)}: it survives only {_about(chance)} of the time"
    if cause is Cause.GAME:
        return "there is no need to risk a nil"
    if enough := is_enough(say, bid):
        return f"there is no need to risk a nil: {enough}"
    if not nil_risks(say):
        return None
    return f"{nil_danger(say)}{'; it is a close call' * contrast.close}"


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


def _lowest(say: Speaker) -> int:
    """The lowest number that the seat may bid."""
    lowest = min(each for each in say.view.legal_bids if isinstance(each, int))
    say.note(Claim.LOWEST_BID, say.seat, lowest)
    return lowest


def _claimed(say: Speaker) -> int:
    """The tricks that the contracts so far come to."""
    claimed = sum(goal or 0 for goal in say.view.contracts.values())
    say.note(Claim.TABLE_BID, None, claimed)
    return claimed


def _slack(say: Speaker, tricks: float) -> float:
    """The tricks left unclaimed by a bid of `tricks`, the bids so far and usual ones to come; 1 if that is unknown."""
    view = say.view
    if view.blind_calls or len(view.bids) < 2 or any(map(is_nil, view.bids.values())):
        return 1
    return TRICKS_IN_A_HAND - _claimed(say) - USUAL_BID * (3 - len(view.bids)) - tricks


def _bid_more(say: Speaker, bid: int, stretch: float) -> str | None:
    view, rules, partner, share = say.view, say.rules, say.partner, bid - _carried(say)
    covering = partner if partner and is_nil(view.bids.get(partner)) else None
    passed = cards_to_pass(rules, view.bids[covering]) if covering else 0
    gift = f"{say.nil(covering)} will pass you {counted(passed, 'high card')}" if covering and passed else ""
    if rules.bid_style == "suicide" and stretch <= 2.5 + passed and bid <= 7 + bool(passed):
        say.rule("bid_style")
        least = ", the least allowed" * (bid == _lowest(say))
        two_nils = "with a nil on each side, you and one opponent share nearly all 13 tricks"
        return f"bid {bid}{least}: {two_nils}{f', and {gift}' * bool(gift)}"
    if bid == _lowest(say) and share:
        if rules.min_team_bid and rules.bid_style == "free":
            return f"your side must bid at least {say.rule('min_team_bid')}, so you can go no lower than {bid}"
        return f"the rules allow you no number under {bid}"
    if gift and stretch <= passed + 1:
        return f"bid {bid}, as {gift}"
    if stretch > 1.5:
        return None
    if bid == 1:
        return "1 is the lowest bid that scores"
    if covering:
        return f"bid {bid}, as covering {say.nil(covering)} brings you extra tricks"
    if ducking := next((seat for seat, made in view.bids.items() if is_nil(made)), None):
        return f"bid {bid}, as {say.nil(ducking)} will duck tricks that you can pick up" if stretch <= 1 else None
    if _slack(say, share) >= 2 + (stretch >= 1):
        return f"bid {bid}, as only {_claimed(say)} of the 13 tricks are claimed so far"
    if stretch <= 1 and _fears_bags(say):
        return f"bid {bid}, as you have {say.bags(say.team)} bags and cannot afford spare tricks"
    if set_price(rules) < 1:
        say.rule("set_penalty")
        return f"bid {bid}, as a set costs little under these rules"
    return f"round up to {bid}" if stretch < 1 else None


def _bid_less(say: Speaker, bid: int, stretch: float) -> str | None:
    view, partner, share = say.view, say.partner, bid - _carried(say)
    if stretch < -1.5:
        return None
    if sets_left(view, say.team) == 1:
        say.note(Claim.LAST_SET, say.team)
        return f"bid only {bid}, as one more set loses you the game"
    theirs = view.bids.get(partner) if partner else None
    if partner and isinstance(theirs, int) and theirs and share < say.sure_trumps():
        say.note(Claim.BID, partner, theirs)
        return f"bid only {bid}, and keep a sure trick as cover for {say.who(partner)}’s {theirs}"
    if _slack(say, share - stretch) < len(view.bids) - 3 and _claimed(say) > USUAL_BID * len(view.bids):
        last = f", with {say.who(say.seat.left)} still to bid" * (len(view.bids) < 3)
        return f"bid only {bid}, as {_claimed(say)} of the 13 tricks are claimed already{last}"
    if not _bags_cost(say):
        return f"bid only {bid}, as a set is costly and bags are no threat"
    if share > 0 and stretch > -1 and not _fears_bags(say):
        return f"round down to {bid}, as a set costs far more than a bag"
    return None


def _number_figures(say: Speaker, bid: int, other: Bid, contrast: Contrast, chances: Mapping[Bid, float]) -> str | None:
    if bid not in chances or other not in chances or not isinstance(other, int):
        return None
    ours, theirs = _about(chances[bid]), percent(min(chances[other], SUREST))
    made = f"{'the contract is made' if say.partner else f'you make {bid}'} {ours} of the time"
    if contrast.close and contrast.points > -FAR_BEHIND and SHOWN_GAP <= abs(chances[bid] - chances[other]) < WIDE_GAP:
        return f"{made}; {other}, at {theirs}, is about as good"
    if other > bid:
        return f"{made}, but {theirs} if you bid {other}" if chances[bid] - chances[other] >= SHOWN_GAP else made
    if chances[bid] < LIKELY_BID:
        return f"{made}: a risk, but it did {_did(contrast)} {other} in the deals tried"
    bags = contrast.of(Cause.BAGS)
    more = " and takes more bags" if bags and bags.other > bags.chosen + 0.2 and _bags_cost(say) else ""
    less = f"scores {sum(one_more_adds(say, each) for each in range(other, bid))} less{more}"
    if chances[other] - chances[bid] < SHOWN_GAP:
        return f"{made}; {other} {less}, for little extra safety"
    return f"{made}; {other} is safer, but {less}"


def _nil_rather_than(say: Speaker, other: Bid, contrast: Contrast, chances: Mapping[Bid, float]) -> Reason:
    chance, forced = chances[NIL], say.rules.bid_style in ("whiz", "suicide")
    odds = "usually survives" if chance >= SAFE_NIL else f"survives {_about(chance)} of the time"
    figures = f"it {odds}, for {say.rule('nil_points')} points"
    plain = chance >= (POOR_NIL if forced else SOUND_NIL) and not looks_unsafe(say)
    cause = Cause.NIL if plain else Cause.UNCLEAR
    if isinstance(other, int) and forced:
        figures += f"; otherwise {_forced_number(say, chances)}"
    elif contrast.close:
        figures += f"; bidding {other} is about as good"
    elif isinstance(other, int) and (score := nil_for_the_score(say, other)):
        cause, figures = Cause.GAME, f"it {odds}. {score[0].upper()}{score[1:]}"
    elif chance < SOUND_NIL:
        game = _game_figures(NIL, other, contrast)
        figures += f". That is a gamble, but {game or f'it did better than bidding {other} in the deals tried'}"
    elif isinstance(other, int) and 0 < (adds := 10 * (other - _carried(say))) < nil_stake(say.rules, NIL):
        figures += f", where bidding {other} adds only {adds}"
    comforts = nil_comforts(say)
    if not comforts and not forced and (tricks := usual_count(sources(say)).tricks) <= 1:
        comforts = [f"the hand counts only {halves(tricks)}" if tricks else "you have no likely trick"]
    risks, told = nil_risks(say), comforts[:3]
    if plain and len(f"go nil: {'; '.join(told)}. {risks or ''}. {figures}.") > LONGEST:
        told = told[:2]
    return say.reason(cause, f"go nil{': ' * bool(told)}{'; '.join(told)}", risks, figures)


def _forced_number(say: Speaker, chances: Mapping[Bid, float]) -> str:
    """What a seat that does not bid nil must do, where the rules fix that."""
    suicide, lowest = say.rule("bid_style") == "suicide", _lowest(say)
    count = count_toward(sources(say), lowest)
    words = f"you must bid {'at least ' * suicide}{lowest}"
    if count.tricks <= lowest - 1:
        words += f" on a hand that counts {halves(count.tricks)}" if count.tricks else " with no likely trick"
    if suicide and say.partner and say.partner not in say.view.bids:
        words += f", and {say.who(say.partner)} must go nil on any hand"
    elif chances[NIL] < SOUND_NIL and chances.get(lowest, 1) < LIKELY_BID:
        words += f", and the contract is made only {_about(chances[lowest])} of the time"
    return words
