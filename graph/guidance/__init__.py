"""Guidance in a draft. `outline.py` and `asking.py` choose the tracks; `writing.py` and `printing.py` word them."""
