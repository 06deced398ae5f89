"""Reasons in a player's words, built from facts that the player can check. Nothing here searches or loads the expert.

`game.coach.explanation` runs the search that says which reason applies.
"""

from game.coach.reasons.partner import partner_reason
from game.coach.reasons.reason import Cause, Reason

__all__ = ["Cause", "Reason", "partner_reason"]
