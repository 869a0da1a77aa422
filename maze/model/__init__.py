"""What a maze is, and how a search and a picture see it."""
