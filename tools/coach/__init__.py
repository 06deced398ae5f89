"""Measurements of the coach and the player's files."""
