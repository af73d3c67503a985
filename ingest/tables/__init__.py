"""Turn tables into facts. Start at `reading.py`.

1. Lay each table out:  grid, sections, headers, captions ─▶ columns, arithmetic ─▶ schedules
2. Read its cells:      statements ─▶ lines, segments, positions, per_share ─▶ amounts, timing ─▶ cells
3. Check them:          quarantine (against its own sums), scales and agreement (against the main statements)

A `Schedule` is the part of a table under one header, and `Anchors` are the main statements' own figures.
"""
