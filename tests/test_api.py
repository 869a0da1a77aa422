import pytest

import maze
from maze.search.catalog import SEARCHES
from tests.mazes import drawn

every_search = pytest.mark.parametrize("algorithm", SEARCHES)


def test_a_search_leaves_the_maze_as_it_was():
    corridor = drawn("S.E")
    assert [maze.solve(corridor, name).steps for name in ("bfs", "dfs", "bfs")] == [
        2
    ] * 3
    assert corridor == drawn("S.E")


def test_x_runs_across():
    solution = maze.solve(drawn("S...E/.###./....."))
    assert solution.path == [(x, 0) for x in range(5)]


@every_search
def test_no_path_is_not_a_path_of_length_zero(algorithm):
    solution = maze.solve(drawn("S#E"), algorithm)
    assert (solution.found, solution.path) == (False, [])
    assert (solution.steps, solution.cost) == (None, None)


@every_search
def test_an_enclosed_end_ends_the_search(algorithm):
    rows = ["." * 30] * 30
    rows[14:17] = [f"{'.' * 14}{part}{'.' * 13}" for part in ("###", "#E#", "###")]
    assert not maze.solve(maze.Maze.from_rows(rows, start=(0, 0)), algorithm).found


@every_search
def test_a_start_on_the_end_takes_no_steps(algorithm):
    solution = maze.solve(drawn("...", start=(1, 0), end=(1, 0)), algorithm)
    assert (solution.path, solution.steps, solution.cost) == ([(1, 0)], 0, 0)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"start": (0, 0)}, r"the start \(0, 0\) is a wall"),
        ({"end": (3, 0)}, r"the end \(3, 0\) is outside"),
        ({"start": (-1, 0)}, "outside"),
        ({"start": (1.5, 0)}, "not a point"),
        ({"end": "2,0"}, "not a point"),
        ({"end": []}, "no end"),
        ({"order": "DDUL"}, "each of D, R, U and L"),
        ({"algorithm": "quick"}, "no algorithm 'quick'; choose from backtracking"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(maze.MazeError, match=message):
        maze.solve(drawn("#SE"), **options)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["S..", "..", "..E"], "row 2 has 2 cells, but the others have 3"),
        ([], "empty"),
        (["..E"], "no start"),
        (["S.S", "..E"], r"two starts, at \(0, 0\) and \(2, 0\)"),
        ([[0, 1], [0, 0]], "wall=1"),
        (["S" + "." * 4096], "from 1 to 4,096"),
        (7, "list of strings"),
    ],
)
def test_bad_rows_are_named(rows, message):
    with pytest.raises(maze.MazeError, match=message):
        maze.Maze.from_rows(rows)


def test_rows_of_numbers_take_a_number_as_the_wall():
    numbers = maze.Maze.from_rows([[2, 1], [0, 3]], wall=1, start=(0, 0), end=(1, 1))
    assert numbers == drawn("S#/.E")


def test_the_cost_of_a_point_off_the_map_is_an_error():
    with pytest.raises(maze.MazeError, match="outside"):
        drawn("S9E/...").cost((5, 0))


@pytest.mark.parametrize("text", ["..#\n#..\n", "[[0, 0, 1], [1, 0, 0]]", "S.."])
def test_read_gives_the_same_notes_for_text_as_for_its_file(tmp_path, text):
    (path := tmp_path / "maze").write_text(text)
    assert maze.read(text) == maze.read(path) == maze.read(str(path))
    assert maze.read(text).notes


@pytest.mark.parametrize("name", ["missing.txt", "mazes/missing", "maze1"])
def test_read_does_not_take_a_missing_file_for_a_maze(name):
    with pytest.raises(maze.MazeError, match=f"cannot read '{name}'"):
        maze.read(name)


def test_load_takes_only_a_path():
    with pytest.raises(maze.MazeError, match="cannot read"):
        maze.load("S.\n.E")


def test_a_size_must_be_two_numbers(tmp_path):
    (path := tmp_path / "a.txt").write_text("S.E")
    with pytest.raises(maze.MazeError, match="size"):
        maze.load(path, size="3x3")
