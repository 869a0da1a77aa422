"""Read text in which walls are thin lines between rooms."""
