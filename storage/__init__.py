"""Remember and find: the database, stored files and search."""
