"""What the visitor can ask for that takes more than one method of the session."""
