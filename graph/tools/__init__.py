"""The tools that agents and MCP clients call. They only read, and only through the run's `Shelf`.

built_in.py   what every agent runs: a typed query in, a `Result` out. The built-in agents call these directly
ledger.py     the handles (f3, q2, c1) of all that a run has found, and how each is shown to a model
sets.py       the tools of a model, by agent: flat arguments in, and a page of text with handles out. They are
              defined in reading, figures, computing, comparing and programs
"""
