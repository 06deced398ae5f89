"""The reason for a card. An empty `legal_cards` means that the rest of the hand is not known."""

from __future__ import annotations

from typing import NamedTuple

from game.bots.standard.aims import boston_at_stake
from game.bots.standard.memory import SPADES, CardMemory
from game.bots.standard.tactics import winners
from game.engine import Card, Play
from game.engine.trick import TRICKS_IN_A_HAND


class Reason(NamedTuple):
    """One reason for a card in two wordings: as advice to its player, and as told afterwards to the partner."""

    to_player: str
    about_partner: str
    from_partner: str = ""  # `to_player` as the partner would say it, where that differs


def card_reason(memory: CardMemory, card: Card) -> Reason:
    """Why the seat might play this card."""
    if memory.tricks_left == 1:
        return Reason("Your last card", "It was your partner's last card")
    if memory.best is None and memory.tricks_left == TRICKS_IN_A_HAND and card == memory.rules.opening_card:
        return Reason("The lowest club must be led first", "Your partner had to lead the lowest club")
    if boston := _boston(memory, card):
        reason = boston
    elif memory.best is None:
        reason = _nil_lead(memory, card) or _lead(memory, card)
    elif memory.beats(card, memory.best.card):
        reason = _nil_rise(memory, card, memory.best) or _rise(memory, card, memory.best)
    else:
        reason = _nil_duck(memory, memory.best) or _duck(memory, card, memory.best)
    if memory.view.legal_cards == (card,):
        return reason._replace(to_player="The only card you may play", from_partner="")
    return reason


def _boston(memory: CardMemory, card: Card) -> Reason | None:
    """The reason for taking a trick from an opponent, late in a hand whose tricks have all gone to one side."""
    best = memory.best
    if not best or best.seat is memory.partner or not memory.beats(card, best.card) or not boston_at_stake(memory):
        return None
    sweeping = memory.rules.team(memory.view.tricks[0].winner)
    if sweeping is memory.team:
        return Reason("Taking all 13 tricks wins the game", "Your partner played for all 13 tricks")
    if sweeping is memory.rules.team(best.seat):
        return Reason("Win a trick: a side that takes all 13 wins the game", "Your partner played to stop a Boston")
    return None


def _is_high(memory: CardMemory, card: Card) -> bool:
    return 2 * memory.above(card) < memory.below(card)


def _is_low(memory: CardMemory, card: Card) -> bool:
    return memory.below(card) < memory.above(card)


def _avoids_bags(memory: CardMemory) -> bool:
    rules = memory.rules
    has_contract = memory.contracts[rules.team(memory.seat)] is not None
    return has_contract and memory.need <= 0 and (bool(rules.bag_limit and rules.bag_penalty) or rules.bag_points < 0)


def _needed(memory: CardMemory) -> str | None:
    if not (0 < memory.need <= memory.tricks_left and memory.counts(memory.seat)):
        return None
    return f"{memory.need} more trick{'s' if memory.need > 1 else ''}"


def _nil_lead(memory: CardMemory, card: Card) -> Reason | None:
    suit = memory.suit[card]
    if memory.seat in memory.nils:
        low = Reason("Lead low to keep your nil", "Your partner led low to keep their nil")
        return low if _is_low(memory, card) else None
    if memory.partner in memory.nils:
        if (memory.partner, suit) in memory.voids:
            return Reason(
                f"Your partner, on nil, has no {suit}",
                f"You were on nil, and had no {suit}",
                f"I am on nil, and have no {suit}",
            )
        high = Reason("Lead high to cover the nil", "Your partner led high to cover your nil")
        return high if _is_high(memory, card) else None
    for bidder in memory.nils:
        if _is_low(memory, card) and (bidder, suit) not in memory.voids:
            name = bidder.title()
            return Reason(f"Lead low to test {name}'s nil", f"Your partner led low to test {name}'s nil")
    return None


def _lead(memory: CardMemory, card: Card) -> Reason:
    suit = memory.suit[card]
    one = suit[:-1]
    if not memory.above(card):
        return Reason(f"Nobody else has a higher {one}", f"Your partner led the highest {one} left")
    if _avoids_bags(memory) and _is_low(memory, card):
        return Reason("Your contract is made, so lead low", "Your contract was made, so your partner led low")
    if suit is SPADES:
        return Reason("A spade lead draws trumps", "Your partner led a spade, which draws trumps")
    if (memory.partner, suit) in memory.voids:
        return Reason(f"Your partner has no {suit}", f"Your partner knew that you had no {suit}", f"I have no {suit}")
    if memory.above(card) == 1:
        return Reason(f"Only one higher {one} is still out", f"Only one higher {one} was still to be played")
    mine, plain = memory.mine[suit], f"Your partner led a {'low ' * _is_low(memory, card)}{one}"
    if len(mine) == 1 and memory.mine[SPADES]:
        return Reason(f"Your last {one}: after it you can trump {suit}", plain)
    if card != mine[-1]:
        return Reason(f"Lead a lower {one} and keep your {mine[-1].rank_name}", plain)
    return Reason(f"No {one} of yours is a sure winner, so lead your best", plain)


def _nil_rise(memory: CardMemory, card: Card, best: Play) -> Reason | None:
    if memory.seat in memory.nils:
        legal, rank = list(memory.view.legal_cards), best.card.rank_name
        forced = Reason(f"You have nothing under the {rank}", f"Your partner beat the {rank}")
        return forced if legal and winners(memory, legal) == legal else None
    if memory.partner not in memory.nils:
        return None
    if best.seat is memory.partner:
        rank = best.card.rank_name
        return Reason(
            f"Cover the nil: beat your partner's {rank}",
            f"Your partner beat your {rank} to cover your nil",
            f"Cover the nil: beat my {rank}",
        )
    if memory.partner in memory.to_play and (memory.suit[card] is not memory.led or _is_high(memory, card)):
        return Reason(
            "Cover the nil: your partner is still to play",
            "Your partner rose to cover your nil",
            "Cover the nil: I am still to play",
        )
    return None


def _rise(memory: CardMemory, card: Card, best: Play) -> Reason:
    last, needed = not memory.to_play, _needed(memory)
    higher = sorted(winners(memory, list(memory.view.legal_cards)), key=memory.cost)
    ruff, one = memory.suit[card] is not memory.led, memory.suit[card][:-1]
    if last and best.seat is memory.partner:
        return Reason("The trick is your team's either way, and you get the lead", "Your partner took over the lead")
    if (last or ruff) and not memory.view.bids:
        return Reason("With no bids, every trick scores 10", "With no bids, every trick scored 10")
    if last and memory.their_need == memory.tricks_left and memory.rules.team(best.seat) is memory.rival:
        rival = "the opponents" if memory.partner else best.seat.title()
        return Reason(f"Winning this trick sets {rival}", f"Winning this trick set {rival}")
    if last and needed and memory.need == 1:
        return Reason("This trick makes your contract", "This trick made your contract")
    if ruff and needed:
        return Reason(f"Trump it: you need {needed}", f"Your partner trumped, as you needed {needed}")
    if last:
        cheapest = "The cheapest card that wins the trick" if higher[:1] == [card] else "This card wins the trick"
        return Reason(cheapest, "Your partner won the trick" + (f", as you needed {needed}" if needed else ""))
    if not memory.above(card):
        return Reason(f"Nobody else has a higher {one}", f"Your partner played the highest {one} left")
    if len(memory.to_play) == 1 and not ruff and _is_high(memory, card):
        return Reason("Third hand plays high", "Your partner played high in third seat")
    rank = best.card.rank_name
    return Reason(f"It beats the {rank}, for now", f"Your partner beat the {rank}")


def _nil_duck(memory: CardMemory, best: Play) -> Reason | None:
    rank, name = best.card.rank_name, best.seat.title()
    if memory.seat in memory.nils:
        return Reason(f"Stay under the {rank} to keep your nil", f"Your partner stayed under the {rank}, on nil")
    if best.seat is memory.partner:
        return None
    if best.seat in memory.nils:
        return Reason(
            f"Leave {name}, on nil, winning the trick", f"Your partner left {name}, on nil, winning the trick"
        )
    if memory.partner in memory.nils and memory.partner not in memory.to_play:
        return Reason(
            "Your partner's nil is safe on this trick",
            "Your nil was already safe on this trick",
            "My nil is safe on this trick",
        )
    return None


def _duck(memory: CardMemory, card: Card, best: Play) -> Reason:
    rank, legal = best.card.rank_name, list(memory.view.legal_cards)
    if best.seat is memory.partner and memory.partner not in memory.nils:
        return Reason(
            f"Your partner's {rank} is already winning",
            f"Your {rank} was already winning",
            f"My {rank} is already winning",
        )
    if memory.suit[card] is memory.led:
        plain = f"Your partner followed suit under the {rank}"
    else:
        plain = f"Your partner had no {memory.led}, and let the {card.name} go"
    if legal and not winners(memory, legal):
        return Reason(f"You cannot beat the {rank}", plain)
    if _avoids_bags(memory):
        return Reason(
            "Your contract is made, so avoid a bag", "Your contract was made, and another trick would be a bag"
        )
    if memory.partner in memory.to_play:
        return Reason(
            "Play low: your partner plays last",
            "Your partner played low, with you to play last",
            "Play low: I play last",
        )
    return Reason("Let this one go, and keep what could beat it", plain)
