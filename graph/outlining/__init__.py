"""Turn a plan into an outline: the tasks that the agents work on.

plain.py        tasks for a request that names what it wants
explaining.py   tasks for "why did this figure move?"
revising.py     reviewers' comments on order, length, charts and sections
memory.py       what the last released report said
"""
