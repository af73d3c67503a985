"""The line items that the vocabulary ships with, one YAML file for each statement. docs/extending.md has the fields."""
