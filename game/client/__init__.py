"""The 3D client: the only package that imports Panda3D."""
