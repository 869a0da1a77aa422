"""What people mean by the names in their code."""

import re
from collections.abc import Callable
from functools import cache


@cache
def words_of(name: str) -> str:
    """A name or a label in lower case, with one `_` between its words."""
    split = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name)
    return "_".join(re.findall(r"[^\W_]+|\*", split)).lower()


def _named(pattern: str) -> Callable[[str], bool]:
    """A test of a name, in whose pattern < and > stand for the ends of a word."""
    ends = pattern.replace(">", "(?![a-z])").replace("<", "(?<![a-z])")
    compiled = re.compile(ends)
    return lambda name: bool(compiled.search(words_of(name)))


# Functions
_KINDS = {
    "greedy": _named("greedy|gbfs|best_?first|weighted_a|<beam|hill"),
    "iddfs": _named("iddfs|<ids>|deepening|<dls|limited"),
    "astar": _named(r"a_?(star|\*|estrella)"),
    "dijkstra": _named("di[jk]+i?stra|djikstra|<ucs|uniform"),
    "bfs": _named("bfs|bread?th|anchura|largura"),
    "dfs": _named("dfs|depth|profundidad"),
    "shortest": _named("shortest|cheapest"),
}
is_search = _named("solv|search|path|route|traver|explor|escape|walk|backtrack")
is_other_work = _named(
    "^(print|draw|show|display|plot|visuali[sz]|render|animat|gen|carve|create|make"
    "|build|read|load|parse|test|is_|valid|add_|update|mark|check_|reconstr)"
    "|neighbo|heuristic|cycl|topolog|component|island|bipartite|spanning|<mst|<prim"
    "|kruskal|maker|generat|^count|random"
)
shows = _named("^(test|print|show|display|draw|plot|visual|animat)")
chooses_a_search = _named("method|algo|strategy|^mode$")
is_heuristic = _named("heur|^h>|^get_h>|^h_?(val|score|table|cost|func|map|dist)|<sld")
is_distance_measure = _named("manhattan|euclid|estimate|^h$|heur")
rebuilds_path = _named(
    "reconstr|(build|get|make|trace|extract)_?(path|route)|backtrace"
)
adds_edge = _named("(add|insert|set)_?(edge|road|route|connection|link|arc)|^connect")
adds_node = _named("(add|insert|set)_?(vertex|node|city|heur|coord|pos)")

# Values
is_maze = _named(
    "maze|grid|board|<mat(rix|riz)?>|<map>|lab[ye]r|labir|graph|grafo|<adj|^g$|world"
    "|field|terrain|layout|tree|network|edges"
)
is_wall = _named("wall|obstacle|block|barrier")
is_start = _named(
    "start|source|<src|begin|entr(y|ance)|origin>|<init|inici|root|^s$|^s[xyrcij]$"
)
is_end = _named(
    "goal|<end|target|dest|<dst|finish|exit|<stop|final|objetivo|^[egt]$|^[egt][xyrcij]$"
)
is_path = _named("path|route|<sol(n|ution)?>|camin|ruta|<way>|trail|moves|actions")
is_record = _named(
    "visit|<vis>|explor|seen|closed|expan|order|travers|front|fringe|queue|stack|^p?q$"
    "|open|history|discover|current|process"
)
is_order = _named("order|travers|visit|expan|explor")
is_frontier = _named("front|fringe|queue|stack|^p?q$|open")
is_parents = _named("parent|came_?from|<prev|<pred")
is_cost = _named("cost|dist|weight|^g>|^total$|<km>")
is_length = _named("<len|steps|moves")
is_effort = _named("search|node|state|expan|explor|visit|time|count|iter|heur|^[fh]>")
is_limit = _named("limit|max_?(depth|iter|step|level)|cutoff|bound")
is_counter = _named("step|depth|level|cost|count|dist|<len|^k$")
is_height = _named(
    "rows|height|^h$|row_?(count|num|len|size)|(max|num|n)_?row|^row$|^r$"
)
is_width = _named(
    "col(umn)?s|width|^w$|col_?(count|num|len|size)|(max|num|n)_?col|^col(umn)?$|^c$"
)
is_side = _named("^[nm]$|size|<dim|side|length|len$")
is_node_count = _named("^[nv]$|size|vertices|nodes|(vertex|node)_?(count|num)|^num")
is_coordinate = _named(
    "^[a-z]{0,3}[xyrcij]$|^[xyrcij][0-9s]$|<(x|y|r|c|i|j|row|col|column)>|(row|col)$"
)
is_position = _named("coord|<pos|locat")


def is_size(name: str) -> bool:
    return is_side(name) or is_height(name) or is_width(name)


def is_left_over(name: str) -> bool:
    """Whether it names what a search fills as it goes, such as `visited`."""
    is_working = is_record(name) or is_path(name) or is_parents(name)
    return is_working and not (is_maze(name) or re.search("move|action", name.lower()))


def is_scratch(name: str) -> bool:
    """Whether it names something that may look like a maze, and is none."""
    is_beside = is_position(name) or is_heuristic(name) or is_path(name)
    return is_left_over(name) or (is_beside and not is_maze(name))


def is_half_of_a_cell(name: str, uses: str) -> bool:
    """Whether a parameter is one number of a cell. `uses` are as `Clues` gives them."""
    is_whole_cell = "@[" in uses or words_of(name) in ("src", "cur", "curr", "loc")
    is_a_size = is_side(name) or bool(
        re.match("(max|num|n)_?(row|col)", words_of(name))
    )
    return is_coordinate(name) and not is_whole_cell and not is_a_size


def kind_of(name: str) -> str:
    """The search that a function's name promises, such as "bfs"; or else ""."""
    return next((kind for kind, matches in _KINDS.items() if matches(name)), "")
