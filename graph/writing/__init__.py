"""Write a draft from what was found, with no language model.

Each task is written up as a `Piece` (pieces.py). Once verified, assembly.py orders the pieces by template.py.

One writer for each form of task:

figures.py         figures that were asked for, and price statistics
results.py         a period against the year before; explanations.py picks the reason for each move
segments.py        a breakdown, with its leaders and laggards
source_tables.py   a table that was asked for
quotations.py      sentences that were found
note.py            the company's own account, and the short style of a note
risks.py           a test for a risk
forecasts.py       brokers' estimates
updates.py         changes since the last report
rewording.py       changes in a source's wording

They share rows.py (figures grouped by line), sentences.py, tables.py, plots.py and wording.yaml.
"""
