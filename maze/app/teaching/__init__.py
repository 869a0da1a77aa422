"""What a teacher works on: the text of an assignment, and a class with its grades."""
