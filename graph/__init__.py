"""Decide and draft. Start at `research.py`, and read `tasks.py` for what its agents hand one another.

agents/                              the built-in agents, which need no language model
planner/, outlining/, frameworks/    from a request to its tasks
answering/, quoting/, markets/       find passages and price statistics
writing/, charts/                    from findings to sentences, tables and pictures
changes/, guidance/, peers/          kinds of request with an outline and a write-up of their own
team/, tools/, models/, sandbox/     research led by a language model
paper/, evaluation/                  the paper desk, and scoring on a team's own cases
"""
