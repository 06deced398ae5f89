"""The choices that the search compares, for a card, a bid or a pass, each with the way to play it out."""
