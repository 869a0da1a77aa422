"""Other people's files are read rightly or refused, and never misread."""

import csv

import pytest

from maze import MazeError, load, solve

SUPPORTED = {
    "text/aoc-2024-16-example.txt",
    "text/cs50-maze1.txt",
    "text/cs50-maze2.txt",
    "text/csv-2-3.csv",
    "text/csv-S-F.csv",
    "text/header-hash-dot.txt",
    "text/plus-dash-pipe.txt",
    "micromouse/apec2018.txt",
    "micromouse/halfsize-japan2024hef.txt",
    "micromouse/mms-ieee2016.map",
}


def test_each_file_gives_its_answer_or_is_refused(corpus):
    opened = set()
    lines = (corpus / "answers.tsv").read_text().splitlines()
    for answer in csv.DictReader(lines, delimiter="\t"):
        try:
            maze = load(corpus / answer["file"])
        except MazeError:
            continue
        opened.add(answer["file"])
        solution = solve(maze)
        found = (
            maze.width,
            maze.height,
            "{},{}".format(*maze.start),
            solution.steps if solution.found else "no path",
        )
        expected = [answer[key] for key in ("width", "height", "start", "steps")]
        assert list(map(str, found)) == expected, answer["file"]
    assert opened >= SUPPORTED


def test_scenario_files_are_not_taken_for_mazes(corpus):
    for file in corpus.glob("movingai/*.scen"):
        with pytest.raises(MazeError):
            load(file)
