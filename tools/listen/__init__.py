"""Recording the sound that a program really plays, and measuring it."""
