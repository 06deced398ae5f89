"""What a card is played for: which causes to try."""

from __future__ import annotations

from typing import NamedTuple

from game.bots.sets import sets_left
from game.bots.standard.aims import bags_cost, boston_at_stake
from game.bots.standard.memory import SPADES
from game.coach.reasons.reason import Cause, Contrast, Difference
from game.coach.reasons.speaker import Speaker
from game.engine import Card, Seat, Side
from game.engine.scoring import contract_worth, nil_stake

SMALL_SHARE = 0.3  # of the largest difference, below which another is not the cause
LIKELY = 0.9  # the chance of a trick that can be counted on
SAFE = 0.97  # the chance of a contract that needs no care
SHOWN_GAP = 0.025  # between two chances, below which the figures say nothing
SETTABLE = 0.15  # the chance of a set that is worth playing for


class Aim(NamedTuple):
    """One cause that a card may serve, whose contract, nil or bags it is, and what the search measured of it."""

    cause: Cause
    subject: Side
    found: Difference | None = None

    def without_figures(self) -> Aim:
        """The same aim, with its difference too small to quote."""
        return self._replace(found=self.found and self.found._replace(points=0))


def aims(say: Speaker, card: Card, contrast: Contrast) -> list[Aim]:
    """The causes that may explain a card, likeliest first: those that the search found, or else the position's own."""
    memory = say.memory
    if boston_at_stake(memory) and contrast.tricks_gained >= 0 and memory.sure_trumps() + 2 >= memory.tricks_left:
        return [Aim(Cause.GAME, say.team)]
    guarding = say.guards_nil
    largest = _found_aims(contrast)
    # With a nil to keep, nothing is worth a word but that, or breaking another.
    found = [aim for aim in largest if not guarding or aim.cause in (Cause.NIL, Cause.BREAK_NIL)]
    nils = [Aim(_nil_cause(say, seat), seat) for seat in memory.nils if guarding or seat is not say.seat]
    nils.sort(key=lambda aim: list(Cause).index(aim.cause))
    usual = nils[:1] if guarding else nils + _trick_aims(say, contrast)
    measured = (aim._replace(found=contrast.of(aim.cause, aim.subject)) for aim in usual)
    usual = [aim for aim in measured if aim.found and not aim.found.against and _is_open(aim.found)]
    # Beside a cause that the search has found, another is given only if it points the same way.
    usual = [aim for aim in usual if not found or (aim.found and aim.found.points > 0)]
    if found and found[0].cause in (Cause.BAGS, Cause.FEED_BAGS) and contrast.clear:
        usual = [aim for aim in usual if aim.cause not in (Cause.CONTRACT, Cause.SET, Cause.TRICKS)]
    found = [aim for aim in found if _has_tactics(say, aim, card, contrast)] + usual
    if contrast.close and guarding and say.both_lose:
        found.append(Aim(Cause.NIL, say.seat))
    if contrast.close and not guarding:  # the parts of so small a gap are mostly noise
        found += [aim._replace(found=contrast.of(*aim[:2])) for aim in _trick_aims(say, contrast)]
    found = [
        aim
        for aim in found
        if aim.cause not in (Cause.BAGS, Cause.FEED_BAGS, Cause.TRICKS) or _has_tactics(say, aim, card, contrast)
    ]
    if memory.best or guarding:
        return found
    if _leaves_nil_bare(say, card, contrast):
        return [aim for aim in found if aim.cause in (Cause.COVER, Cause.BREAK_NIL)]
    # A leader thinks of the nils first, and not of bags while there is one to break.
    found.sort(key=lambda aim: (aim.cause is not Cause.COVER, aim.cause is not Cause.BREAK_NIL))
    if (attack := contrast.of(Cause.BREAK_NIL)) and _is_open(attack):
        found = [aim for aim in found if aim.cause not in (Cause.BAGS, Cause.FEED_BAGS)]
        found += [Aim(attack.cause, attack.subject, attack)] * (not attack.against)
    return found


def _leaves_nil_bare(say: Speaker, card: Card, contrast: Contrast) -> bool:
    """Whether a lead is poor cover for the partner's nil. No gain in tricks is given as a reason for that."""
    memory, partner = say.memory, say.partner
    if memory.best or not partner or partner not in memory.nils or say.is_void(partner, memory.suit[card]):
        return False
    cover = contrast.of(Cause.COVER)
    return memory.above(card) > (0 if cover and cover.chosen < cover.other else 1)


def main_aim(contrast: Contrast) -> Aim | None:
    """The cause that makes up most of a gap, if one stands out."""
    return next(iter(_found_aims(contrast)), None)


def _found_aims(contrast: Contrast) -> list[Aim]:
    """The causes that make up most of the gap. One side's loss is the other's gain, so the seat's own comes first."""
    clear = [d for d in contrast.differences if d.clear and d.cause is not Cause.GAME]
    large = [Aim(d.cause, d.subject, d) for d in clear if d.points >= SMALL_SHARE * clear[0].points]
    own = {Cause.FEED_BAGS: Cause.BAGS, Cause.SET: Cause.CONTRACT}.get(large[0].cause) if large else None
    return sorted(large, key=lambda aim: aim.cause is not own)


def _has_tactics(say: Speaker, aim: Aim, card: Card, contrast: Contrast) -> bool:
    """Whether the usual tactics for a cause would tell the true story, and one that the player can see."""
    memory = say.memory
    if aim.cause is Cause.SET:
        beaten = contrast.of(Cause.SET, aim.subject)
        if _is_about_to_make(say, aim.subject) or is_the_wrong_rival(say, aim.subject) or _is_settled(beaten):
            return False
        least = 2 * SETTABLE if _next_bag_costs(say) else SETTABLE / 2
        slim = beaten is not None and beaten.chosen < least and not _would_end_the_game(say, aim.subject)
        if slim and not is_at_work(say) and bags_cost(memory, say.seat):
            return False
        # In solo the trick may as well go to a third player, so it must be the seat that gains it.
        takes = memory.best is not None and memory.best.seat is aim.subject and say.takes_it
        if not say.partner and not memory.best and memory.contracts[say.team] is None:
            return False  # a lone seat whose nil is broken has no use for the usual leads
        if not say.partner and not is_at_work(say):
            wanted = contrast.clear or only_a_set_will_do(say)
            return wanted and (takes or (contrast.tricks_gained > 0.05 and (say.both_lose or not memory.above(card))))
        return say.partner is not None or contrast.tricks_gained > (0 if say.both_lose else 0.05) or takes
    if aim.cause is Cause.TRICKS:
        is_free = tricks_are_free(say) and not memory.nils and not only_a_set_will_do(say)
        return not say.view.bids or is_at_work(say) or is_free
    if aim.cause not in (Cause.BAGS, Cause.FEED_BAGS):
        return True
    if not bags_hurt(say, aim.subject):
        return False
    if aim.cause is Cause.FEED_BAGS and (say.need(aim.subject) or is_at_work(say) or not say.partner):
        return False
    made = contrast.of(Cause.CONTRACT)
    safe = made is not None and min(made.chosen, made.other) >= SAFE and say.partner not in memory.nils
    # Between two cards that both beat the trick, none is passed up.
    roomy = say.both_win and memory.need <= min(1 + (not memory.above(card)), memory.tricks_left - 4)
    spare = _can_spare_tricks(say) or (safe and contrast.clear and (roomy or bool(likely_winners(say, card))))
    return spare and _can_afford_to_lose(say, contrast)


def _next_bag_costs(say: Speaker) -> bool:
    """Whether the side has made its contract, and one more trick brings the bag penalty."""
    rules, need = say.rules, say.memory.need
    return bool(
        rules.bag_limit and rules.bag_penalty and need <= 0 and say.view.bags[say.team] - need + 1 == rules.bag_limit
    )


def _can_spare_tricks(say: Speaker) -> bool:
    """Whether the player can see that the contract is settled. The search's word for it is not enough."""
    memory = say.memory
    if say.partner in memory.nils and not (memory.best and say.partner not in memory.to_play and say.both_win):
        return False  # the high cards are cover, and a card that is meant to lose may be beaten by the nil
    return not is_at_work(say)


def is_at_work(say: Speaker) -> bool:
    """Whether the contract needs more than the tricks that are sure, and can still be made."""
    memory = say.memory
    sure = memory.sure_trumps() + say.trick_is_ours
    return sure < memory.need <= say.tricks_in_reach and memory.counts(say.seat)


def likely_winners(say: Speaker, card: Card) -> list[Card]:
    """High trumps that all but surely win after `card` is played, as many as the contract needs. Else none."""
    memory = say.memory
    kept = [each for each in memory.mine[SPADES] if each != card]
    high = [each for guards, each in enumerate(kept) if memory.above(each) <= min(guards, 2)][::-1]
    likely = [each for each in high if say.forecast and say.wins_later(each, card) >= LIKELY]
    return likely[: memory.need] if len(likely) >= memory.need else []


def _can_afford_to_lose(say: Speaker, contrast: Contrast) -> bool:
    """Whether a player who looks at the rivals' contracts would agree that no set is worth a trick."""
    memory = say.memory
    if bags_are_beside_the_point(say, contrast):
        return False
    for side in say.rules.rivals(say.team):
        beaten, need = contrast.of(Cause.SET, side), say.shortfall(side)
        if not beaten or not 0 < need <= memory.tricks_left:
            continue
        decisive = _would_end_the_game(say, side) or sets_left(say.view, side) == 1
        slim = contrast.clear and beaten.other < SETTABLE
        if (beaten.other - beaten.chosen >= SHOWN_GAP and not slim) or (
            decisive and 2 * SHOWN_GAP <= beaten.chosen < 1
        ):
            return False
        if say.partner and beaten.chosen - beaten.other >= 2 * SHOWN_GAP:
            return False  # the card is played for that set, and not to lose a trick
        if say.partner and beaten.chosen >= SAFE and say.memory.tricks_left - need > say.memory.sure_trumps() - 1:
            return False  # the set rests on tricks that are still to be won
        if say.partner and 2 * SETTABLE < beaten.chosen < SAFE and not contrast.clear:
            return False
    return True


def _is_open(found: Difference) -> bool:
    """Whether the thing measured can still go either way."""
    return found.cause not in (Cause.COVER, Cause.BREAK_NIL) or 0.01 < found.other < 0.99


def _nil_cause(say: Speaker, bidder: Seat) -> Cause:
    return Cause.NIL if bidder is say.seat else Cause.COVER if bidder is say.partner else Cause.BREAK_NIL


def _would_end_the_game(say: Speaker, side: Side) -> bool:
    """Whether a side reaches the target by making its contract."""
    return say.view.scores[side] + contract_worth(say.rules, say.memory.contracts[side] or 0) >= say.rules.target


def bags_hurt(say: Speaker, side: Side) -> bool:
    """Whether a side's bags can cost it anything before the game ends."""
    rules, memory = say.rules, say.memory
    seats = rules.seats_of(side)
    if side is say.team and memory.counts(say.seat) and memory.need > say.tricks_in_reach:
        return False  # a side that is set has no overtricks
    left = say.tricks_in_reach if side is say.team else memory.tricks_left - memory.sure_trumps()
    most = sum(memory.won[seat] for seat in seats) + left - (memory.contracts[side] or 0)
    ends = any(not say.shortfall(each) and _reach(say, each) >= rules.target for each in rules.teams)
    penalty_in_reach = say.view.bags[side] + most >= (rules.bag_limit or 0)
    return bags_cost(memory, seats[0]) and (rules.bag_points < 0 or penalty_in_reach or not ends)


def is_the_wrong_rival(say: Speaker, side: Side) -> bool:
    """Whether, in solo, another rival than this one is about to win the game."""
    rivals = (each for each in say.rules.rivals(say.team) if say.shortfall(each) <= say.memory.tricks_left)
    threats = [each for each in rivals if _would_end_the_game(say, each)]
    return bool(threats) and side not in threats


def _trick_aims(say: Speaker, contrast: Contrast) -> list[Aim]:
    """What the position itself says of wanting tricks."""
    memory, team, rival, left = say.memory, say.team, say.memory.rival, say.memory.tricks_left
    if not say.view.bids:
        return [Aim(Cause.TRICKS, team)]
    beaten, costly = contrast.of(Cause.SET, rival), bags_cost(memory, say.seat)
    made = contrast.of(Cause.CONTRACT)
    ours = is_at_work(say) and made is not None and made.chosen > 0
    setting = beaten.chosen if beaten and say.partner and 0 < memory.their_need <= left and beaten.chosen < 1 else 0
    unwanted = _can_spare_tricks(say) and _can_afford_to_lose(say, contrast)
    causes = (
        (Cause.CONTRACT, team, ours),
        (Cause.SET, rival, setting > SETTABLE),
        (Cause.TRICKS, team, not costly and memory.need <= left),
    )
    found = [Aim(cause, subject) for cause, subject, is_open in causes if is_open][:1]
    if unwanted and memory.need > left and memory.counts(say.seat):
        found += [Aim(Cause.FEED_BAGS, rival)] * (memory.their_need <= 0)
    elif unwanted and costly:
        found.append(Aim(Cause.BAGS, team))
    return found[::-1] if contrast.tricks_gained < 0 else found


def must_win_all(say: Speaker) -> bool:
    """Whether the side must win every trick for its contract, or else for a set."""
    memory = say.memory
    to_set = say.partner is not None and memory.their_need == 1 and not is_at_work(say)
    return memory.need == memory.tricks_left or to_set


def is_lost_for_good(say: Speaker) -> bool:
    """Whether the side's contract can no longer be made, and that set loses it the game."""
    return say.memory.need > say.memory.tricks_left and sets_left(say.view, say.team) == 1


def tricks_are_free(say: Speaker) -> bool:
    """Whether an extra trick scores, and cannot bring a bag penalty in this hand."""
    memory, rules = say.memory, say.rules
    taken = sum(memory.won[seat] for seat in rules.seats_of(say.team))
    most = say.view.bags[say.team] + taken + memory.tricks_left - (memory.contracts[say.team] or 0)
    if memory.need > memory.tricks_left:
        return False  # a side that is set scores nothing for them
    return rules.bag_points > 0 and not (rules.bag_limit and rules.bag_penalty and most >= rules.bag_limit)


def only_a_set_will_do(say: Speaker) -> bool:
    """Whether a rival wins the game by making its open contract and any nil, whatever the seat's side makes."""
    rivals = (side for side in say.rules.rivals(say.team) if 0 < say.shortfall(side) <= say.memory.tricks_left)
    return any(_reach(say, side) >= max(say.rules.target, _reach(say, say.team)) for side in rivals)


def _reach(say: Speaker, side: Side) -> int:
    """A side's score if it makes its contract and keeps its nils."""
    view, rules, memory = say.view, say.rules, say.memory
    nils = sum(nil_stake(rules, view.bids[seat]) for seat in rules.seats_of(side) if seat in memory.nils)
    return view.scores[side] + contract_worth(rules, memory.contracts[side] or 0) + nils


def bags_are_beside_the_point(say: Speaker, contrast: Contrast) -> bool:
    """Whether the game is lost already, or turns on a set, or a set is near."""
    memory = say.memory
    last_set = sets_left(say.view, memory.rival) == 1 and 1 < memory.their_need <= memory.tricks_left
    return is_lost_for_good(say) or only_a_set_will_do(say) or last_set or _set_is_near(say, contrast)


def _set_is_near(say: Speaker, contrast: Contrast) -> bool:
    """Whether one more trick sets a rival partnership, or two do and the search has nothing to say against that."""
    memory = say.memory
    spare = memory.tricks_left - memory.their_need - say.partner_has_won
    return say.partner is not None and memory.their_need > 0 and 0 <= spare <= (not contrast.clear)


def _is_about_to_make(say: Speaker, side: Side) -> bool:
    """Whether a side wins the one trick that it needs, after either of the two cards."""
    best = say.memory.best
    wins = best is not None and say.both_lose and not say.memory.to_play and say.rules.team(best.seat) is side
    return wins and say.shortfall(side) == 1


def _is_settled(beaten: Difference | None) -> bool:
    """Whether a set is certain after the other card too, or all but out of the question after the chosen one."""
    return beaten is not None and (beaten.other == 1 or beaten.chosen < SHOWN_GAP)
