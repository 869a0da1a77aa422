"""The ways in which solvers expect to be called, one to a file.

Each file has a `recognise(workspace, corrections)`, which returns a `Calling` if the
solver follows that convention and `None` if it does not. Its `RANK` says when it is
asked: the most particular conventions have the lowest.
"""
