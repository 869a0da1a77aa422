"""The generators: one a file, each handed a `Plot` and seeded `Dice`."""
