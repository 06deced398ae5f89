"""Games against bots: starting, saving, watching and the daily deal."""
