"""Text or bytes to a `Maze`, and back."""
