"""What must hold after any action on the page, checked without the page's code."""

import json
import re
from dataclasses import asdict

import networkx as nx
import pytest

from maze import Maze
from maze.model.graphs.named_graph import NamedGraph
from maze.model.search_options import SearchOptions
from maze.site.runtime import CHECKOUT
from tests.mazes import as_graph, cheapest

# It is in the teacher's form from the start, and nobody typed it.
_TEMPLATE = (CHECKOUT / "static/assignments/template.toml").read_text("utf-8")

# It describes the page for the checks below.
STATE = """() => {
  const byId = (id) => document.getElementById(id), root = document.documentElement;
  const isOffered = (control) => getComputedStyle(control).display != "none";
  const valueOf = (c) => c.type == "checkbox" ? c.checked : c.type == "number" ? c.valueAsNumber : c.value;
  const settings = [...byId("options").querySelectorAll("[name]")];
  const isTraced = "traced" in root.dataset && !/^(Now t|T)ap|^Drag/.test(byId("headline").textContent);
  const fields = [...document.querySelectorAll("textarea[id], #student-name, #sheet-title")].filter(
    (field) => field.closest("#writing") ? field.checkVisibility()
      : !field.closest("#graph-form") || ("graph" == root.dataset.tab && !byId("graph-typed").hidden)
  );
  const wordsOf = (scene) => Object.fromEntries([...scene.querySelectorAll("[name]")].map((f) => [f.name, f.value]));
  return {
    headline: byId("headline").textContent,
    detail: byId("detail").textContent,
    is_search: !/your solver/i.test(byId("detail").textContent) && byId("solve").hidden && !("traced" in root.dataset),
    options: Object.fromEntries(settings.map((c) => [c.name, valueOf(c)])),
    hidden: settings.filter((c) => isTraced || !isOffered(c.closest("label"))).map((c) => c.name),
    typed: Object.fromEntries(fields.filter((f) => f.value).map((f) => [f.id, f.value])),
    // These are filled from the solver's draft when their tab opens.
    unfilled: "solver" == root.dataset.tab ? [] : [...byId("solver").querySelectorAll("textarea")].map((f) => f.id),
    lesson: byId("lessons").checkVisibility() && { title: byId("lesson-title").value, scenes: [...byId("scenes").children].map(wordsOf) },
    storage: [...Object.values(sessionStorage), ...Object.values(localStorage)].join(),
  };
}"""


def moves_of(maze, options):
    if isinstance(maze, Maze):
        return as_graph(maze, options["diagonal"], options["corners"])
    graph = nx.DiGraph()
    graph.add_nodes_from(maze.cells())
    for here in maze.cells():
        for there in maze.neighbors(here):
            if isinstance(maze, NamedGraph):
                cost = maze.costs[maze.cell(here), maze.cell(there)]
            else:
                cost = maze.board[maze.cell(there)]
            graph.add_edge(here, there, weight=cost)
    return graph


def check_the_result(state, maze):
    """Compare the result's words with networkx. Returns whether they made a claim."""
    steps = re.fullmatch(r"(?:Solved in )?([\d,]+) steps?", state["headline"])
    if not state["is_search"] or not (steps or state["headline"] == "No path"):
        return False
    graph, detail = moves_of(maze, state["options"]), state["detail"]
    least = cheapest(maze, graph)
    assert (least is None) == (steps is None), state
    if steps is None:
        return True
    steps = int(steps[1].replace(",", ""))
    distances = nx.single_source_shortest_path_length(graph, maze.start)
    fewest = min(distances[end] for end in maze.ends if end in distances)
    if "A shortest path" in detail:
        assert steps == fewest, state
    elif "Follow the line" in detail:  # on a picture, with the search hidden
        assert steps >= fewest, state
    elif claim := re.search(r"the shortest takes (\d+)", detail):
        assert steps > int(claim[1]) == fewest, state
    else:
        claim = re.search(r"([\d.]+)(: a| for a) cheapest path", detail)
        assert claim, state
        assert float(claim[1]) == pytest.approx(least, abs=0.006), state
        assert steps >= fewest, state
    return True


def check_no_setting_acts_unseen(state):
    defaults = asdict(SearchOptions())
    for name in state["hidden"]:
        assert state["options"][name] == defaults[name], f"{name} is set, and hidden"


def check_typed_text_is_stored(state):
    """A real reload takes seconds, so the visitor makes one only now and then."""
    for name, text in state["typed"].items():
        as_json = json.dumps(text)
        forms = as_json, json.dumps(as_json)[1:-1]
        assert text == _TEMPLATE or any(f in state["storage"] for f in forms), name


def check_the_lesson_is_stored(form, stored):
    """Compare the Lessons menu with the saved file. An empty lesson has no file."""
    if form["title"] or form["scenes"]:
        assert form["title"] == stored["title"]
        for words, scene in zip(form["scenes"], stored["scenes"], strict=True):
            choices = " ".join(scene.get("choices", []))
            assert words.pop("choices").replace("*", "").split() == choices.split()
            assert words == {name: scene.get(name, "") for name in words}
