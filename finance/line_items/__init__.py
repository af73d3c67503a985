"""The line items that the vocabulary ships with, one YAML file for each statement. docs/facts.md has the fields."""
