"""All that runs beside someone's code. `host` is the way in.

workspace, limits   a folder and a Python that look like the author's own
source, own_run     the evidence: what the script says, and what it does
searches            which of its functions are searches
conventions/        the table of ways to write a maze
inputs, examples    what each value that a search reads is for
answers             where its answer is, and how to read it
inference, solver   from that evidence to a `Solver`, which takes any maze
mazes, exam         Test
run, watching/      Run
"""
