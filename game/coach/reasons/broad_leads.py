"""The broad rules for a lead: what it does for a nil, for tricks, or for losing them."""

from __future__ import annotations

from game.bots.standard.memory import SPADES
from game.coach.reasons.aims import Aim, must_win_all
from game.coach.reasons.lines import End
from game.coach.reasons.nil_dangers import may_be_caught
from game.coach.reasons.nil_leads import as_cover, height, lead_low
from game.coach.reasons.reader import RARELY, SOMETIMES, USUALLY
from game.coach.reasons.reason import Cause
from game.coach.reasons.speaker import Speaker, listed, one
from game.coach.reasons.throwing import is_lowest
from game.coach.reasons.traits import run_of, tricks_from
from game.coach.reasons.trump_leads import can_draw
from game.coach.reasons.usual_follows import FOR_TRICKS
from game.engine import Card, Seat, Suit

FEWER_RUFFS = 0.15  # tricks


def broad_lead(say: Speaker, aim: Aim, card: Card, other: Card) -> str | None:
    """The rule that makes `card` the better lead for an aim, if the forecast bears one out."""
    if aim.cause in (Cause.COVER, Cause.BREAK_NIL) and isinstance(aim.subject, Seat):
        return (_cover if aim.cause is Cause.COVER else _attack)(say, aim.subject, card, other)
    if aim.cause not in FOR_TRICKS:
        return _lose(say, card, other)
    if say.memory.suit[card] is SPADES:
        return _trump(say, card, other)
    return _side_card(say, card, other) or _saves_a_trump(say, card, other)


def _cover(say: Speaker, bidder: Seat, card: Card, other: Card) -> str | None:
    if height(say, card) <= max(as_cover(say, bidder, other), 0.5) or say.is_void(bidder, say.memory.suit[card]):
        return None
    if not say.exceeds(say.takes_trick(bidder, other), say.takes_trick(bidder, card)) or not say.memory.below(card):
        return None
    say.lower(other)
    easier = f"{say.nil(bidder)} can get under it more easily than under {say.the(other)}"
    return f"lead {say.the(card)}: {say.lower(card)}, so {easier}"


def _attack(say: Speaker, bidder: Seat, card: Card, other: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    alike = memory.suit[other] is not suit and memory.above(other) and memory.below(other) <= memory.below(card)
    if (
        say.partner in memory.nils
        or not may_be_caught(say, bidder, card)
        or alike
        or not is_lowest(say, card)
        or height(say, card) > USUALLY
    ):
        return None
    now = say.takes_trick(bidder, card) - say.takes_trick(bidder, other)
    if now < RARELY / 2:
        return None
    if as_cover(say, bidder, card) >= as_cover(say, bidder, other):
        return None
    if memory.suit[other] is suit:
        return lead_low(say, bidder, card, other)
    easy = (
        f"{say.the(other)} is easier to get under, as {say.lower(other) if memory.above(other) else say.higher(other)}"
    )
    if say.is_void(bidder, memory.suit[other]):
        easy = f"{say.void(bidder, memory.suit[other])}, so {say.the(other)} would be no threat"
    return f"lead {say.the(card)} at {say.nil(bidder)}, which may have only higher {suit} to play; {easy}"


def _lose(say: Speaker, card: Card, other: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    seats = (say.seat,) if say.guards_nil else say.rules.seats_of(say.team)
    ours, theirs = (sum(say.takes_trick(seat, each) for seat in seats) for each in (card, other))
    if ours > theirs - 2 * RARELY or say.takes_trick(say.seat, other) < 2 * RARELY:
        return None
    if memory.above(card) and say.ends(card, End.BEATEN) >= SOMETIMES:
        merit = f"{say.still_out(card)} to beat it"
    elif say.ends(card, End.TRUMPED) >= SOMETIMES:
        trumper = say.trumper(suit)
        merit = f"{say.void(trumper, suit)} and may trump it" if trumper else f"{say.out(suit)}, so it may be trumped"
    else:
        return None
    kept = memory.suit[other]
    if memory.above(other) > 2 or (0 < memory.above(card) <= memory.above(other)):
        return None
    fault = f"{'would' if kept is SPADES and not memory.above(other) else 'is likelier to'} win, as {say.higher(other)}"
    return f"lead {say.the(card)} to lose the trick: {merit}. {say.the(other).capitalize()} {fault}"


def _trump(say: Speaker, card: Card, other: Card) -> str | None:
    memory, run = say.memory, run_of(say, card)
    if not say.follower(SPADES) or not say.forecast:
        return None
    top = memory.mine[SPADES][-1]
    if must_win_all(say) and not memory.above(card) and memory.above(other) and not say.tentative:
        return (
            f"lead {say.the(card)}: {say.higher(card)}, while {say.the(other)} could lose a trick that you cannot spare"
        )
    if memory.suit[other] is SPADES:
        if say.tentative or memory.above(top) or memory.above(other) or not memory.above(card):
            return None
        if memory.unseen(SPADES) <= 2 * len(run_of(say, top)):
            return None
        control = f"{say.the(other)} stays in hand to win a later round"
        return f"lead {say.the(card)}: it draws trumps just as well, even if it loses, and {control}"
    if (
        run[1:]
        and memory.above(card) == 1 < memory.below(card)
        and say.wins_later(next(each for each in run if each != card), card) > USUALLY
    ):
        higher = say.rank(say.higher_out(card)[0])
        return (
            f"lead {say.the(card)} before {say.the(other)}: with {say.cards(run)} you can drive out the {higher}, "
            f"and draw trumps as you do"
        )
    suit, rivals = memory.suit[other], [seat for seat in say.rivals_to_play if seat not in memory.nils]
    if say.tentative or say.forecast.ruffs(rivals, other) - say.forecast.ruffs(rivals, card) < FEWER_RUFFS:
        return None
    if (
        not can_draw(say, card)
        or not (trumper := say.trumper(suit))
        or say.wins_later(memory.mine[suit][-1], card) < SOMETIMES
    ):
        return None
    ruffs = f"{say.void(trumper, suit)}, so draw trumps before you lead that suit"
    return f"lead {say.the(card)} rather than {say.the(other)}: {ruffs}"


def _side_card(say: Speaker, card: Card, other: Card) -> str | None:
    memory, suit, run = say.memory, say.memory.suit[card], run_of(say, card)
    if suit is memory.suit[other]:
        return None
    lead = f"lead {say.the(card)} rather than {say.the(other)}"
    sooner = say.ruffs_later(suit, card) - say.ruffs_later(suit, other)
    if (
        say.length(suit) == 1 < say.length(memory.suit[other])
        and say.length(SPADES)
        and sooner >= RARELY
        and memory.tricks_left > 4
    ):
        return f"{lead}: it is your only {one(suit)}, so you may get to trump a later round"
    if must_win_all(say) and memory.above(card):
        return None
    if say.trumper(suit):
        return None
    if not memory.above(card) < 1 <= memory.above(other):
        if run[1:] and 0 < memory.above(card) <= 2 < memory.unseen(suit) - 2 and not run_of(say, other)[1:]:
            higher = listed(map(say.rank, say.higher_out(card)))
            helps = tricks_from(say, card, card) >= max(RARELY, tricks_from(say, card, other))
            return f"{lead}: you hold {say.cards(run)}, so it starts to drive out the {higher}" if helps else None
        return None
    if say.is_running_out(suit) or tricks_from(say, card, card) < tricks_from(say, card, other):
        return None
    return f"{lead}: {say.higher(card)}, so it wins unless it is trumped, and kept it may never get its turn"


def _saves_a_trump(say: Speaker, card: Card, other: Card) -> str | None:
    """Why to lead a side card, where the other is a trump that takes more by ruffing."""
    memory, trumps = say.memory, say.memory.mine[SPADES]
    if other not in trumps or not memory.above(other) or not say.follower(SPADES) or not say.gains_tricks:
        return None
    voids = [suit for suit in Suit if not say.length(suit) and say.ruffs_later(suit, card) >= 2 * RARELY]
    ruffs = sum(say.ruffs_later(suit, card) - say.ruffs_later(suit, other) for suit in voids)
    if ruffs < SOMETIMES or not memory.above(trumps[-1]) or (memory.above(card) and not is_lowest(say, card)):
        return None
    kept = f"keep {say.the(other)} to ruff {listed(voids, 'or')}"
    return f"lead {say.the(card)} and {kept}: a trump that you lead may be beaten, as {say.still_out(other)}"
