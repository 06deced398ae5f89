"""The `expert` bot: it samples the hidden cards, plays each choice out, and values the results.

Importing this package loads the learned weights, so whatever must start quickly imports it late.
"""

from game.bots.expert.bot import ExpertBot, bid_chances

__all__ = ["ExpertBot", "bid_chances"]
