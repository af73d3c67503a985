"""The research tools for an analyst's own assistant, over MCP. None decides on a draft. Start at `tools.py`."""
