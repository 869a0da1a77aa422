"""Putting tiny mazes to a solver, and learning to find and read its answers."""
