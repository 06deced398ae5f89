"""The rules picker and the rules page, which offline and online play both use."""
