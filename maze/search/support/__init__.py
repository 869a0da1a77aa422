"""What the searches are handed, and how they are run. None of it is on screen."""
