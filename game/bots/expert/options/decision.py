"""The options and the layouts for whatever decision a view asks of its seat."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random

from game.bots.expert.evaluation import Evaluator
from game.bots.expert.layouts import layouts
from game.bots.expert.options.bidding import bid_options, blind_options, sensible_bids
from game.bots.expert.options.cards import card_options
from game.bots.expert.options.passing import pass_options
from game.bots.expert.positions import all_plays
from game.bots.expert.search import Option
from game.engine.actions import Action
from game.engine.state import Phase
from game.engine.view import View


def options_for(view: View, evaluator: Evaluator, including: Sequence[Action]) -> list[Option]:
    """The options to search: every card, or the likelier bids or passes together with those in `including`."""
    if view.phase is Phase.PLAYING:
        return card_options(view, evaluator)
    if view.phase is Phase.EXCHANGE:
        return pass_options(view, evaluator, including)
    if view.hand is None:
        return blind_options(view, evaluator)
    return bid_options(view, evaluator, sensible_bids(view, evaluator), including)


def seeded_layouts(view: View, seed: int | None) -> Iterator[list[int]]:
    """Layouts that depend on the seed and the view alone."""
    moment = f"{seed} {view.hand_number} {view.seat} {view.phase} {len(all_plays(view))}"
    return layouts(view, Random(None if seed is None else moment))
