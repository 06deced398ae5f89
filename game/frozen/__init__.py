"""Where the self-contained builds start, and what they do about a crash."""
