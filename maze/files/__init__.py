"""Opening and saving: one door to every reader, and one to every writer."""
