"""The window, sound, assets, haptics and the clipboard, and what differs between systems."""
