"""What the generators are handed. None of it is on screen."""
