"""In an installed wheel, models/, textures/ and sounds/ live in this package."""
