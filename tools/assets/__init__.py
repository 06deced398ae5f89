"""Builders for everything in models/, textures/ and sounds/."""
