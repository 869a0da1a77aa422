"""From the files of a class to one submission for each script."""
