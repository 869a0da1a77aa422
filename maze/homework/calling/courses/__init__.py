"""What the conventions of courses share: each hands a search an object of its own."""
