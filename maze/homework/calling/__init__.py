"""Working out how to call someone's solver, so that it can be given other mazes."""
