"""Check and release. Read `claims`, `drafts` and then `gate`.

A draft         `claims` and `drafts` are its data; `verifier/` checks each claim, and `confidence/` scores it
Its life        `requests`, then `sealing` and `versions`; `gate` decides, under `policy` and `restrictions`
Edits           `edits` are the data, `parts` what can be edited, `editing` the rules, and `changes` the differences
Showing it      `rendering` words a claim, `layout` sets a page, and `markdown`, `imprint` and `exports/` print it
Afterwards      `integrity` is the audit; `replay`, `bundle`, `staleness` and `erasing` act on sealed versions
"""
