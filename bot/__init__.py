"""Meet people: Slack, the desk and the command line."""
