"""The `expert` level: it searches over the hidden cards for the best chance of winning the game."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from time import perf_counter

from game.bots.bot import never, partner_bid, seat_on_turn
from game.bots.expert.calibration import calibrated, kind_of, seat_terms
from game.bots.expert.evaluation import Evaluator
from game.bots.expert.options.bidding import bid_options, likely_bids
from game.bots.expert.options.decision import options_for, seeded_layouts
from game.bots.expert.search import Budget, best_option, search, shortfall
from game.bots.standard.bot import StandardBot
from game.bots.sure_tricks import sure_tricks
from game.engine import NIL, Action, Bid, Phase, Seat, View
from game.engine.bidding import contract

CARD_SECONDS, BID_SECONDS = 0.3, 0.1
LONGEST_SECONDS = 1.5  # that a slow or busy device may think, to reach the fewest playouts
# The conventional action stands unless another beats it by this many standard errors, plus hundredths of a point.
MARGIN_ERRORS, MARGIN_WORTH = 0.5, 60
SOLO_MARGIN = 0.3  # the share of that margin which holds in solo, where the stakes are smaller
FEWEST_LAYOUTS = 8  # layouts, below which rules of thumb are the better guide


def budget_for(view: View, playouts: int | None, seconds: float | None, cancelled: Callable[[], bool]) -> Budget:
    """A search's budget, starting now. With neither limit given, it is the usual time for a bid or a card."""
    if playouts is None and seconds is None:
        seconds = BID_SECONDS if view.phase is Phase.BIDDING else CARD_SECONDS
    if seconds is None:
        return Budget(playouts, None, cancelled)
    return Budget(playouts, perf_counter() + seconds, cancelled, max(LONGEST_SECONDS - seconds, 0))


class ExpertBot:
    """A bot that searches, and overrules `StandardBot` when it finds a clearly better action.

    It thinks for a count of `playouts` a decision, which a seed makes repeatable, or else for `seconds`.
    """

    def __init__(self, seed: int | None = None, playouts: int | None = None, seconds: float | None = None) -> None:
        self.seed, self.playouts, self.seconds = seed, playouts, seconds

    def act(self, view: View, cancelled: Callable[[], bool] = never) -> Action:
        """The action for the seat on turn."""
        conventional = StandardBot().act(view)
        if len(view.legal_cards) == 1:
            return conventional
        options = options_for(view, Evaluator(view), [conventional])
        if len(options) == 1 or cancelled():
            return conventional
        # The clock starts here, or a process's first decision would spend all its time loading tables.
        search(options, seeded_layouts(view, self.seed), budget_for(view, self.playouts, self.seconds, cancelled))
        best = best_option(options)
        usual = next(option for option in options if conventional in option.actions)
        behind, error = shortfall(usual, best)
        share = 0 if best.exact else SOLO_MARGIN if view.rules.solo else 1
        margin = (MARGIN_ERRORS * error + MARGIN_WORTH) * share
        if len(usual.results) < FEWEST_LAYOUTS or (usual.active and behind <= margin):
            return conventional
        return best.actions[0]


def bid_chances(
    view: View,
    seed: int | None = None,
    playouts: int | None = None,
    seconds: float | None = None,
    cancelled: Callable[[], bool] = never,
    *,
    levels: Mapping[Seat, str] | None = None,
) -> Mapping[Bid, float]:
    """The chance of making each bid: of the side's contract for a number, and of taking no trick for nil.

    It covers the legal numbers near the hand's worth, and is empty unless the seat is to bid and has seen its cards.
    `levels` has the level of each other seat that is a bot. Any seat left out is taken to play like `standard`.
    """
    terms = seat_terms(view, seat_on_turn(view), levels or {})
    shares = playout_shares(view, seed, playouts, seconds, cancelled)
    return {bid: calibrated(share, kind_of(view, bid), terms) for bid, share in shares.items()}


def playout_shares(
    view: View,
    seed: int | None = None,
    playouts: int | None = None,
    seconds: float | None = None,
    cancelled: Callable[[], bool] = never,
) -> Mapping[Bid, float]:
    """The share of playouts that make each bid of `bid_chances`. It is 0 or 1 only where the top trumps prove it."""
    seat = seat_on_turn(view)
    if view.phase is not Phase.BIDDING or view.hand is None:
        return {}
    rules, near = view.rules, likely_bids(view, 2, 3)
    bids = [bid for bid in view.legal_bids if bid in near]
    options = bid_options(view, Evaluator(view), bids)
    search(options, seeded_layouts(view, seed), budget_for(view, playouts, seconds, cancelled), prune=False)
    made = ((sum(result.made for result in option.results) + 0.5) / (len(option.results) + 1) for option in options)
    shares = dict(zip(bids, made, strict=True))
    # A team can always play for a larger contract than it bid, so a smaller one is never the harder.
    numbers = {bid: share for bid, share in shares.items() if isinstance(bid, int)}
    shares |= {bid: max(numbers[other] for other in numbers if other >= bid) for bid in numbers}
    if NIL in shares and sure_tricks(rules, view.hand, rules.nil_pass):
        shares[NIL] = 0
    partner = partner_bid(view, seat)
    if rules.solo or isinstance(partner, int):
        sure = sure_tricks(rules, view.hand)
        shares |= {bid: 1 for bid in numbers if (contract(rules, partner, bid) or 0) <= sure}
    return shares
