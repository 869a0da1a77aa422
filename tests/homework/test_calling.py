"""Working out how to call a solver, without hiding its faults or inventing any."""

from itertools import pairwise, product
from random import Random

import pytest

from maze.homework.calling.answers.routes import shortest_route
from maze.homework.calling.briefly import briefly
from maze.homework.calling.calling import NotUnderstood
from maze.homework.calling.giving.notation import around, open_cells
from maze.homework.calling.understanding import understand
from maze.homework.sandboxed.workspace import workspace_for
from maze.homework.submission import Submission
from maze.model.maze import Maze
from tests.homework.calling_solvers import CORNERS, INSIDE, OWN_CALL, STYLES, searching


def random_mazes(terms):
    chance = Random(3)
    for _ in range(60):
        width, height = terms.size or (chance.randint(3, 7), chance.randint(3, 7))
        height = width if terms.square else height
        cells = list(product(range(width), range(height)))
        inside = list(product(range(1, width - 1), range(1, height - 1)))
        start, *ends = chance.sample(cells, 2)
        if terms.ends == "corners":
            start, *ends = cells[0], cells[-1]
        if terms.ends == "edge":
            start = chance.choice(inside)
            ends = chance.sample(sorted(set(cells) - set(inside)), 2)
            cells = inside
        floor = {start, *ends, *(cell for cell in cells if chance.random() < 0.7)}
        rows = [
            ["." if (x, y) in floor else "#" for x in range(width)]
            for y in range(height)
        ]
        yield Maze.from_rows(rows, start=start, end=ends)
    if terms.ends == "corners" and not terms.size:
        winding = ["S#...", ".#.#.", "...#.", "####.", "####E"]
        yield Maze.from_rows(winding)
        yield Maze.from_rows(list(zip(*winding, strict=True)))


def is_right(reply, maze, diagonal):
    cells = set(open_cells(maze))
    best = shortest_route(cells, maze.start, maze.ends, diagonal)
    if reply.path:
        return (
            reply.path[0] == maze.start
            and reply.path[-1] in maze.ends
            and all(
                b in cells and b in around(a, diagonal) for a, b in pairwise(reply.path)
            )
        )
    return reply.found == bool(best) and reply.length in (None, len(best) - 1)


def examine(code, name="solver.py", **corrections):
    """The sentence, and the first input on which the solver is wrong."""
    with workspace_for(Submission(code, name)) as workspace:
        calling = understand(workspace, corrections)
        for part in calling.parts():
            assert part.chosen in part.choices
        for maze in random_mazes(calling.terms):
            with briefly(workspace, 100_000) as attempt:
                reply = calling.ask(maze)
            if attempt.trouble or not is_right(reply, maze, calling.terms.diagonal):
                return calling.sentence(), calling.show_input(maze)
        return calling.sentence(), None


@pytest.mark.parametrize("style", STYLES)
def test_a_right_solver_is_understood_and_answers_rightly(style):
    code, words = STYLES[style]
    sentence, mistake = examine(code)
    assert words in sentence
    assert mistake is None, sentence


@pytest.mark.long
@pytest.mark.parametrize("style", STYLES)
def test_a_solver_that_cannot_go_up_is_wrong(style):
    code, _ = STYLES[style]
    sentence, mistake = examine(code.replace("(-1, 0), (0, -1)]", "(0, -1)]"))
    assert mistake, sentence


@pytest.mark.parametrize(
    "code",
    [
        searching(is_open=INSIDE + "True", after=OWN_CALL),
        searching(is_open=INSIDE.replace("0 <= r", "0 < r") + "grid[r][c] == 0"),
        searching(is_open="r < len(grid) and c < len(grid[0]) and grid[r][c] == 0"),
        searching(
            is_open="0 <= r < len(grid[0]) and 0 <= c < len(grid) and not grid[r][c]",
            after=OWN_CALL,
        ),
        searching(found="return seen[: seen.index(goal) + 1]"),
        searching(missing="return path"),
        searching()
        .replace("goal):", "goal, seen=[]):", 1)
        .replace(", seen = [[start]], [start]", " = [[start]]"),
    ],
    ids=["walls", "top row", "wraps", "sides", "visited", "partial", "state"],
)
def test_a_fault_is_not_explained_away(code):
    sentence, mistake = examine(code)
    assert mistake, sentence


@pytest.mark.parametrize("step", ["(1, 0), ", "(0, 1), ", "(-1, 0), ", ", (0, -1)"])
def test_a_solver_for_corners_needs_every_direction(step):
    sentence, mistake = examine(CORNERS.replace(step, "", 1))
    assert mistake, sentence


def test_a_right_solver_beside_the_faulty_one_does_not_stand_in_for_it():
    faulty = searching(after=OWN_CALL).replace("in STEPS", "in STEPS[:3]")
    code = searching("def other_search(grid, start, goal):") + faulty
    assert examine(code)[1]
    assert examine(code, entry="`other_search`")[1] is None


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("print('hello')", "no function in it takes a maze"),
        ("print 'hello'", "line 1: SyntaxError: Missing parentheses"),
        (searching(found="return"), "it always returned None"),
        (searching(setup="grid.cells"), "AttributeError"),
        (searching(found="return object()"), "gave no path"),
        (
            searching(
                is_open=INSIDE + "sum(grid[y][x] for y, x in path) + grid[r][c] < 2",
                found="return len(path)",
                after=OWN_CALL,
            ).replace("not in seen", "not in path"),
            "break through one wall",
        ),
        (
            searching(found="return", after="bfs([[0, 1, 0, 0]] * 4, (0, 0), (3, 3))"),
            "gave no path",
        ),
        (searching(is_open="0 <= r < 30 > c >= 0 and not grid[r][c]"), "of one size"),
    ],
)
def test_what_is_not_understood_comes_with_a_reason(code, reason):
    with pytest.raises(NotUnderstood, match=reason):
        examine(code)


@pytest.mark.parametrize(
    ("correction", "words"),
    [
        ({"wall": "0"}, "0 is a wall"),
        ({"axes": "(x, y)"}, "bfs(grid, (x, y), (x, y))"),
        ({"moves": "eight ways"}, "diagonally"),
        ({"answer": "it returns cells from the end back"}, "from the end back"),
    ],
)
def test_a_correction_is_obeyed_even_if_it_makes_the_solver_wrong(correction, words):
    sentence, mistake = examine(searching(after=OWN_CALL), **correction)
    assert words in sentence
    assert mistake


def test_the_input_is_shown_in_the_solvers_notation():
    with workspace_for(Submission(searching())) as workspace:
        shown = understand(workspace, {}).show_input(Maze.from_rows(["S#", ".E"]))
    assert shown == "grid = [\n    [0, 1],\n    [0, 0],\n]\nbfs(grid, (0, 0), (1, 1))"


def test_a_script_may_be_called_maze():
    assert examine(searching(), "maze.py")[1] is None
