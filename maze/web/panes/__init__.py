"""The panes beside and under the board."""
