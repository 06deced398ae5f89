"""Matches between two teams of bots on duplicate deals."""

from game.bots.arena.entrants import Entrant, parse_team
from game.bots.arena.figures import Estimate, Report, TeamFigures
from game.bots.arena.match import Match, play_match
from game.bots.arena.program import ProgramFault

__all__ = ["Entrant", "Estimate", "Match", "ProgramFault", "Report", "TeamFigures", "parse_team", "play_match"]
