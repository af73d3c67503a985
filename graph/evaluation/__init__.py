"""Score a configuration on a team's own cases."""
