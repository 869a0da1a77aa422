"""The `maze` command, and the building and serving of the site."""
