"""Builds the game for Linux, Windows and macOS, and checks the builds."""
