"""What the statistics screen shows of finished games."""
