"""Pointer and keyboard input."""
