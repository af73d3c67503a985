"""Know the domain, with no I/O."""
