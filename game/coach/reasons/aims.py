"""What a card is played for: which causes to try."""

from __future__ import annotations

from typing import NamedTuple

from game.bots.standard.aims import bags_cost, boston_at_stake
from game.coach.reasons.reason import Cause, Contrast, Difference
from game.coach.reasons.speaker import Speaker
from game.engine import Card, Seat, Side
from game.engine.scoring import contract_worth

SMALL_SHARE = 0.3  # of the largest difference, below which another is not the cause
SAFE = 0.97  # the chance of a contract that needs no care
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
    if boston_at_stake(memory) and tricks_gained(contrast) >= 0:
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
    found = [aim for aim in found if _has_tactics(say, aim, contrast)] + usual
    if memory.best or guarding:
        return found
    if contrast.close:  # the parts of so small a gap are mostly noise, so the position's own aims still count
        found += [aim._replace(found=contrast.of(*aim[:2])) for aim in _trick_aims(say, contrast)]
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


def _found_aims(contrast: Contrast) -> list[Aim]:
    """The causes that make up most of the gap. One side's loss is the other's gain, so the seat's own comes first."""
    clear = [d for d in contrast.differences if d.clear and d.cause is not Cause.GAME]
    large = [Aim(d.cause, d.subject, d) for d in clear if d.points >= SMALL_SHARE * clear[0].points]
    own = {Cause.FEED_BAGS: Cause.BAGS, Cause.SET: Cause.CONTRACT}.get(large[0].cause) if large else None
    return sorted(large, key=lambda aim: aim.cause is not own)


def _has_tactics(say: Speaker, aim: Aim, contrast: Contrast) -> bool:
    """Whether the usual tactics for a cause that the search found would tell the true story."""
    if aim.cause is Cause.SET and not say.partner:
        # In solo the trick may as well go to a third player, so it must be the seat that gains it.
        best = say.memory.best
        return tricks_gained(contrast) > 0.05 or (best is not None and best.seat is aim.subject and say.takes_it)
    if aim.cause is Cause.FEED_BAGS and (say.need(aim.subject) or is_at_work(say)):
        return False
    if aim.cause not in (Cause.BAGS, Cause.FEED_BAGS):
        return True
    made, memory = contrast.of(Cause.CONTRACT), say.memory
    # Bags can matter with tricks still to find: if they are few, and there is time to find them.
    plain = memory.need <= 2 if say.both_win else memory.need <= min(3, memory.tricks_left - 2)
    safe = made is not None and min(made.chosen, made.other) >= SAFE
    plain = plain and (say.both_win or say.partner not in memory.nils)
    return _can_spare_tricks(say) or (plain and safe and contrast.clear)


def _can_spare_tricks(say: Speaker) -> bool:
    """Whether the player can see that the contract is settled. The search's word for it is not enough."""
    memory = say.memory
    if say.partner in memory.nils and not (memory.best and say.partner not in memory.to_play and say.both_win):
        return False  # the high cards are cover, and a card that is meant to lose may be beaten by the nil
    return not is_at_work(say)


def is_at_work(say: Speaker) -> bool:
    """Whether the contract needs more than the seat's sure trumps, and can still be made."""
    memory = say.memory
    return memory.sure_trumps() < memory.need <= memory.tricks_left and memory.counts(say.seat)


def _is_open(found: Difference) -> bool:
    """Whether the thing measured can still go either way."""
    return found.cause not in (Cause.COVER, Cause.BREAK_NIL) or 0.01 < found.other < 0.99


def _nil_cause(say: Speaker, bidder: Seat) -> Cause:
    return Cause.NIL if bidder is say.seat else Cause.COVER if bidder is say.partner else Cause.BREAK_NIL


def tricks_gained(contrast: Contrast) -> float:
    """How many more tricks the side takes, on average, after the chosen card."""
    tricks = contrast.of(Cause.TRICKS)
    return tricks.chosen - tricks.other if tricks else 0


def _would_end_the_game(say: Speaker, side: Side) -> bool:
    """Whether a side reaches the target by making its contract."""
    return say.view.scores[side] + contract_worth(say.rules, say.memory.contracts[side] or 0) >= say.rules.target


def _trick_aims(say: Speaker, contrast: Contrast) -> list[Aim]:
    """What the position itself says of wanting tricks."""
    memory, team, rival, left = say.memory, say.team, say.memory.rival, say.memory.tricks_left
    if not say.view.bids:
        return [Aim(Cause.TRICKS, team)]
    beaten, costly = contrast.of(Cause.SET, rival), bags_cost(memory, say.seat)
    made = contrast.of(Cause.CONTRACT)
    ours = is_at_work(say) and made is not None and made.chosen > 0
    setting = beaten.chosen if beaten and say.partner and 0 < memory.their_need <= left and beaten.chosen < 1 else 0
    # Bags are nothing beside any chance to stop the contract that would end the game.
    unwanted = _can_spare_tricks(say) and setting <= (0 if _would_end_the_game(say, rival) else 2 * SETTABLE)
    causes = (
        (Cause.CONTRACT, team, ours),
        (Cause.SET, rival, setting > SETTABLE),
        (Cause.TRICKS, team, not costly),
    )
    found = [Aim(cause, subject) for cause, subject, is_open in causes if is_open][:1]
    if unwanted and memory.need > left and memory.counts(say.seat):
        found += [Aim(Cause.FEED_BAGS, rival)] * (memory.their_need <= 0 and bags_cost(memory, memory.left))
    elif unwanted and costly:
        found.append(Aim(Cause.BAGS, team))
    return found[::-1] if tricks_gained(contrast) < 0 else found
