"""The programs that train the expert bot's weights, and that compile its search for long matches."""
