"""Checks the two promises to the first release: what it offered still works, and what it stored still opens."""
