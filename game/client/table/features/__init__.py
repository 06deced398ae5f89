"""What can be added to the bare game: the menu, hints, undo, claim, the last trick, company and the aids."""
