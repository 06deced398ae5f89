"""How to play, and the guided lessons."""
