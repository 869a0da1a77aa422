"""Changing the maze: tools, strokes, undo, and the part that is on screen."""
