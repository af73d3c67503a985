"""Turn files and feeds into passages, facts and series."""
