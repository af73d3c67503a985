"""Runs Python that nobody has reviewed, inside bubblewrap."""
