"""Turn the figures that sentences state into facts: figures ─▶ labels, timing ─▶ subjects. Start at `reading.py`."""
