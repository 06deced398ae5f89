"""Matches between two teams of bots on duplicate deals."""

from game.bots.arena.match import Match, play_match
from game.bots.arena.program import ProgramError
from game.bots.arena.report import Estimate, Report, TeamReport
from game.bots.arena.teams import BotSpec, parse_team

__all__ = ["BotSpec", "Estimate", "Match", "ProgramError", "Report", "TeamReport", "parse_team", "play_match"]
