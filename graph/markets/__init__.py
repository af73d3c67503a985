"""Answer questions about prices, funds and macro series."""
