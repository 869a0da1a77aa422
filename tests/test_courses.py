"""Conventions, and the published figures that the presets reproduce."""

import json

import pytest

import maze
from maze.cli.main import main
from tests.mazes import COURSE_FIGURES, drawn


@pytest.mark.parametrize(
    ("course", "file", "name", "steps", "expanded"), COURSE_FIGURES
)
def test_a_course_gives_its_published_figures(
    corpus, capsys, course, file, name, steps, expanded
):
    path = corpus / "text" / file
    solution = maze.solve(maze.load(path), name, course=course)
    assert (solution.steps, solution.expanded) == (steps, expanded)
    main(["solve", str(path), "--algorithm", name, "--course", course, "--json"])
    facts = json.loads(capsys.readouterr().out)
    assert (facts["steps"], facts["expanded"]) == (steps, expanded)
    assert [*map(tuple, facts["path"])] == solution.path


def test_an_argument_overrides_its_course():
    cross = drawn("#.#/.SE/#.#")
    assert maze.solve(cross, "dfs", course="berkeley").visited == [(1, 1), (0, 1)]
    assert maze.solve(cross, "dfs", course="berkeley", order="UDLR").visited == [(1, 1)]


@pytest.mark.parametrize(("ties", "second"), [("fifo", (0, 1)), ("lifo", (1, 0))])
def test_ties_decide_between_equal_priorities(ties, second):
    assert maze.solve(drawn("S./.E"), "astar", ties=ties).visited[1] == second


def test_marking_on_push_changes_a_depth_first_order():
    visited = maze.solve(drawn("E../.S./..."), "dfs", order="URDL", mark="push").visited
    assert visited == [(1, 1), (1, 0), (2, 0), (0, 0)]


def test_the_command_prints_the_trace(tmp_path, capsys):
    (path := tmp_path / "maze.txt").write_text("S.E")
    main(["solve", "--trace", str(path), "--coordinates", "row-column"])
    assert "| 2 | (0, 1) | (0, 2) | (0, 0) (0, 1) |" in capsys.readouterr().out


@pytest.mark.parametrize("rows", ["S../.../..E", "S9./.../..E"])
@pytest.mark.parametrize(
    ("name", "value"),
    [("course", "cs50"), ("order", "RDLU"), ("mark", "pop"), ("ties", "lifo")],
)
def test_a_convention_counts_with_no_search_named(tmp_path, capsys, rows, name, value):
    case = drawn(rows)
    solution = maze.solve(case, **{name: value})
    search = "dijkstra" if case.weighted else "bfs"
    assert solution.visited == maze.solve(case, search, **{name: value}).visited
    maze.save(case, path := tmp_path / "maze.txt")
    main(["solve", str(path), f"--{name}", value, "--json"])
    facts = json.loads(capsys.readouterr().out)
    assert (facts["algorithm"], facts["expanded"]) == (search, solution.expanded)
