"""Run Python that nobody has reviewed, inside bubblewrap. Start at `confining.py`."""
