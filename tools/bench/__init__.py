"""`make bench`: the real game in a real window, beside its baselines."""
