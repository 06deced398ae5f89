"""Going over a finished game: its verdict and graph, each position on the table, and finding the better move."""
