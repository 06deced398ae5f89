"""The 3D client."""
