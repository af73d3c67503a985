"""Simulated trading: market rules, strategies, risk limits and matching. Nothing here can reach a broker."""
