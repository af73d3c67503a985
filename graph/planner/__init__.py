"""The built-in planner."""

from graph.planner.planning import plan

__all__ = ["plan"]
