"""Running a visitor's solver, and saying what is wrong with it.

`host`, `trial`, `view` and `exam` share an interpreter with the solver, so nothing
that they send is trusted. `transcript` checks it, and the rest works from that.
"""
