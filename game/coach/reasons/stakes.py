"""The sentences that say what is at stake in a card, and the search's figures for it."""

from __future__ import annotations

from game.bots.standard.memory import SPADES
from game.coach.reasons.aims import SETTABLE, SHOWN_GAP, Aim, is_at_work, likely_winners, tricks_are_free
from game.coach.reasons.nil_dangers import is_high_cover, may_be_caught
from game.coach.reasons.reader import RARELY
from game.coach.reasons.reason import ON_NIL, Cause, Claim, Contrast, Difference, Fact
from game.coach.reasons.speaker import Speaker
from game.engine import Card, Seat, Side
from game.text.numbers import counted, percent

HOPELESS = 0.1  # the chance of a nil that is as good as lost
SHOWN_COUNT = 0.2  # between two mean counts of bags or tricks, below which they say nothing


def stake(say: Speaker, aim: Aim, card: Card) -> str | None:
    """What the aim is worth in this position, with the search's figures where they differ."""
    found = aim.found if aim.found and aim.found.clear else None
    odds = None
    if found and abs(found.chosen - found.other) >= SHOWN_GAP:
        odds = f"in {percent(found.chosen)} of deals tried, against {percent(found.other)}"
    match aim.cause:
        case Cause.CONTRACT if found and found.chosen - found.other == 1:
            return say.needs(say.team)  # such figures would read as a proof, and they rest on what the plays suggest
        case Cause.CONTRACT:
            return say.needs(say.team) + (f": made {odds}" if odds else "")
        case Cause.SET if is_at_work(say) and not (found and odds and found.chosen > SETTABLE):
            return say.needs(say.team)
        case Cause.SET:
            made = say.memory.contracts[say.team] is not None and not say.need(say.team)
            odds = odds or (aim.found and f"in {percent(aim.found.chosen)} of deals tried")
            return "your contract is made, but " * made + say.needs(aim.subject) + (f": set {odds}" if odds else "")
        case Cause.NIL | Cause.COVER | Cause.BREAK_NIL if isinstance(aim.subject, Seat):
            verb = "breaks" if aim.cause is Cause.BREAK_NIL else "survives"
            named = Fact(Claim.ON_NIL, aim.subject, True) in say.facts
            if odds:
                return f"{say.nil(aim.subject)} {verb} {odds}"
            return None if named or aim.cause is not Cause.NIL else f"one trick would break {say.nil(say.seat)}"
        case Cause.BAGS:
            return _own_bags(say, card)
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
    memory = say.memory
    if (need := say.need(say.team)) > memory.sure_trumps():
        return say.needs(say.team) if need <= say.tricks_in_reach else None
    if say.partner and memory.their_need > 0 and memory.sure_trumps() <= memory.tricks_left - memory.their_need <= 1:
        return say.needs(memory.rival)
    if not say.partner and memory.best and say.takes_it and 0 < say.need(memory.best.seat) <= memory.tricks_left:
        return say.needs(memory.best.seat)
    if not tricks_are_free(say):
        return None
    say.bags(say.team)
    sure = "your trumps are sure of your contract; " * bool(need and say.sure_trumps())
    return f"{sure}each extra trick scores a point, and cannot bring a bag penalty in this hand"


def nil_given_up(say: Speaker, card: Card, cause: Cause, contrast: Contrast) -> str | None:
    """What a card that is played for another cause does to a nil: the seat's own, or a rival's that it lets off."""
    memory, best, own = say.memory, say.memory.best, contrast.of(Cause.NIL)
    if say.nil_is_lost and say.sure_trumps():
        return f"{say.nil(say.seat)} cannot be saved, as your trumps must win a trick"
    if say.nil_is_lost:
        say.note(Claim.CAN_DUCK, say.seat, False)
        return f"{say.nil(say.seat)} is lost on this trick"
    if own and say.guards_nil and cause not in (Cause.NIL, Cause.CLOSE):
        if max(own.chosen, own.other) < HOPELESS:
            ducks = best and not memory.beats(card, best.card)
            return None if ducks else f"{say.nil(say.seat)} is all but lost whatever you play"
        if own.other - own.chosen >= SHOWN_GAP and best and not memory.beats(card, best.card):
            low = any(memory.below(each) > memory.below(card) for each in say.view.legal_cards)
            return (
                f"{say.nil(say.seat)} is safe on this trick, but what you keep is a risk to it later" if low else None
            )
        if best and not memory.to_play and memory.beats(card, best.card):
            return f"this breaks {say.nil(say.seat)}"
        if own.other - own.chosen >= SHOWN_GAP:
            return f"this puts {say.nil(say.seat)} at greater risk"
        if cause is Cause.UNCLEAR and own.chosen - own.other < SHOWN_GAP:
            return f"{say.nil(say.seat)} survives about as often either way"
    rescues = best and best.seat in memory.nils and best.seat is not say.partner and memory.beats(card, best.card)
    named = best and Fact(Claim.ON_NIL, best.seat, True) in say.facts
    duck = next((each for each in say.view.legal_cards if best and not memory.beats(each, best.card)), None)
    if best and rescues and not named and duck and not say.seldom_takes(best.seat, duck) and not contrast.close:
        return f"this lets {say.nil(best.seat)} off, but gains more than that costs"
    return None


def other_stake(say: Speaker, aim: Aim, card: Card, contrast: Contrast) -> str | None:
    """What a card does to a greater stake than its own aim: the partner's nil, or a set."""
    memory, cover, beaten = say.memory, contrast.of(Cause.COVER), contrast.of(Cause.SET, say.memory.rival)
    if not memory.best and aim.cause is not Cause.COVER and cover and say.partner and cover.other:
        return _as_cover(say, say.partner, card, cover)
    if memory.best and aim.cause not in ON_NIL and (remark := _for_a_waiting_nil(say, card)):
        return remark
    if aim.cause in (Cause.BAGS, Cause.FEED_BAGS) and cover and say.partner and cover.chosen >= cover.other > 0:
        return f"{say.nil(say.partner)} is no worse off for it"
    attack = contrast.of(Cause.BREAK_NIL)
    if not memory.best and aim.cause not in ON_NIL and attack and isinstance(attack.subject, Seat):
        alike = abs(attack.chosen - attack.other) < 2 * SHOWN_GAP and aim.cause is not Cause.BAGS
        if alike and 0 < attack.chosen < 1:
            return f"{say.nil(attack.subject)} breaks about as often after either lead"
    settable = say.partner and 0 < memory.their_need <= memory.tricks_left
    if aim.cause is not Cause.BAGS or not settable or not beaten:
        return None
    if beaten.chosen > SETTABLE:
        return f"{say.side(memory.rival, 'is', 'are')} set in {percent(beaten.chosen)} of deals tried, either way"
    return f"{say.side(memory.rival, 'was', 'were')} seldom or never set in the deals tried, whichever you play"


def _for_a_waiting_nil(say: Speaker, card: Card) -> str | None:
    """What a card that is played for another cause does to a nil that has yet to play to the trick."""
    memory, best = say.memory, say.memory.best
    waiting = sorted((seat for seat in memory.to_play if seat in memory.nils), key=lambda seat: seat is not say.partner)
    if not best or not waiting or not say.forecast or Fact(Claim.ON_NIL, waiting[0], True) in say.facts:
        return None
    bidder, wins = waiting[0], memory.beats(card, best.card)
    if bidder is not say.partner:
        chances = (say.takes_trick(bidder, each) for each in say.view.legal_cards)
        return f"{say.nil(bidder)} is unlikely to be caught on this trick" if max(chances) < RARELY else None
    if memory.led and say.lacks(bidder, memory.led):
        return None  # it needs no cover
    if wins and (memory.suit[card] is not memory.led or is_high_cover(say, card)):
        return f"this also covers {say.nil(bidder)}"
    return f"{say.nil(bidder)} should be able to duck" if say.seldom_takes(bidder, card, RARELY / 2) else None


def _as_cover(say: Speaker, partner: Seat, card: Card, cover: Difference) -> str:
    """How the partner's nil fares on a trick that is led for another cause."""
    memory, led, nil = say.memory, say.the(card), say.nil(partner)  # the sentence before may be about the other card
    if say.is_void(partner, memory.suit[card]):
        return (
            f"{led} also gives {nil} a free discard" if memory.suit[card] is not SPADES else f"{led} is safe for {nil}"
        )
    if is_high_cover(say, card):
        return f"{led} {'should also be' if memory.above(card) else 'is also'} high enough to cover {nil}"
    if may_be_caught(say, partner, card):
        if cover.other - cover.chosen < SHOWN_GAP / 2:
            return f"{led} could catch {nil} too, but that nil fared no worse for it in the deals tried"
        return f"{led} could catch {nil} too, but in the deals tried it gained more than that cost"
    return f"{led} should be safe for {nil}, to judge by the cards that {say.who(partner)} has parted with"


def _near_the_penalty(say: Speaker, side: Side) -> str:
    limit = say.rules.bag_limit
    if not limit or not say.rules.bag_penalty or say.view.bags[side] < limit - 4:
        return ""
    return f", on top of {say.bags(side)} from earlier hands"


def _own_bags(say: Speaker, card: Card) -> str | None:
    memory, near = say.memory, _near_the_penalty(say, say.team)
    if not memory.counts(say.seat):
        say.note(Claim.UNCOUNTED, say.seat)
        return f"your nil is lost, and each trick that you take is a bag{near}"
    if memory.contracts[say.team] is None:
        return f"with no contract, each trick is a bag{near}"
    need = say.need(say.team)
    if not need:
        return f"your contract is made, so each extra trick is a bag{near}"
    needed = f"the {'trick' if need == 1 else counted(need, 'trick')} still needed"
    if say.trick_is_ours and need == 1:
        overtakes = memory.best and memory.beats(card, memory.best.card)
        return f"{'this trick' if overtakes else say.winning()} makes your contract, so any other is a bag{near}"
    if say.sure_trumps() < need or (say.partner_has_won and say.sure_trumps_without(card) < need):
        if not is_at_work(say):
            enough = say.trick_is_ours and need <= say.sure_trumps() + 1
            return f"this trick and your trumps make your contract, so any other is a bag{near}" if enough else None
        if winners := likely_winners(say, card):
            return f"{say.cards(winners)} should bring {needed}, so mind the bags{near}"
        return f"{say.side(say.team)} got {needed} in nearly every deal tried, so mind the bags{near}"
    return f"your trumps are sure of {needed}, so any others are bags{near}"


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
        if abs(found.chosen - found.other) >= SHOWN_COUNT:
            takes = say.side(found.subject, "takes", "take")
            counts = f"{found.chosen:.1f} {noun} on average after {chosen}, and {found.other:.1f} after {other}"
            return f"{_contract_outlook(say) * (noun == 'bags')}{takes} {counts}"
    elif found and percent(found.chosen) != percent(found.other):
        contract = found.cause in (Cause.CONTRACT, Cause.SET)
        return (
            f"{say.needs(found.subject) + '. After' if contract else 'after'} {chosen}, "
            f"{_event(say, found)} in {percent(found.chosen)} of deals tried, "
            f"against {percent(found.other)} after {other}"
        )
    return f"{chosen} did better than {other} in the deals tried"


def _contract_outlook(say: Speaker) -> str:
    """That no contract is the point, as the start of a sentence about bags."""
    settled = not any(0 < say.need(side) <= say.memory.tricks_left for side in say.rules.teams)
    return "every contract is settled, so bags decide it: " * (settled and not say.memory.nils)


def _event(say: Speaker, found: Difference) -> str:
    if found.cause is Cause.CONTRACT:
        return "your contract is made"
    if found.cause is Cause.SET:
        return say.side(found.subject, "is set", "are set")
    if found.cause is Cause.GAME or not isinstance(found.subject, Seat):
        return "you go on to win the game"
    return f"{say.nil(found.subject)} {'breaks' if found.cause is Cause.BREAK_NIL else 'survives'}"
