"""A game at the table: playing events back, the hand, and the panel for each decision."""
