"""What the game can tell a player about their play: hints, reasons, review, par, the daily deal and statistics."""
