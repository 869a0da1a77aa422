"""Noting what a script's variables hold at each of its lines."""
