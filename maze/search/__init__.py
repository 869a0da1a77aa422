"""The searches, as they are shown to students: one family a file.

Each is handed a `Graph` and empty containers, and returns its path,
which is empty if there is none. Nothing here draws or records.
`catalog` lists them, and `support` holds what is not on screen.
"""
