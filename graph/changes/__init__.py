"""What changed between two calls, meetings or filings. It compares words, and needs no vectors.

outline.py     which two documents, and the tasks of the run
documents.py   a document as paragraphs, sentences and questions
similarity.py  how alike two texts are
topics.py      a topic's name, from the words that its texts share
statements.py  what was reworded, added and dropped
risks.py       risk factors
questions.py   what analysts asked
comparing.py   any one of those, for a run or a tool
writing.py     each of those, written up
"""
