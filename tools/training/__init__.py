"""Training and measuring for the expert bot."""
