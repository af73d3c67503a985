"""Decide and draft: the agents, their tools and their charts."""
