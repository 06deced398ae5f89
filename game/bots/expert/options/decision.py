"""Whatever a view asks of its seat, as options to race."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random

from game.bots.search.bidding import bid_options, blind_options, sensible_bids
from game.bots.search.cards import card_options
from game.bots.search.layouts import layouts
from game.bots.search.masks import all_plays
from game.bots.search.outlook import Outlook
from game.bots.search.passing import pass_options
from game.bots.search.race import Option
from game.engine.actions import Action
from game.engine.state import Phase
from game.engine.view import View


def options_for(view: View, outlook: Outlook, including: Sequence[Action]) -> list[Option]:
    """Every card, or the likelier bids or passes together with those in `including`."""
    if view.phase is Phase.PLAYING:
        return card_options(view, outlook)
    if view.phase is Phase.EXCHANGE:
        return pass_options(view, outlook, including)
    if view.hand is None:
        return blind_options(view, outlook)
    return bid_options(view, outlook, sensible_bids(view, outlook), including)


def seeded_layouts(view: View, seed: int | None) -> Iterator[list[int]]:
    """Layouts that depend on the seed and the view alone."""
    moment = f"{seed} {view.hand_number} {view.seat} {view.phase} {len(all_plays(view))}"
    return layouts(view, Random(None if seed is None else moment))
