"""Saying what a solver's answers are worth."""
