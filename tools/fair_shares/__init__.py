"""Timing an ordinary table beside each heavy client."""
