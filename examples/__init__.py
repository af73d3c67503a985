"""Sample material about fictional companies, and the code that makes it."""
