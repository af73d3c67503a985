"""Turn the figures that sentences state into facts."""
