"""`Router` and its engines: exact, unrecorded and written for speed."""
