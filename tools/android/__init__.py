"""Builds the Android app bundle."""
