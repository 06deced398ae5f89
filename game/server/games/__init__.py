"""Live tables: their registry, rooms and commands, presence, bots and views."""
