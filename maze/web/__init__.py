"""The page: the only code that touches the browser. One pane a file."""
