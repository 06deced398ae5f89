"""The last tricks of a hand, solved exactly: `standard` solves two of them, and `expert` four."""
