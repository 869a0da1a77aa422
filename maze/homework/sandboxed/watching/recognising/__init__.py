"""Recognising a maze and a search among the values that were noted."""
