"""The paper desk: a closed loop from prices to simulated fills. Nothing here enters a research report."""
