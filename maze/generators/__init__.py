"""The generators, one a file. Each gets a `Plot` and `Dice`."""
