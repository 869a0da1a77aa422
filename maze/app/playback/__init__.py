"""What is being run, and the moment of it that is shown."""
