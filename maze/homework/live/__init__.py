"""Putting a function from the user's own Python through the pipeline.

A script is run to learn what it defines. A live function is defined already, and its
file or notebook must not run again. So the pipeline reads a script that is written
from the function's source, and calls the real function.

reach    the functions, classes and variables that a function uses
sources  their syntax trees, and the top-level code around them
script   all that as the pipeline's `Workspace` and `Script`
"""
