"""Turn files and feeds into passages, facts and series. Start at `extract.py`, which runs steps 2 to 6.

1. feeds/, bundles.py         Fetch files, and unpack emails and archives
2. series/                    Read a file of prices or economic data, which needs no further step
3. readers/                   Read any other file into a `Document`: its text and tables, not yet interpreted
4. identity/                  Find its kind, company, period and currency
5. interpret.py               Make facts of it (tables/, tagged.py, prose/, guidance/), and passages (passages.py)
6. estimates/, scenarios.py   Add a team's own forecasts, from a workbook

Steps 4 to 6 share cues/ (the words that they look for), dating.py (periods) and naming.py (line items).
isolated.py and parsing.py run `extract` in a child process. showing/ draws the place that a fact cites.
"""
