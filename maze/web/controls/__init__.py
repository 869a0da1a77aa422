"""The bars and menus round the board."""
