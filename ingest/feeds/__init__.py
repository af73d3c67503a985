"""Material from outside: one connector for each source, and the one way to fetch a URL."""
