"""Answers in tables and in words: choosing the passage, and writing up a table."""
