"""From the evidence in a script to a `Solver`. `infer` is the way in.

    clues           what the search's text shows
    examples        a call for a search that the script never calls
    roles           which value of that call is the maze
    other_roles     what each of the others is for
    grid_symbols    a grid's wall, floor and marks
    grid_terms      a grid's axes, size and ends
    graph_terms     a graph's nodes, direction and costs
    answer_finding  where the answer is

A way to call a search is never chosen because the search scores best under it.
"""
