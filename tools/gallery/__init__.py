"""Pictures of every screen, and the rig that drives the game to them."""
