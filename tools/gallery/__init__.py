"""Pictures of every screen, taken from the real game."""
