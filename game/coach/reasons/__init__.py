"""Short reasons in a player's words. Each states only what is so in the position, whoever chose the action."""

from game.coach.reasons.actions import reason_for, reason_for_partner, reason_from_partner

__all__ = ["reason_for", "reason_for_partner", "reason_from_partner"]
