"""The "For teachers" screen, which takes the place of the board and its panes."""
