"""What differs between desktops and phones."""
