"""The canvas, and the pointers and keys that work on it."""
