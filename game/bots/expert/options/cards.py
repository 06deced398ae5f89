"""The options when it is a card that must be chosen."""

from __future__ import annotations

from game.bots.card_sets import TRUMPS, bit_of, card_codes, cards_below, suit_masks, suit_of, without
from game.bots.expert.evaluation import Evaluator, ResultCache
from game.bots.expert.network import estimates
from game.bots.expert.options.endings import SOLVED_TRICKS, ending_options
from game.bots.expert.playout import play_out
from game.bots.expert.positions import all_plays, bids_of, position_of, share_of
from game.bots.expert.search import Option, Trial
from game.engine.actions import PlayCard
from game.engine.bidding import is_nil
from game.engine.cards import Card
from game.engine.scoring import nil_stake
from game.engine.seats import SEATS
from game.engine.trick import TRICKS_IN_A_HAND, winning_play
from game.engine.view import View

ESTIMATE_WEIGHT = 150  # the layouts that the network is worth at the first trick


def equal_cards(view: View) -> list[list[Card]]:
    """The legal cards, in runs that no card that could still win a trick divides: low before high, and trumps last."""
    codes = card_codes(view.rules.deck)
    deck = suit_masks(codes.values())
    winning = winning_play(view.rules, view.plays) if view.plays else None
    gone = suit_masks(codes[play.card] for play in all_plays(view) if play != winning)
    held = suit_masks(codes[card] for card in view.legal_cards)
    runs: dict[tuple[int, int], list[Card]] = {}
    for card in sorted(view.legal_cards, key=lambda card: (suit_of(codes[card]) == TRUMPS, codes[card])):
        suit, bit = suit_of(codes[card]), bit_of(codes[card])
        dividers = without(deck[suit], gone[suit] | held[suit])
        runs.setdefault((suit, cards_below(dividers, bit)), []).append(card)
    return list(runs.values())


def _shares(view: View) -> list[int]:
    """Each seat's own part of its contract, or a nil's stake as a negative number."""
    return [
        -max(nil_stake(view.rules, view.bids[seat]), 1) if is_nil(view.bids[seat]) else share_of(view, seat)
        for seat in SEATS
    ]


def card_options(view: View, evaluator: Evaluator) -> list[Option]:
    """An option for each run of equal legal cards, with the network's estimate of it where that applies."""
    if TRICKS_IN_A_HAND - len(view.tricks) <= SOLVED_TRICKS:
        return ending_options(view, evaluator, equal_cards(view))
    codes, position = card_codes(view.rules.deck), position_of(view, evaluator.ignore_bags)
    results = ResultCache(evaluator, bids_of(view))

    def trial(card: int) -> Trial:
        return lambda layout: results[play_out(position, layout, card)]

    runs = equal_cards(view)
    cards = [codes[run[0]] for run in runs]
    seat = SEATS[evaluator.seat]
    options = [
        Option([PlayCard(seat, each) for each in run], trial(card)) for run, card in zip(runs, cards, strict=True)
    ]
    if not evaluator.network_applies:
        return options
    mine = suit_masks(codes[card] for card in view.hand or ())
    seen = {*(view.hand or ()), *(play.card for play in all_plays(view))}
    others = suit_masks(code for card, code in codes.items() if card not in seen)
    guesses = estimates(position, mine, others, _shares(view), cards)
    # Late in a hand the layouts are few and tell much, and the network misses what counting them out shows.
    estimate_weight = ESTIMATE_WEIGHT * position.left**3 / TRICKS_IN_A_HAND**3 / evaluator.network_discount
    for option, guess in zip(options, guesses, strict=True):
        option.estimate, option.estimate_weight = guess, estimate_weight
    return options
