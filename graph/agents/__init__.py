"""The built-in agents, one to a module: planner, then supervisor, researcher, coder, writer, verifier and editor."""
