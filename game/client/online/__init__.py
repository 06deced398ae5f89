"""Playing with friends: hosting, joining, the waiting room, and what a server's table adds to the game."""
