"""The expert's search: sample the hidden cards, play each choice out, and value the results."""
