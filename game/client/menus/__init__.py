"""The title screen and the settings."""
