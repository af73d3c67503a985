"""The agents of the research graph, one to a module."""
