"""One panel for each mode in which the table asks the player something."""
