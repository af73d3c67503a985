"""Use cases of the paper desk: backtests, standing portfolios, and their records as CSV."""
