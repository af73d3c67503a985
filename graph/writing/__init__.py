"""Turn findings into claims and tables, and those into a draft."""
