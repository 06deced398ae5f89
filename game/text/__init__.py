"""Each sentence that more than one face shows: the window, the terminal and the server all take theirs from here."""
