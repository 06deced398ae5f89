"""A game at the table, local or remote: its state machine, and the screen that draws it."""
