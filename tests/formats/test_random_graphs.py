"""Random graphs in every form: each is read as itself, or is asked about."""

import json
import re
from random import Random

import networkx
import pytest

from maze import MazeError, parse, read
from maze.model.graphs.named_graph import NamedGraph

NAMES = [
    list("SABCDEGH"),
    list("sabcdegh"),
    ["Oak", "Elm", "Fir", "Ash", "Yew", "Birch", "Maple", "Genève"],
    ["New York", "San Jose", "Boston", "Los Angeles", "El Paso", "Reno", "Miami"],
    [f"n{number}" for number in range(1, 9)],
    [f"Room {number}" for number in range(1, 9)],
    [str(number) for number in range(8)],
]
ONE_WAY = [
    *("{a} -> {b} {c}", "{a}->{b}: {c}", "{a} → {b} ({c})", "{a} -> {b}, {c}"),
    *("{a} -{c}-> {b}", "{b} <- {a} {c}", "- {a} --> {b} (cost {c})"),
    *("c({a}, {b}) = {c}", "From {a} to {b}: {c} km"),
]
TWO_WAY = [
    *("{a} - {b} {c}", "{a} <-> {b} = {c}", "{a}-{b}: {c}", "{a} -- {b} [{c}]"),
    *("{a} {b} {c}", "{a},{b},{c}", "{a}; {b}; {c}", "{a}\t{b}\t{c}"),
    *('"{a}","{b}",{c}', "({a}, {b}, {c})", "({a}, {b}): {c}", "| {a} | {b} | {c} |"),
]
WITHOUT_COSTS = {
    True: ["{a} -> {b}", "{a}→{b}", "{b} <- {a}"],
    False: ["{a} - {b}", "{a}-{b}", "{a} {b}", "{a},{b}", "({a}, {b})"],
}


def random_edges(rng, is_directed, has_costs):
    """A connected graph, with no edge listed both ways."""
    names = rng.choice(NAMES)[: rng.randint(4, 8)]
    pairs = [(rng.choice(names[:n]), names[n]) for n in range(1, len(names))]
    pairs += [tuple(sorted(rng.sample(names, 2), key=names.index)) for _ in range(3)]
    costs = [1, 2, 3, 7, 12, 140, 2.5] if has_costs else [1]
    edges = {pair: rng.choice(costs) for pair in pairs}
    if has_costs:
        edges[pairs[0]] = 5
    return edges


def by_line(rng, edges, is_directed, has_costs):
    forms = (ONE_WAY if is_directed else TWO_WAY) if has_costs else None
    form = rng.choice(forms or WITHOUT_COSTS[is_directed])
    if form == "{a} {b}" and " " in "".join(names_in(edges)):
        form = "{a},{b}"  # or nothing would show where a name ends
    return [form.format(a=a, b=b, c=c) for (a, b), c in edges.items()]


def by_node(rng, edges, is_directed, has_costs):
    item = rng.choice(["{}({})", "{} {}", "({}, {})", "{}:{}"]) if has_costs else "{}"
    rows = {}
    for (a, b), cost in edges.items():
        rows.setdefault(a, []).append(item.format(b, cost))
    heading = [] if is_directed else ["The graph is undirected."]
    return heading + [f"{a}: {', '.join(row)}" for a, row in rows.items()]


def as_a_table(rng, edges, is_directed, has_costs):
    heading = ["Directed graph"] if is_directed else []
    rows = [("Weight", "Source", "Target")] + [(c, *pair) for pair, c in edges.items()]
    between = rng.choice([",", ";", "\t"])
    return heading + [between.join(map(str, row)) for row in rows]


def as_a_matrix(rng, edges, is_directed, has_costs):
    costs, names = expected(edges, is_directed), names_in(edges)
    absent = rng.choice(["0", "-", "inf", "-1"])
    rows = [[rng.choice(["", "town"]), *names]]
    rows += [[a, *(costs.get((a, b), absent) for b in names)] for a in names]
    if names[0].isdecimal():  # a matrix with numbered rows is a maze
        return by_node(rng, edges, is_directed, has_costs)
    return [",".join(map(str, row)) for row in rows]


def as_a_program(rng, edges, is_directed, has_costs):
    if rng.random() < 0.5:
        kind = "DiGraph" if is_directed else "Graph"
        calls = (f"G.add_edge({a!r}, {b!r}, weight={c})" for (a, b), c in edges.items())
        return [f"G = nx.{kind}()", *calls]
    rows = {name: {} for name in names_in(edges)}
    for (a, b), cost in expected(edges, is_directed).items():
        rows[a][b] = cost
    return ["graph = {", *(f"    {a!r}: {row}," for a, row in rows.items()), "}"]


def as_mermaid(rng, edges, is_directed, has_costs):
    number = {name: f"v{place}" for place, name in enumerate(names_in(edges))}
    link = ("-->" if is_directed else "---") + "|{}|" * has_costs
    return ["flowchart LR"] + [
        f"  {number[a]}[{a}] {link.format(c)} {number[b]}(({b}))"
        for (a, b), c in edges.items()
    ]


def as_a_contest(rng, edges, is_directed, has_costs):
    if not names_in(edges)[0].isdecimal():
        return by_line(rng, edges, is_directed, has_costs)
    rows = [f"{a} {b} {c}" if has_costs else f"{a} {b}" for (a, b), c in edges.items()]
    size = f"{len(names_in(edges))} {len(edges)}"
    if is_directed:
        return [f"p sp {size}", *(f"a {row}" for row in rows)]
    return [size, *rows]


def as_dot(rng, edges, is_directed, has_costs):
    arrow, kind = ("->", "digraph") if is_directed else ("--", "graph")
    key = rng.choice(["label", "weight"])
    lines = (f'  "{a}" {arrow} "{b}" [{key}={c}];' for (a, b), c in edges.items())
    return [f"{kind} G {{", *lines, "}"]


def by_networkx(rng, edges, is_directed, has_costs):
    graph = networkx.DiGraph() if is_directed else networkx.Graph()
    graph.add_weighted_edges_from((*pair, cost) for pair, cost in edges.items())
    writers = [networkx.generate_graphml, networkx.generate_gml]
    if not is_directed and " " not in "".join(graph):
        writers.append(networkx.generate_edgelist)
        writers += [] if has_costs else [networkx.generate_adjlist]
    writers.append(lambda g: [json.dumps(networkx.node_link_data(g, edges="links"))])
    return list(rng.choice(writers)(graph))


TYPED = [by_line] * 6 + [by_node] * 2 + [as_a_table, as_a_matrix, as_a_contest]
FORMS = [*TYPED, *TYPED, as_mermaid, as_a_program, by_networkx, as_dot]


def names_in(edges):
    return list(dict.fromkeys(name for pair in edges for name in pair))


def expected(edges, is_directed):
    return edges if is_directed else edges | {p[::-1]: c for p, c in edges.items()}


def untidy(rng, lines):
    """With a title, empty lines, spaces at the ends and Windows' line breaks."""
    title = rng.choice([[], [], ["Search homework"], ["# my notes"], ["Small map:"]])
    spaced = [line + rng.choice(["", "", " ", "  "]) for line in [*title, *lines]]
    spaced.insert(rng.randrange(len(spaced) + 1), "")
    return rng.choice(["\n", "\r\n"]).join(spaced)


def costs_in(graph):
    assert isinstance(graph, NamedGraph)
    return {tuple(graph.points(edge)): cost for edge, cost in graph.costs.items()}


def case(seed, forms, share_with_costs=0.7):
    rng = Random(seed)
    is_directed, has_costs = rng.random() < 0.5, rng.random() < share_with_costs
    edges, form = random_edges(rng, is_directed, has_costs), rng.choice(forms)
    lines = form(rng, edges, is_directed, has_costs)
    return rng, form, lines, expected(edges, is_directed)


def may_be_a_contest(lines):
    """Whether its first edge counts the rest, which nothing can tell from a heading."""
    first = re.fullmatch(r"\d+[ ,](\d+)", lines[0])
    return first and int(first[1]) == len(lines) - 1


@pytest.mark.parametrize(
    "seeds", [range(500), pytest.param(range(500, 5000), marks=pytest.mark.long)]
)
def test_a_graph_is_read_as_itself_or_is_asked_about(seeds):
    questions = 0
    for seed in seeds:
        rng, form, lines, costs = case(seed, FORMS)
        text = (
            untidy(rng, lines)
            if form in TYPED and lines[0][0] != "p"
            else "\n".join(lines)
        )
        try:
            assert costs_in(parse(text)) == costs or may_be_a_contest(lines), text
        except MazeError as error:
            assert re.search("keep=|leave_out=", str(error)), text
            questions += 1
    assert questions < 0.05 * len(seeds)


def damaged(rng, line):
    """The line with a slip in its last cost, or cut short after its first name."""
    cost = list(re.finditer(r"(?<![\w.])\d[\d.]*", line))[-1]
    before, after = line[: cost.start()], line[cost.end() :]
    slips = ["?", "", "1O", "1 2 x", "2.5.1"]
    slips += [] if re.search("[;\t]", line) else ["1,5"]  # there it is a decimal
    slips = ["?", ""] if before.endswith("> ") else [*slips, "ten"]  # it is a name
    first_name = re.match(r"\W*\w+", line)[0]
    return rng.choice([first_name, *(before + slip + after for slip in slips)])


@pytest.mark.parametrize(
    "seeds", [range(500), pytest.param(range(500, 5000), marks=pytest.mark.long)]
)
def test_a_damaged_line_never_gives_another_graph_in_silence(seeds):
    for seed in seeds:
        rng, _, lines, costs = case(seed, [by_line, by_line, by_node, as_a_matrix], 1)
        place = rng.choice(
            [n for n, line in enumerate(lines) if re.search(r"\b\d", line)]
        )
        lines[place] = damaged(rng, lines[place])
        text = "\n".join(lines)
        try:
            reading = read(text + "\n")
        except MazeError:
            continue
        is_noted = any(note.startswith(f"Line {place + 1},") for note in reading.notes)
        assert costs_in(reading.maze) == costs or is_noted, text
