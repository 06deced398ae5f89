"""The 3D things: camera, table, cards and avatars."""
