"""Answer a question in words with passages from the sources.

answers.py    recalls, ranks and chooses them
excerpts.py   widens a sentence until it can be read alone
"""
