"""From the evidence in a script to a `Solver`. `infer` is the way in.

    clues           what the search's text shows
    examples        a call for a search that the script never calls
    roles           what each value of that call is for
    grid_terms      a grid's symbols, axes, size and ends
    graph_terms     a graph's nodes, direction and costs
    answer_finding  where the answer is

No choice is made by whether the search then gives right answers.
"""
