"""Choose the few sentences of a source that are worth quoting."""
