"""Giving a maze to a solver: its entry point, its notation and its globals."""
