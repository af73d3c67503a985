"""Research led by a language model. Start at `leading.py`.

briefing ─▶ agents ─▶ manuscript ─▶ composing (checks by code) ─▶ judging (checks by a model) ─▶ draft
`submitted.py` puts an MCP client's manuscript through the same checks.
"""
