"""The indexes and the models behind search. Every index can be rebuilt from the database."""
