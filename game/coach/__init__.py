"""What the game can tell a player about their play: score sheets, review, par, the daily deal and statistics."""
