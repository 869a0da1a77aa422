"""The generators, as they are shown to students: one a file."""
