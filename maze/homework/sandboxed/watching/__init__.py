"""Running a script as it is, and watching its values for a maze and a search."""
