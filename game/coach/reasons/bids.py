"""The reason for one bid rather than another: a count of tricks, what changed it, and the chances of the two."""

from __future__ import annotations

from collections.abc import Mapping

from game.bots.bot import partner_bid
from game.coach.reasons.bid_score import (
    at_stake,
    bag_warning,
    fears_bags,
    for_the_score,
    is_enough,
    is_routine,
    nil_for_the_score,
    one_more_adds,
)
from game.coach.reasons.bid_table import bags_cost, carried, lowest_bid, why_fewer, why_more
from game.coach.reasons.counting import Count, count_toward, count_words, halves, left_out, sources, usual_count
from game.coach.reasons.nil_bids import is_nil_hopeless, looks_unsafe, nil_comforts, nil_danger, nil_risks
from game.coach.reasons.reason import LONGEST, Cause, Claim, Contrast, Reason
from game.coach.reasons.speaker import Speaker
from game.engine import NIL, Bid, is_nil
from game.engine.scoring import nil_stake
from game.text.numbers import percent

LONGEST_WITH_A_COUNT = LONGEST + 50  # letters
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
    share = bid - carried(say)
    count = count_toward(sources(say), share)
    stretch = share - count.tricks
    cause, change = _change(say, bid, stretch, chances)
    tally, stake = _tally(say, count), None if cause is Cause.GAME else at_stake(say, bid)
    if cause is Cause.UNCLEAR and stretch and not change:
        if isinstance(other, int) and (game := _game_figures(bid, other, contrast)):
            return say.reason(cause, tally, stake, bag_warning(say), game if stake else f"even so, {game}")
        change = f"even so, {bid} did {_did(contrast)} {other} in the deals tried"
    if other == NIL:
        doubt = _not_nil(say, bid, cause, contrast, chances[NIL])
        if doubt:
            return say.reason(cause, tally, change, doubt)
        tried = _game_figures(bid, NIL, contrast) or f"{bid} did {_did(contrast)} it in the deals tried"
        return say.reason(Cause.UNCLEAR, tally, change, stake, f"nil looks sound too, but {tried}")
    figures = _number_figures(say, bid, other, contrast, chances)
    reason = say.reason(cause, tally, change, stake, figures)
    if len(reason.text) <= LONGEST_WITH_A_COUNT:
        return reason
    return say.reason(cause, tally, change, stake or (None if change else figures))


def _did(contrast: Contrast) -> str:
    return "better than" if contrast.points > 0 else "about as well as"


def _tally(say: Speaker, count: Count) -> str:
    tally = count_words(say, count)
    if carried(say) and say.partner:
        say.note(Claim.BID, say.partner, carried(say))
        tally = f"{tally}," if count.tricks else "you have no likely trick"
        tally += f" to add to {say.who(say.partner)}’s {carried(say)}"
    return f"{tally}; {remark}" if (remark := left_out(say, count)) else tally


def _change(say: Speaker, bid: int, stretch: float, chances: Mapping[Bid, float]) -> tuple[Cause, str | None]:
    """Why the bid is `stretch` tricks over the count, with the kind of cause."""
    if say.rules.bid_style == "whiz":
        say.rule("bid_style")
        return Cause.CONTRACT, f"your only bids are nil and your number of spades, {bid}"
    if not stretch and not bid and NIL in say.view.legal_bids:
        return Cause.CONTRACT, "a bid of 0 risks nothing, where nil has a stake"
    forced = stretch > 0 and bid == lowest_bid(say)
    if not forced and (change := for_the_score(say, bid, stretch)):
        return Cause.GAME, change
    if stretch < 0:
        if change := why_fewer(say, bid, stretch):
            return Cause.CONTRACT, change
        return _for_safety(say, bid, stretch, chances)
    change = why_more(say, bid, stretch) if stretch else None
    if bid > max(lowest_bid(say), 1) and chances.get(bid, 1) < LIKELY_BID:
        return Cause.UNCLEAR, change
    if not stretch and bid > lowest_bid(say) and fears_bags(say):
        change = f"with {say.bags(say.team)} bags, spare tricks are costly, so bid the full count"
    return Cause.UNCLEAR if stretch and not change else Cause.CONTRACT, change


def _for_safety(say: Speaker, bid: int, stretch: float, chances: Mapping[Bid, float]) -> tuple[Cause, str | None]:
    """A bid under the count that only the measured risk of one more can explain."""
    higher = chances.get(bid + 1, 1)
    if chances.get(bid, 0) - higher < SHOWN_GAP or one_more_adds(say, bid) > 10 or bid == carried(say):
        return Cause.UNCLEAR, None
    cause = Cause.CONTRACT if higher < LIKELY_BID and stretch >= -1 else Cause.UNCLEAR
    if fears_bags(say):
        return cause, f"bid only {bid} for safety, even with {say.bags(say.team)} bags"
    why = ", as one more risks the contract for 10 points" if is_routine(say, bid) else " for safety"
    return cause, f"bid only {bid}{why}"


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


def _number_figures(say: Speaker, bid: int, other: Bid, contrast: Contrast, chances: Mapping[Bid, float]) -> str | None:
    if bid not in chances or other not in chances or not isinstance(other, int):
        return None
    ours, theirs = _about(chances[bid]), percent(min(chances[other], SUREST))
    made = f"{'the contract is made' if say.partner else f'you make {bid}'} {ours} of the time"
    if contrast.close and contrast.points > -FAR_BEHIND and SHOWN_GAP <= abs(chances[bid] - chances[other]) < WIDE_GAP:
        return f"{made}; {other}, at {theirs}, is about as good"
    if other > bid and contrast.close and chances[bid] - chances[other] < SHOWN_GAP:
        return f"{made}; {other} is about as good"
    if other > bid:
        return _against_more(made, bid, other, chances)
    if chances[bid] < LIKELY_BID:
        return f"{made}: a risk, but it did {_did(contrast)} {other} in the deals tried"
    bags = contrast.of(Cause.BAGS)
    more = " and takes more bags" if bags and bags.other > bags.chosen + 0.2 and bags_cost(say) else ""
    if not is_routine(say, bid):
        if more and fears_bags(say):
            return f"{made}; {other} takes more bags"
        return _against_more(made, bid, bid + 1, chances)
    less = f"scores {sum(one_more_adds(say, each) for each in range(other, bid))} less{more}"
    if chances[other] - chances[bid] < SHOWN_GAP:
        return f"{made}; {other} {less}, for little extra safety"
    return f"{made}; {other} is safer, but {less}"


def _against_more(made: str, bid: int, higher: int, chances: Mapping[Bid, float]) -> str:
    """The words for a bid's chance, with that of a higher bid if it is plainly less."""
    if chances[bid] - chances.get(higher, 1) < SHOWN_GAP:
        return made
    return f"{made}, but {percent(chances[higher])} if you bid {higher}"


def _nil_rather_than(say: Speaker, other: Bid, contrast: Contrast, chances: Mapping[Bid, float]) -> Reason:
    chance, forced = chances[NIL], say.rules.bid_style in ("whiz", "suicide")
    odds = "usually survives" if chance >= SAFE_NIL else f"survives {_about(chance)} of the time"
    figures = f"it {odds}, for {say.rule('nil_points')} points"
    plain = chance >= (POOR_NIL if forced else SOUND_NIL) and not looks_unsafe(say)
    cause, stake = Cause.NIL if plain else Cause.UNCLEAR, None
    if isinstance(other, int) and forced:
        figures += f"; otherwise {_forced_number(say, chances)}"
    elif contrast.close and chance < SOUND_NIL:
        figures += f"; bidding {other} is about as good"
    elif isinstance(other, int) and (score := nil_for_the_score(say, other)):
        cause, figures, stake = Cause.GAME, f"it {odds}", score
    elif chance < SOUND_NIL:
        game = _game_figures(NIL, other, contrast)
        figures += f". That is a gamble, but {game or f'it did better than bidding {other} in the deals tried'}"
    elif not is_routine(say, NIL):
        stake = at_stake(say, NIL) or bag_warning(say)
    elif isinstance(other, int) and 0 < (adds := 10 * (other - carried(say))) < nil_stake(say.rules, NIL):
        figures += f", where bidding {other} adds only {adds}"
    comforts = nil_comforts(say)
    if not comforts and not forced and (tricks := usual_count(sources(say)).tricks) <= 1:
        comforts = [f"the hand counts only {halves(tricks)}" if tricks else "you have no likely trick"]
    risks, told = nil_risks(say), comforts[:3]
    if plain and len(f"go nil: {'; '.join(told)}. {risks or ''}. {figures}.") > LONGEST:
        told = told[:2]
    return say.reason(cause, f"go nil{': ' * bool(told)}{'; '.join(told)}", risks, figures, stake)


def _forced_number(say: Speaker, chances: Mapping[Bid, float]) -> str:
    """What a seat that does not bid nil must do, where the rules fix that."""
    suicide, lowest = say.rule("bid_style") == "suicide", lowest_bid(say)
    count = count_toward(sources(say), lowest)
    words = f"you must bid {'at least ' * suicide}{lowest}"
    if count.tricks <= lowest - 1:
        words += f" on a hand that counts {halves(count.tricks)}" if count.tricks else " with no likely trick"
    if suicide and say.partner and say.partner not in say.view.bids:
        words += f", and {say.who(say.partner)} must go nil on any hand"
    elif chances[NIL] < SOUND_NIL and chances.get(lowest, 1) < LIKELY_BID:
        words += f", and the contract is made only {_about(chances[lowest])} of the time"
    return words
