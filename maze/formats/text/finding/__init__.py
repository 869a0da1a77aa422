"""Find the rows of a maze among the titles, labels and code around them."""
