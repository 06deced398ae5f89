"""Why the partner followed with a card, from the cards on the table alone."""

from __future__ import annotations

from game.bots.standard.aims import bags_cost, boston_at_stake
from game.bots.standard.memory import SPADES
from game.coach.reasons.partner_turn import PartnerTurn, Told
from game.coach.reasons.reason import Cause, Claim
from game.coach.reasons.speaker import one
from game.engine import Play


def why_followed(turn: PartnerTurn, best: Play) -> Told:
    """The likely reason for a card, when `best` was winning the trick."""
    led = turn.memory.led
    helpless = turn.suit not in (led, SPADES) and (led is SPADES or turn.shown_out(turn.say.seat, SPADES))
    if helpless and turn.say.seat not in turn.memory.nils:
        return Cause.RULES, f"{turn.name} had no {led}{' or spades' * (led is not SPADES)}, so could only throw a card"
    if not turn.say.beats(turn.card):
        return _duck_for_a_nil(turn, best) or (_under_the_viewer if best.seat is turn.viewer else _duck)(turn, best)
    return _rise_for_a_nil(turn, best) or (_overtake if best.seat is turn.viewer else _rise)(turn, best)


def _no_choice(turn: PartnerTurn) -> str:
    """What would have left the partner no way to lose the trick."""
    return f"no lower {one(turn.suit)}" if turn.suit is turn.memory.led else "only trumps left"


def _rise_for_a_nil(turn: PartnerTurn, best: Play) -> Told | None:
    say, memory, name, viewer = turn.say, turn.memory, turn.name, turn.viewer
    if say.seat in memory.nils and turn.suit is memory.led and not memory.below(best.card):
        return Cause.NIL, f"no {one(turn.suit)} was left under {turn.winning()}, so {name} could not duck it"
    if say.seat in memory.nils:
        return Cause.NIL, f"{name} was on nil, so probably had nothing under {turn.winning()}"
    if best.seat in turn.rival_nils:
        first = f", or put the {say.need(say.team)} that your side needed first" * turn.needs_tricks * bool(memory.need)
        return (
            Cause.UNCLEAR,
            f"beating {turn.winning()} helped {turn.nil(best.seat)}, so {name} had {_no_choice(turn)}{first}",
        )
    if viewer not in memory.nils:
        return None
    if best.seat is viewer:
        return Cause.COVER, f"{name} beat {turn.winning()}, which could have broken {turn.nil(viewer)}"
    exposed = memory.suit[best.card] is memory.led and memory.above(best.card) > 0
    if viewer in memory.to_play and exposed and not turn.shown_out(viewer, memory.led or SPADES):
        say.note(Claim.TO_PLAY, viewer)
        return Cause.COVER, f"{name} went over {turn.winning()}, which gave {turn.nil(viewer)} more room to duck"
    return None


def _overtake(turn: PartnerTurn, best: Play) -> Told:
    say, memory, name, yours, last = turn.say, turn.memory, turn.name, turn.winning(), turn.memory.left
    if not memory.counts(turn.viewer):
        say.note(Claim.UNCOUNTED, turn.viewer)
        return Cause.CONTRACT, f"{name} beat {yours}, as your tricks did not count toward the contract"
    led, ruffed = memory.led or SPADES, turn.suit is not memory.suit[best.card]
    may_follow = memory.suit[best.card] is led and not turn.shown_out(last, led)
    may_trump = (
        turn.suit is SPADES and not turn.shown_out(last, SPADES) and (led is SPADES or turn.shown_out(last, led))
    )
    stronger = ruffed or memory.above(best.card) > turn.above
    threat = (may_follow and memory.above(best.card) > 0) or may_trump
    if memory.to_play and last not in memory.nils and threat and stronger and not turn.avoids_bags:
        say.note(Claim.LAST, last)
        harder = f"{name}’s {say.rank(turn.card)} made that harder"
        return Cause.CONTRACT, f"{say.who(last)} played last and might have beaten {yours}: {harder}"
    safe = not memory.to_play or not memory.above(best.card)
    spare = memory.need <= 1 or (ruffed and memory.tricks_left - memory.need >= 2)
    if safe and say.view.bids and bags_cost(memory, say.seat) and spare and not turn.could_set:
        shed = "a high card" if turn.suit is led else "a trump"
        forced = f", or else had {_no_choice(turn)}"
        return Cause.BAGS, f"{yours} was winning anyway, so {name} shed {shed} that could have won a bag later{forced}"
    return Cause.UNCLEAR, f"{name} had little to gain by going over {yours}, so probably had {_no_choice(turn)}"


def _rise(turn: PartnerTurn, _best: Play) -> Told:
    say, memory, name, theirs = turn.say, turn.memory, turn.name, turn.winning()
    if boston_at_stake(memory):
        say.rule("boston_wins")
        return Cause.GAME, f"{name} beat {theirs}, as a side that takes all 13 tricks wins the game"
    if not memory.to_play and say.need(memory.rival) == memory.tricks_left:
        return Cause.SET, f"{name} took a trick that {say.side(memory.rival)} could not spare, which set them"
    if not (wanted := turn.wanted()):
        no_need = "your contract was made" if turn.avoids_bags else "your side had little use for this trick"
        return Cause.BAGS, f"{no_need}, so {name} probably had {_no_choice(turn)}, or was getting rid of a winner"
    if turn.suit is not memory.led:
        return Cause.CONTRACT, f"{name} had no {memory.led}, and trumped {theirs}{wanted}"
    if not memory.to_play:
        return Cause.CONTRACT, f"{name} played last, and took {theirs}{wanted}"
    if not turn.above:
        return Cause.CONTRACT, f"{name} played the highest {one(turn.suit)} left{wanted}"
    if memory.left in memory.nils:
        return Cause.CONTRACT, f"{name} beat {theirs}{wanted}, and {turn.nil(memory.left)} would not want to overtake"
    if len(memory.to_play) == 1:
        return Cause.CONTRACT, f"{name} beat {theirs} in third seat, so that {say.who(memory.left)} had to go higher"
    say.note(Claim.LAST, turn.viewer)
    return (
        Cause.UNCLEAR,
        f"{name} went over {theirs} in second seat, as a try for the trick or for having nothing lower",
    )


def _duck_for_a_nil(turn: PartnerTurn, best: Play) -> Told | None:
    say, memory, name, viewer = turn.say, turn.memory, turn.name, turn.viewer
    if say.seat in memory.nils:
        nil = turn.nil(say.seat)
        if turn.suit is not memory.led and turn.below <= 2:
            return (
                Cause.NIL,
                f"{name} had no {memory.led}, and kept {nil} by throwing a card that could not win the trick",
            )
        if turn.suit is not memory.led:
            return Cause.NIL, f"{name} had no {memory.led}, and shed {turn.the} before it could break {nil}"
        return (
            Cause.NIL,
            f"{turn.winning()} kept {nil} safe, so {name} could shed the highest {one(turn.suit)} that lost",
        )
    if best.seat is viewer and viewer in memory.nils:
        return Cause.COVER, f"{name} did not cover {turn.winning()}, so probably had nothing that could"
    if best.seat in memory.nils:
        return Cause.BREAK_NIL, f"{name} left {turn.winning()} winning: if it held, that broke {turn.nil(best.seat)}"
    if viewer in memory.nils and viewer not in memory.to_play:
        return Cause.COVER, f"{turn.nil(viewer)} was safe on this trick, so {name} had no need to cover it"
    if viewer in memory.nils:
        if turn.shown_out(viewer, memory.led or SPADES):
            return Cause.COVER, f"you had no {memory.led}, so {turn.nil(viewer)} needed no cover on this trick"
        if memory.suit[best.card] is not memory.led or memory.above(best.card) <= 1:
            return (
                Cause.COVER,
                f"{turn.winning()} was cover enough for {turn.nil(viewer)}, so {name} spent no more on it",
            )
        return (
            Cause.COVER,
            f"{name} left {turn.winning()} as the cover for {turn.nil(viewer)}, having nothing higher or saving it",
        )
    return None


def _under_the_viewer(turn: PartnerTurn, best: Play) -> Told:
    name, yours, memory = turn.name, turn.winning(), turn.memory
    if turn.suit is not memory.led and turn.suit is not SPADES:
        return Cause.CONTRACT, f"{yours} was winning, so {name}, with no {memory.led}, threw a card and left it to you"
    if memory.to_play and memory.above(best.card) > 1:
        return Cause.UNCLEAR, f"{yours} was winning so far, and {name} either could not improve on it or chose not to"
    return Cause.CONTRACT, f"{yours} was already winning, so {name} had only to follow under it"


def _duck(turn: PartnerTurn, best: Play) -> Told:
    say, memory, name, theirs, led = turn.say, turn.memory, turn.name, turn.winning(), turn.memory.led or SPADES
    hopeless = turn.suit is led and (memory.suit[best.card] is not led or not memory.above(best.card))
    if turn.avoids_bags and not hopeless:
        return Cause.BAGS, f"your contract was made, so {name} had no reason to try for this trick"
    if turn.suit is not led and memory.suit[best.card] is SPADES and not memory.above(best.card):
        say.note(Claim.UNPLAYED_ABOVE, best.card, 0)
        return Cause.RULES, f"{name} had no {led}, and no trump could beat {theirs}"
    if turn.suit is not led:
        return Cause.UNCLEAR, f"{name} had no {led}, and either had no trump to beat {theirs} or was saving it"
    if hopeless:
        say.note(Claim.UNPLAYED_ABOVE, best.card, memory.above(best.card))
        return Cause.CONTRACT, f"no {one(led)} could beat {theirs}, so {name} just followed suit"
    if bidder := next(
        (seat for seat in turn.rival_nils if seat in memory.to_play and not say.is_void(seat, led)), None
    ):
        return Cause.BREAK_NIL, f"{name} stayed under {theirs}, which left {turn.nil(bidder)} no more room to duck"
    if turn.viewer in memory.to_play:
        say.note(Claim.LAST, turn.viewer)
        return Cause.CONTRACT, f"{name} either had nothing over {theirs}, or left the trick to you, as you played last"
    if turn.needs_tricks and memory.need > 1:
        return Cause.CONTRACT, f"your side wanted this trick, so {name} probably had no {one(led)} above {theirs}"
    return Cause.UNCLEAR, f"{name} either could not beat {theirs}, or did not want the trick"
