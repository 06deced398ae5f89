"""Finds the graded puzzles, and proves their answers."""
