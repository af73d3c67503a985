"""Turn tables into facts. Start at `reading.py`.

Lay each out:       grid, sections, headers, captions ─▶ columns, datelines, arithmetic ─▶ schedules
Read its cells:     statements ─▶ lines, segments, positions ─▶ amounts, timing ─▶ cells
Hold it to account: contents, faults, anchors ─▶ scales, agreement
"""
