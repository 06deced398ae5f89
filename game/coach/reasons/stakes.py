"""The sentences that say what is at stake in a card, and the search's figures for it."""

from __future__ import annotations

from game.coach.reasons.aims import SETTABLE, Aim, is_at_work
from game.coach.reasons.nil_dangers import may_be_caught
from game.coach.reasons.reason import Cause, Claim, Contrast, Difference, Fact
from game.coach.reasons.speaker import Speaker
from game.engine import Card, Seat, Side
from game.text.numbers import counted, percent

SHOWN_GAP = 0.025  # between two chances, below which the figures say nothing
HOPELESS = 0.1  # the chance of a nil that is as good as lost


def stake(say: Speaker, aim: Aim) -> str | None:
    """What the aim is worth in this position, with the search's figures where they differ."""
    found = aim.found if aim.found and aim.found.clear else None
    odds = None
    if found and abs(found.chosen - found.other) >= SHOWN_GAP:
        odds = f"in {percent(found.chosen)} of deals tried, against {percent(found.other)}"
    match aim.cause:
        case Cause.CONTRACT:
            return say.needs(say.team) + (f": made {odds}" if odds else "")
        case Cause.SET if is_at_work(say) and not (found and odds and found.chosen > SETTABLE):
            return say.needs(say.team)
        case Cause.SET if not odds and aim.found:
            return f"{say.needs(aim.subject)}: set in {percent(aim.found.chosen)} of deals tried"
        case Cause.SET:
            return say.needs(aim.subject) + (f": set {odds}" if odds else "")
        case Cause.NIL | Cause.COVER | Cause.BREAK_NIL if isinstance(aim.subject, Seat):
            verb = "breaks" if aim.cause is Cause.BREAK_NIL else "survives"
            named = Fact(Claim.ON_NIL, aim.subject, True) in say.facts
            if odds:
                return f"{say.nil(aim.subject)} {verb} {odds}"
            return None if named or aim.cause is not Cause.NIL else f"one trick would break {say.nil(say.seat)}"
        case Cause.BAGS:
            return _own_bags(say)
        case Cause.FEED_BAGS:
            return _their_bags(say, aim.subject)
        case Cause.GAME:
            say.rule("boston_wins")
            return "a side that takes all 13 tricks wins the game"
    if not say.view.bids:
        say.rule("first_hand_bids_itself")
        return "with no bids, every trick scores 10"
    return _spare_tricks(say)


def _spare_tricks(say: Speaker) -> str | None:
    """Why a side may as well take tricks beyond its contract."""
    memory, limit = say.memory, say.rules.bag_limit
    if need := say.need(say.team):
        return say.needs(say.team) if need <= memory.tricks_left else None
    taken = sum(memory.won[seat] for seat in say.rules.seats_of(say.team))
    most = say.bags(say.team) + taken + memory.tricks_left - (memory.contracts[say.team] or 0)
    if say.rules.bag_points < 1 or (limit and say.rules.bag_penalty and most >= limit):
        return None
    return "each extra trick scores a point, and cannot bring a bag penalty in this hand"


def nil_given_up(say: Speaker, card: Card, cause: Cause, contrast: Contrast) -> str | None:
    """What a card that is played for another cause does to a nil: the seat's own, or a rival's that it lets off."""
    memory, best, own = say.memory, say.memory.best, contrast.of(Cause.NIL)
    if say.nil_is_lost and say.sure_trumps():
        return f"{say.nil(say.seat)} cannot be saved, as your trumps must win a trick"
    if say.nil_is_lost:
        say.note(Claim.CAN_DUCK, say.seat, False)
        return f"{say.nil(say.seat)} is lost on this trick"
    if own and say.guards_nil and cause is not Cause.NIL:
        if max(own.chosen, own.other) < HOPELESS:
            return f"{say.nil(say.seat)} is all but lost whatever you play"
        if own.other - own.chosen >= SHOWN_GAP and best and not memory.beats(card, best.card):
            return f"{say.nil(say.seat)} is safe on this trick, but what you keep is a greater risk to it later"
        if best and not memory.to_play and memory.beats(card, best.card):
            return f"this breaks {say.nil(say.seat)}"
        if own.other - own.chosen >= SHOWN_GAP:
            return f"this puts {say.nil(say.seat)} at greater risk"
        if cause is Cause.UNCLEAR and own.chosen - own.other < SHOWN_GAP:
            return f"{say.nil(say.seat)} survives about as often either way"
    rescues = best and best.seat in memory.nils and best.seat is not say.partner and memory.beats(card, best.card)
    named = best and Fact(Claim.ON_NIL, best.seat, True) in say.facts
    if best and rescues and not named and not all(map(say.beats, say.view.legal_cards)):
        return f"this lets {say.nil(best.seat)} off, but gains more than that costs"
    return None


def other_stake(say: Speaker, aim: Aim, card: Card, contrast: Contrast) -> str | None:
    """What a card does to a greater stake than its own aim: the partner's nil, or a set."""
    memory, cover, beaten = say.memory, contrast.of(Cause.COVER), contrast.of(Cause.SET, say.memory.rival)
    if not memory.best and aim.cause is not Cause.COVER and cover and say.partner and cover.other:
        led = say.the(card)  # the sentence before may be about the other card
        if cover.other - cover.chosen >= SHOWN_GAP and not memory.above(card) and memory.below(card) > 3:
            return f"{led} could have covered {say.nil(say.partner)} later, but does more good now"
        if cover.other - cover.chosen >= SHOWN_GAP:
            return (
                f"{led} is a greater risk to {say.nil(say.partner)}, but gained more than that cost in the deals tried"
            )
        if say.is_void(say.partner, memory.suit[card]):
            return f"{led} also gives {say.nil(say.partner)} a free discard"
        if 3 * memory.above(card) <= min(memory.below(card), 3):
            return f"{led} is also high enough to cover {say.nil(say.partner)}"
        if not may_be_caught(say, say.partner, card):
            return f"{led} should be safe for {say.nil(say.partner)}"
        return f"{led} is poor cover for {say.nil(say.partner)}, which still did as well in the deals tried"
    attack = contrast.of(Cause.BREAK_NIL)
    unmentioned = not memory.best and aim.cause not in (Cause.COVER, Cause.NIL, Cause.BREAK_NIL)
    if unmentioned and attack and isinstance(attack.subject, Seat) and attack.against:
        return f"that outweighs a better chance to break {say.nil(attack.subject)}"
    if aim.cause is Cause.BAGS and say.partner and beaten and SETTABLE < max(beaten.chosen, beaten.other) < 1:
        if beaten.other - beaten.chosen >= SHOWN_GAP:
            return f"that outweighs a better chance to set {say.side(memory.rival)}"
        return f"it costs no chance to set {say.side(memory.rival)}"
    return None


def _near_the_penalty(say: Speaker, side: Side) -> str:
    limit = say.rules.bag_limit
    if not limit or not say.rules.bag_penalty or say.view.bags[side] < limit - 4:
        return ""
    return f", on top of {say.bags(side)} from earlier hands"


def _own_bags(say: Speaker) -> str | None:
    memory, near = say.memory, _near_the_penalty(say, say.team)
    if not memory.counts(say.seat):
        say.note(Claim.UNCOUNTED, say.seat)
        return f"your nil is lost, and each trick that you take is a bag{near}"
    if memory.contracts[say.team] is None:
        return f"with no contract, each trick is a bag{near}"
    need = say.need(say.team)
    if not need:
        return f"your contract is made, so each extra trick is a bag{near}"
    if say.sure_trumps() < need:
        if not is_at_work(say):
            return None
        return (
            f"{say.side(say.team)} got the {counted(need, 'trick')} still needed in nearly every deal tried: "
            f"mind the bags{near}"
        )
    return f"your trumps are sure of the {counted(need, 'trick')} still needed, so any others are bags{near}"


def _their_bags(say: Speaker, side: Side) -> str:
    near, need = _near_the_penalty(say, side), say.need(say.team)
    bag = f"each extra trick for {say.side(side)} is a bag{near}"
    say.need(side)
    if need > say.memory.tricks_left:
        say.note(Claim.TRICKS_LEFT, None, say.memory.tricks_left)
        return f"your contract is lost, but {bag}"
    if need and say.sure_trumps() >= need:
        return f"your trumps are sure of your contract, and {bag}"
    return f"{say.side(side, 'needs', 'need')} no more tricks, so each one that they take is a bag{near}"


def figures(say: Speaker, contrast: Contrast, chosen: str, other: str) -> str:
    """The largest thing that the search found to differ between two choices, with no word of why."""
    found = next((each for each in contrast.differences if each.clear), None)
    if found and found.cause in (Cause.BAGS, Cause.FEED_BAGS, Cause.TRICKS):
        noun = "tricks" if found.cause is Cause.TRICKS else "bags"
        if f"{found.chosen:.1f}" != f"{found.other:.1f}":
            takes = say.side(found.subject, "takes", "take")
            counts = f"{found.chosen:.1f} {noun} on average after {chosen}, and {found.other:.1f} after {other}"
            return f"{_contract_outlook(say, contrast)}{takes} {counts}"
    elif found and percent(found.chosen) != percent(found.other):
        contract = found.cause in (Cause.CONTRACT, Cause.SET)
        return (
            f"{say.needs(found.subject) + '. After' if contract else 'after'} {chosen}, "
            f"{_event(say, found)} in {percent(found.chosen)} of deals tried, "
            f"against {percent(found.other)} after {other}"
        )
    return f"{chosen} did better than {other} in the deals tried"


def _contract_outlook(say: Speaker, contrast: Contrast) -> str:
    """Why the contract is not the point, as the start of a sentence about bags."""
    made = contrast.of(Cause.CONTRACT)
    if not made or say.memory.nils or made.chosen < 0.9 or abs(made.chosen - made.other) >= SHOWN_GAP:
        return ""
    if not say.need(say.team):
        return "your contract is made, so bags decide it: "
    return f"your contract is made in {percent(made.chosen)} of deals tried, so bags decide it: "


def _event(say: Speaker, found: Difference) -> str:
    if found.cause is Cause.CONTRACT:
        return "your contract is made"
    if found.cause is Cause.SET:
        return say.side(found.subject, "is set", "are set")
    if found.cause is Cause.GAME or not isinstance(found.subject, Seat):
        return "you go on to win the game"
    return f"{say.nil(found.subject)} {'breaks' if found.cause is Cause.BREAK_NIL else 'survives'}"
