"""The `maze` command."""
