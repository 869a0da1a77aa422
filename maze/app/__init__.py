"""The page's state, with no DOM: edits, undo, playback and the viewport."""
