"""Opening, exporting, sharing and My mazes."""
