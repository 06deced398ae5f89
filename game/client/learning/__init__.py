"""How to play, and the guided first hand."""
