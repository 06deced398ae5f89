"""Where a game is played: on this device against bots, or on a table server."""
