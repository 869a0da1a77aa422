"""Watching an algorithm from outside, and playing back what it did."""
