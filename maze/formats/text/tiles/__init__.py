"""Read text in which a wall is a cell of its own."""
