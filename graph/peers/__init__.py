"""Several companies at once.

aligning.py    periods that end together, and one table for all that a request or framework asks
screening.py   which of the library's companies meet some conditions
outline.py     a screen as the tasks of a run
writing.py     both, written up
"""
