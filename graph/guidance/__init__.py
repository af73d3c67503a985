"""Guidance in a draft: which tracks a request wants, and their sentences and tables."""
