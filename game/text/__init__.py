"""Wording that the window, the terminal and the server share, each sentence written once."""
