"""Turn tables into facts: lay out the grid, read its headers, test its sums, and hold it against the statements."""
