"""Why one card rather than another, for a seat that is covering its partner's nil or attacking a rival's."""

from __future__ import annotations

from collections import Counter

from game.bots.standard.memory import SPADES
from game.coach.reasons.aims import SHOWN_GAP, is_at_work
from game.coach.reasons.lines import End
from game.coach.reasons.nil_dangers import is_high_cover, may_be_caught, may_hold_above, was_sent_a_lower
from game.coach.reasons.nil_leads import lead_to_attack, lead_to_cover
from game.coach.reasons.reader import USUALLY
from game.coach.reasons.reason import Cause, Claim, Contrast
from game.coach.reasons.speaker import Speaker, one
from game.coach.reasons.throwing import is_lower, trick_is_gone
from game.coach.reasons.traits import is_lowest
from game.coach.reasons.usual_follows import is_winner
from game.engine import Card, Seat, Suit


def is_exposed(say: Speaker, bidder: Seat) -> bool:
    """Whether a nil has yet to play, and may be forced over the card that is winning."""
    memory, best, led = say.memory, say.memory.best, say.memory.led
    if best is None or led is None or bidder not in memory.to_play or say.is_void(bidder, led):
        return False
    return memory.suit[best.card] is led and may_hold_above(say, bidder, best.card)


def neglects_a_nil(say: Speaker, card: Card, other: Card) -> bool:
    """Whether a card does worse by a nil on this trick than the other would, so that no stock reason excuses it."""
    memory, best = say.memory, say.memory.best
    if best is None:
        return False
    wins, other_wins = memory.beats(card, best.card), memory.beats(other, best.card)
    if best.seat in memory.nils and wins != other_wins:
        return other_wins if best.seat is say.partner else wins and (say.tentative or bool(memory.to_play))
    if not say.partner or say.partner not in memory.nils or not is_exposed(say, say.partner):
        return False
    return other_wins and (not wins or (is_lower(say, card, other) and memory.suit[card] is memory.led))


def leaves_a_nil_winning(say: Speaker, card: Card, other: Card) -> bool:
    """Whether a card stays under a rival's nil that the other would rescue. That is then the reason, if any is."""
    return say.rival_nil_is_winning and is_winner(say, other) and not is_winner(say, card)


def rescues_in_passing(say: Speaker) -> bool:
    """Whether both cards would rescue a rival's nil that a third leaves winning, so that the third is the question."""
    return say.rival_nil_is_winning and say.both_win and not all(is_winner(say, each) for each in say.view.legal_cards)


def slights_a_nil(say: Speaker, cause: Cause, card: Card, contrast: Contrast) -> bool:
    """Whether a lead for another cause is poor cover for the partner's nil, or lets a rival's off."""
    memory, partner = say.memory, say.partner
    cover, attack = contrast.of(Cause.COVER), contrast.of(Cause.BREAK_NIL)
    if memory.best or cause in (Cause.COVER, Cause.NIL):
        return False
    if attack and isinstance(attack.subject, Seat) and cause is not Cause.BREAK_NIL:
        lets_off = say.is_void(attack.subject, memory.suit[card]) and cause is Cause.SET and not is_at_work(say)
        if attack.against or lets_off:
            return True
    if not partner or not cover or not cover.other or not memory.above(card):
        return False
    if cause is Cause.BREAK_NIL and attack and attack.chosen - attack.other >= 2 * SHOWN_GAP:
        return attack.points + cover.points <= 0
    low = not is_high_cover(say, card) and may_be_caught(say, partner, card)
    return low or cover.other - cover.chosen >= SHOWN_GAP


def cover_nil(say: Speaker, bidder: Seat, card: Card, other: Card) -> str | None:
    """The tactic that makes `card` the better cover for the partner's nil, if one is known."""
    memory, best, led = say.memory, say.memory.best, say.memory.led
    if best is None or led is None:
        return lead_to_cover(say, bidder, card, other)
    wins, other_wins = say.beats(card), say.beats(other)
    if best.seat is bidder and wins and not other_wins:
        return (
            f"cover {say.nil(bidder)}: {say.winning()} is winning, "
            f"and {say.the(card)} beats it where {say.the(other)} does not"
        )
    if best.seat is bidder:
        if not wins or not is_lower(say, card, other):
            return None
        return (
            f"{say.the(card)} is enough to beat {say.winning()}: keep {say.the(other)} to cover {say.nil(bidder)} again"
        )
    exposed = is_exposed(say, bidder)
    if exposed and wins and (not other_wins or is_lower(say, other, card)):
        return _rise_to_cover(say, bidder, card, other if other_wins else best.card, other)
    # A trick that is won by choice is won for some other reason.
    by_choice = wins and not exposed and not say.cannot_duck()
    spare = sum(memory.above(each) == memory.above(other) for each in memory.mine[memory.suit[other]]) > 1
    if (
        by_choice
        or (spare and say.tentative and not is_lower(say, card, other))
        or not _covers_less(say, bidder, card, other)
    ):
        return None
    if memory.suit[other] is led and memory.unseen(led) <= 1 and bidder in memory.to_play:
        return None  # the nil will have none of the suit left to be covered in
    if not (safe := _needs_no_more(say, bidder, card, other)):
        return None
    spend = "" if wins and bidder in memory.to_play and not say.is_void(bidder, led) else f"spend {say.the(card)}, and "
    if memory.suit[other] is SPADES is not memory.suit[card]:
        return f"{safe}: throw {say.the(card)} and keep your trumps, as you may need one to rescue {say.who(bidder)}"
    if memory.suit[other] is not SPADES and memory.below(other) < memory.above(other):
        return f"{safe}: {spend}keep {say.the(other)}, which is a little better cover for {say.who(bidder)} later"
    return f"{safe}: {spend}keep {say.the(other)} to cover {say.who(bidder)} later"


def _rise_to_cover(say: Speaker, bidder: Seat, card: Card, top: Card, other: Card) -> str | None:
    """Why to raise the trick in front of the partner's nil. `top` would be winning it after `other`."""
    memory = say.memory
    if memory.suit[card] is not memory.led:
        if top == other or was_sent_a_lower(say, top):
            return None
        return (
            f"trump with {say.the(card)} to cover {say.nil(bidder)}: {say.after(bidder)}, "
            f"and after {say.the(other)} might have to beat {say.winning()}"
        )
    if not may_hold_above(say, bidder, top, card) or say.takes_trick(bidder, card) > say.takes_trick(bidder, other):
        return None
    gain = f"can shed a higher {one(memory.suit[card])} under {say.the(card)}"
    if not was_sent_a_lower(say, top):
        gain = f"can get under {say.the(card)} more easily"
    lower = say.the(other) if top == other else say.winning()
    return f"play high to cover {say.nil(bidder)}: {say.after(bidder)}, and {gain} than under {lower}"


def _needs_no_more(say: Speaker, bidder: Seat, card: Card, other: Card) -> str | None:
    """Why `other` is not needed to cover the partner's nil on this trick."""
    memory, best, led = say.memory, say.memory.best, say.memory.led or SPADES
    assert best
    if bidder not in memory.to_play:
        say.note(Claim.TO_PLAY, bidder, False)
        return f"{say.nil(bidder)} is safe on this trick"
    if not say.beats(other):
        return trick_is_gone(say)
    if say.is_void(bidder, led):
        if sum(memory.unseen(suit) for suit in Suit if suit not in (SPADES, led)) < memory.tricks_left:
            return None  # it may have nothing but trumps
        return f"{say.void(bidder, led)}, so {say.nil(bidder)} needs no cover here"
    top = card if say.beats(card) else best.card
    words = say.the(card) if top == card else say.winning()
    if memory.suit[top] is not led or not memory.above(top):
        return f"{words} should be cover enough here"
    if not say.seldom_takes(bidder, card) or memory.below(top) <= memory.above(top):
        return None
    return f"{words} should be cover enough here, as {say.higher(top) if memory.above(top) <= 2 else say.lower(top)}"


def _covers_less(say: Speaker, bidder: Seat, card: Card, other: Card) -> bool:
    """Whether `other` is plainly the more useful card for covering later tricks."""
    memory = say.memory
    suit, kept = memory.suit[card], memory.suit[other]
    if suit is kept:
        if not is_lower(say, card, other) or say.lacks(bidder, suit):
            return False
        under = [each for each in memory.mine[suit] if is_lower(say, each, other) and not memory.equal(each, other)]
        return may_hold_above(say, bidder, under[-1] if under else card, other)
    if SPADES in (suit, kept):
        covers = memory.above(card) <= 1 and memory.unseen(suit) > 0 and not say.lacks(bidder, suit)
        spare = not say.both_lose and len(memory.mine[SPADES]) > 3
        return kept is SPADES and not (covers or spare or say.has_only_trumps(bidder))
    if say.lacks(bidder, kept) or memory.above(other) > memory.above(memory.mine[kept][-1]):
        return False
    return memory.unseen(kept) > 1 and (say.is_void(bidder, suit) or memory.above(other) + 1 < memory.above(card))


def attack_nil(say: Speaker, bidder: Seat, card: Card, other: Card) -> str | None:
    """The tactic that makes `card` the better attack on a rival's nil, if one is known."""
    memory, best, led = say.memory, say.memory.best, say.memory.led
    if best is None or led is None:
        return lead_to_attack(say, bidder, card, other)
    wins, other_wins = say.beats(card), say.beats(other)
    if best.seat is bidder and other_wins and not wins:
        if say.partner in memory.to_play and say.partner in memory.nils and not say.takes_trick(bidder, card):
            return None  # the partner's nil is the likelier to be caught
        breaks = "that breaks" if not memory.to_play else "if it holds, that breaks"
        return f"leave {say.winning()} winning: {breaks} {say.nil(bidder)}, while {say.the(other)} would rescue it"
    exposed = is_exposed(say, bidder)
    if exposed and other_wins and (not wins or (is_lower(say, card, other) and memory.suit[card] is led)):
        if not say.exceeds(say.takes_trick(bidder, card), say.takes_trick(bidder, other)):
            return None
        lower = any(memory.below(each) < memory.below(card) for each in memory.mine[led])
        if wins and (lower or not say.cannot_duck()):
            return None  # a third card would keep it lower
        duck = "keep the trick low with" if wins else f"leave {say.winning()} winning and play"
        return (
            f"{duck} {say.the(card)}: {say.after(bidder)} and may have to win it, "
            f"while {say.the(other)} would give {say.nil(bidder)} room to duck"
        )
    if (
        wins
        and not other_wins
        and not exposed
        and best.seat is not bidder
        and (lead := _lead_through(say, bidder, card, other))
    ):
        catch = f"{say.the(lead)} may then catch {say.nil(bidder)}, as {say.lower(lead)}"
        return f"go for the lead with {say.the(card)}: {catch}"
    suit, kept = memory.suit[card], memory.suit[other]
    if wins != other_wins and (other_wins or exposed or best.seat is bidder or say.tentative):
        return None
    # It is no reason to throw a winner, or for a seat whose own nil keeps low cards, or with another as low.
    winner = memory.above(card) <= 1 and memory.need > 0 and (not wins or len(memory.mine[suit]) > 2)
    spare = any(memory.below(each) <= memory.below(other) for each in memory.mine[kept] if each not in (card, other))
    if (
        (say.tentative and (suit is not kept or memory.tricks_left <= 4))
        or winner
        or say.guards_nil
        or (spare and (say.tentative or wins))
    ):
        return None
    if best.seat is bidder and not wins and not memory.to_play:
        return None  # it breaks on this trick
    if wins and other_wins and not say.cannot_duck():
        return None  # the question is whether to win at all
    if say.partner in memory.nils or not may_hold_above(say, bidder, other):
        return None
    if suit is SPADES and kept is not SPADES and not wins:
        return None
    low = memory.below(other) <= (min(3, memory.above(other)) if say.tentative else memory.above(other) + 2)
    if say.lacks(bidder, kept) or not low or not memory.above(other):
        return None
    if not (is_lower(say, other, card) or (suit is not kept and _is_plainly_higher(say, card, other))):
        return None
    higher = (each for each in memory.mine[suit] if memory.above(each) < memory.above(card))
    if wins != other_wins or any(memory.above(each) > 1 and not memory.beats(each, best.card) for each in higher):
        return None  # that is truer of a higher card
    say.lower(other)
    spend = f"spend {say.the(card)} and keep {say.the(other)}"
    why = f"the lower the card, the likelier it is to force {say.nil(bidder)} to win a later trick"
    return f"both cards beat {say.winning()}, so {spend}: {why}" if wins else f"{trick_is_gone(say)}, so {spend}: {why}"


def _is_plainly_higher(say: Speaker, card: Card, other: Card) -> bool:
    """Whether a card is higher than one of another suit, both by its rank and by the cards that are out under it."""
    memory = say.memory
    return memory.strength[card] > memory.strength[other] and memory.below(card) > memory.below(other) + 1


def _lead_through(say: Speaker, bidder: Seat, card: Card, other: Card) -> Card | None:
    """The low card with which the seat most often catches a nil, where `card` wins it the lead and `other` does not."""
    if not say.forecast or say.tentative or say.seat in say.memory.nils or say.takes_trick(say.seat, card) < USUALLY:
        return None
    pairs = zip(say.forecast.lines(card), say.forecast.lines(other), strict=True)
    gains = [one for one, two in pairs if one.taken(bidder) and not two.taken(bidder)]
    fates = [(line, line.fate(caught)) for line in gains if (caught := line.first_win(bidder))]
    leads = Counter(
        line.played(say.seat, fate.turn) for line, fate in fates if fate.leader is say.seat and fate.end is End.WINS
    )
    usual = (lead for lead, count in leads.most_common(1) if 2 * count >= len(gains))
    return next(
        (
            lead
            for lead in usual
            if say.memory.below(lead) <= 2
            and is_lowest(say, lead)
            and may_be_caught(say, bidder, lead)
            and (say.memory.suit[lead] is not SPADES or say.view.spades_broken or say.memory.suit[card] is SPADES)
        ),
        None,
    )
