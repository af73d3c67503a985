"""Choose the sentences that a report quotes.

story.py       ranks a period's sentences by how much they matter, for a note
placing.py     for story.py: the section, segment and period of each sentence
subjects.py    for story.py: the line item that a sentence is about
scanning.py    finds the sentences that use given words, for a framework's question
sentences.py   splits a passage into sentences that can be quoted
phrasing.py    matches the phrase lists of phrasing.yaml
"""
