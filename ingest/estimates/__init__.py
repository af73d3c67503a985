"""Read a sheet of consensus or of the team's estimates, however it is laid out. It never gives a reported figure."""
