"""A reader gives the maze that was meant, or asks. Here, / splits the rows."""

import re
from itertools import cycle

import pytest

from maze import MazeError, parse, solve
from maze.formats.reading import Hints, Unclear
from maze.formats.text import read_text
from maze.formats.writing import write_text
from tests.mazes import drawn

BOX_DRAWING = """\
┌───────────┬───┐
│ S         │   │
│   ╷   ╷   ╵   │
│   │   │       │
├───┴───┤   ┌───┤
│       │   │   │
│   ╷   ╵   ╵   │
│   │         E │
└───┴───────────┘"""
GRID = "grid = [[0,0,0],[1,1,0]]/"
FIELD = "[[0,0,0],[0,1,0],[0,0,0]]/"


def read(rows, answers=None):
    return read_text(rows.replace("/", "\n"), Hints(meanings=answers or {}))


@pytest.mark.parametrize(
    ("rows", "meant"),
    [
        # Empty cells and spaces
        ("S,#,E/,,/#,#,#", "S#E/.../###"),
        ("S\t#\tE/\t\t/#\t#\t#", "S#E/.../###"),
        ("S,#,E/,#,/,,/#,#,#", "S#E/.#./.../###"),
        ("S,,/,,E", "S../..E"),
        ('"1","2","3",""/"1","0","0",""', "#SE/#.."),
        ("S #E /  # /    ", "S.#E/..#./...."),
        ('["  #  ", " S#E ", "     "]', "..#../.S#E./....."),
        ("#####/#S# #/     /# #E#/#####", "#####/#S#.#/...../#.#E#/#####"),
        # Labels
        ("1 S . ./2 # # #/3 E . .", "S../###/E.."),
        ("0: S../1: ###/2: E..", "S../###/E.."),
        ("  012/0 S../1 #.E", "S../#.E"),
        (",0,1,2/0,0,0,1/1,1,0,0", "S.#/#.E"),
        ("   0  1  2/0  0  0  1/1  1  0  0", "S.#/#.E"),
        ('"","V1","V2"/"1",2,1/"2",0,3', "S#/.E"),
        ("A,B,C/S,.,#/#,.,E", "S.#/#.E"),
        ("|   | 0 | 1 |/|--:|--:|--:|/| 0 | 0 | 1 |/| 1 | 0 | 0 |", "S#/.E"),
        ("| S | # | |/|---|---|---|/| | | **E** |", "S#./..E"),
        ("| | |/|-|-|/|S|#|/|.|E|", "S#/.E"),
        # Captions and quotes
        ("SoooooE/o#####o/ooooooo", "S.....E/.#####./......."),
        ("Maze/S..#/#..E", "S..#/#..E"),
        ('maze = """S..#/##.#/#..#/#.#E"""', "S..#/##.#/#..#/#.#E"),
        ("m = '''\\/S #/# E'''", "S.#/#.E"),
        ("const m = `S.#/           #.E`;", "S.#/#.E"),
        ('"S.#",/"#.E",', "S.#/#.E"),
        ("# Maze 1//#####/#S.E#/#####", "#####/#S.E#/#####"),
        ("~~~/S.#/#.E/~~~", "S.#/#.E"),
        ("S../##.//.../E##", "S../##./.../E##"),
        # Tiles that are two characters wide
        (
            "██████████/██S     ██/██████  ██/██E     ██/██████████",
            "#####/#S..#/###.#/#E..#/#####",
        ),
        ("🧱🧱🧱🧱🧱/🧱S   E 🧱/🧱🧱🧱🧱🧱", "#####/#S.E#/#####"),
        # Ends beside the maze, in the only order that fits
        (GRID + "start = (0, 2)/goal = (0, 0)", "E.S/##."),
        (GRID + "start, end = (2, 1), (0, 0)", "E../##S"),
        (GRID + "begin = (1, 2)/stop = (0, 0)", "E../##S"),
        (GRID + "int startRow = 0, startCol = 1;", ".S./##E"),
        (
            FIELD + '"start": {"row": 0, "col": 1}, "end": {"col": 0, "row": 2}',
            ".S./.#./E..",
        ),
        ("Start: 0, 2/.../##./Goal: 0, 0", "E.S/##."),
        ("3 4 2 2/0 0 1 0/1 0 0 0/1 1 0 0", "..#./#.../##SE"),
        ("3 4 2 2/0010/1000/1100", "..#./#.../##SE"),
        ("3 2/2 0/0 0/000/110", "E.S/##."),
        # A legend after the size: wall, floor, path, start and end
        ("3x4* o12/*1**/* o*/**2*", "#S##/#..#/##E#"),
        ("3x4* o21/*1**/* o*/**2*", "#E##/#..#/##S#"),
        (
            "3x10* o12/*1********/*        */********2*",
            "#S########/#........#/########E#",
        ),
        ("2x3.#oAZ/A#./.#Z", "S.#/#.E"),
        # Unmarked ends
        ("0 0 0/1 1 0/0 0 2", "S../##./..E"),
        (".../##./..S", "E../##./..S"),
        ("00111/10001/11101/10001/11100", "S.###/#...#/###.#/#...#/###.E"),
    ],
)
def test_the_maze_that_was_meant_is_read(rows, meant):
    assert read(rows).maze == drawn(meant)


@pytest.mark.parametrize(
    ("rows", "cause", "answers", "meant"),
    [
        ("S,#,E/,#,/,,", "along the bottom", {"bottom margin": "floor"}, "S#E/.#./..."),
        ("S,#,E/,#,/,,", "along the bottom", {"bottom margin": "wall"}, "S#E/.#."),
        (" S/ #/ E", "along the left", {"left margin": "floor"}, ".S/.#/.E"),
        ("S /# /E ", "along the right", {"right margin": "floor"}, "S./#./E."),
        ("S#//E#", "line 2 is empty", {"empty lines": "floor"}, "S#/../E#"),
        ("S#//E#", "line 2 is empty", {"empty lines": "wall"}, "S#/E#"),
        ("S#E/.#.//.../.#.", "2 mazes", {"lines 1-2": "floor"}, "S#E/.#."),
        ("S#E/.#.//.../.#.", "2 mazes", {"lines 1-2": "wall"}, "S../.#E"),
        (
            "S#E/.#.//.../.#.",
            "2 mazes",
            {"lines 1-2": "floor", "lines 4-5": "floor"},
            "S#E/.#./.../.#.",
        ),
        ("[[2,0],[0,3]]/[[2,1],[0,3]]", "two arrays", {"array 2": "floor"}, "S#/.E"),
        ("1 0 0/2 1 0/3 1 0", "number the rows", {"row numbers": "wall"}, "S./#./#E"),
        ("0,1,2/0,0,0/1,1,0", "the columns", {"column numbers": "wall"}, "S../##E"),
        ("3 S ./2 # #/1 E .", "the rows", {"row numbers": "wall"}, "S./##/E."),
        ("S . 0/# # 1/E . 2", "the rows", {"row numbers": "wall"}, "S./##/E."),
        ("1S./2##/3E.", "the rows", {"row numbers": "wall"}, "S./##/E."),
        ("1S./2##/3E.", "the rows", {"row numbers": "floor"}, ".S./2##/3E."),
        ("1234/S.#E/..#.", "the columns", {"column numbers": "wall"}, "S.#E/..#."),
        ("S,#,E/.,#,./1,2,3", "the columns", {"column numbers": "wall"}, "S#E/.#."),
        ("7 9/S.#/#.E", "not the size", {"line 1": "wall"}, "S.#/#.E"),
        (
            "S ██/    /██E ",
            "two characters",
            {"every second column": "wall"},
            "S#/../#E",
        ),
        (
            FIELD + "start = (0, 1)",
            "column first",
            {"row,column": "start"},
            ".S./.#./..E",
        ),
        (FIELD + "start = (0, 1)", "column first", {"x,y": "start"}, ".../S#./..E"),
        (FIELD + "end = (n - 1, 0)", "plain", {"coordinates": "wall"}, "S../.#./..E"),
        ("start = (1, 1)/.../.#.", "in a wall", {"coordinates": "wall"}, "S../.#E"),
        ("100/011/011", "which of 0 and 1", {"0": "wall"}, "S##/#../#.E"),
        (
            "11111/10111/11101/11111",
            "0 and 1",
            {"0": "wall"},
            "S..../.#.../...#./....E",
        ),
        ("S10/010/01E", "only 1s", {"1": "floor"}, "S.#/#.#/#.E"),
        ("[[0,1],[0,1]]/start=(1,1)/end=(0,1)", "1s", {"0": "wall"}, "#E/#S"),
        ("S1./.1./.1E", "'1' at line 1", {"1": "wall"}, "S#./.#./.#E"),
        ("S*./.*./.*E", "'*' at line 1", {"*": "wall"}, "S#./.#./.#E"),
    ],
)
def test_a_doubt_is_asked_about_and_a_hint_settles_it(rows, cause, answers, meant):
    with pytest.raises(Unclear, match=re.escape(cause)) as question:
        read(rows)
    assert answers.keys() <= question.value.meanings.keys()
    reading = read(rows, answers)
    assert reading.maze == drawn(meant)
    assert answers.items() <= reading.meanings.items()  # so the page keeps the menu


@pytest.mark.parametrize("changed", [{"0": "floor"}, {"1": "wall"}])
def test_changing_one_digit_after_the_question_changes_the_other(changed):
    with pytest.raises(Unclear) as question:
        read("100/011/011")
    answers = Hints(meanings=question.value.meanings).meanings_with(changed)
    maze = read("100/011/011", answers).maze
    assert maze.rows() == [b"\0\1\1", b"\1\0\0", b"\1\0\0"]


@pytest.mark.parametrize("between", [",", ", ", " , "])
@pytest.mark.parametrize("quotes", ['"', "'", "'\""])
@pytest.mark.parametrize("times", [1, 20])
def test_a_quoted_comma_or_space_is_a_cell(between, quotes, times):
    rows = [
        between.join(q + cell + q for cell, q in zip(row, cycle(quotes), strict=False))
        for row in ("S" + ", " * times, " ," * times + "E")
    ]
    text = "[[{}],\n[{}]]".format(*rows)
    assert parse(text, wall=",") == drawn(f"S{'#.' * times}/{'.#' * times}E")


def test_0_and_1_may_be_named_alike():
    assert parse("210\n013", floor=[0, 1]) == drawn("S../..E")
    assert parse("210\n013", wall=[0, 1]) == drawn("S##/##E")


@pytest.mark.parametrize(
    "rows",
    [
        "about 2,0,1/1,0,1/1,0,3",
        "start,exit,1/0,0,0/1,1,0",
        "about 2 0 1 1/1 0 1 1/1 0 3 1",
        "..start../.#######./........E",
    ],
)
def test_a_row_with_a_word_in_it_is_not_dropped_as_a_caption(rows):
    with pytest.raises(MazeError, match=r"line 1, column|row 1 has"):
        read(rows)


def test_a_one_among_walls_and_dots_is_said_to_be_a_cost():
    assert "1 is taken as a cost" in read("S1./#.E").notes[0]


def test_the_tips_of_walls_show_the_size_of_box_drawn_rooms():
    maze = parse(BOX_DRAWING)
    assert (maze.width, maze.height, maze.rooms) == (4, 4, True)
    assert solve(maze).steps == 6


@pytest.mark.parametrize(
    "rows",
    ["93/C6", "9,3/12,6", "0x9 0x3/0xc 0x6", "09 03/0c 06", "[[6, 12], [3, 9]]"],
)
def test_wall_bits_are_rooms(rows):
    assert read(rows).maze == read("+-+-+/|S  |/+ + +/|  E|/+-+-+").maze


def test_pairs_below_wall_bits_are_x_and_y():
    maze = read("953/C56//2,0/0,1/SWW").maze
    assert (maze.start, maze.ends) == ((2, 0), ((0, 1),))


def test_numbers_whose_neighbours_disagree_are_no_wall_bits():
    with pytest.raises(Unclear):
        read("11,3/12,6")


@pytest.mark.parametrize(
    "rows",
    [
        *("3.11", "19.99", "3.11.6", "1.5/2.5", "2024", "A", "x", "q", "ok"),
        "Dear Sam,//I hope that you are well.//Yours,/Al",
        "Hi,/the lecture has moved to Monday/and so has the exam/Jo",
        "name,age/Alice,30/Bob,25",
        "Ann,Bob/Eve,Tom",
        "Al,Bo/Cy,Di",
    ],
)
def test_what_is_no_maze_is_refused_as_such(rows):
    with pytest.raises(MazeError, match="no maze"):
        read(rows)


@pytest.mark.parametrize(
    ("rows", "text"),
    [
        ("S9E", "S*E/costs under the stars: 9"),
        ("S.#/#.E", "S*#/#*E"),
        ("S.E/...", "S*E/.../the stars are the path"),
    ],
)
def test_a_solution_as_text_opens_as_its_maze(rows, text):
    maze = drawn(rows)
    assert write_text(maze, solve(maze).path) == text.replace("/", "\n")
    assert read(text).maze == read(text + "/2 steps; solved by router").maze == maze


@pytest.mark.parametrize("size", ["3x3", "33", 3, (3,), (2.5, 3)])
def test_a_size_is_two_whole_numbers(size):
    with pytest.raises(MazeError, match="the columns and the rows"):
        Hints(size=size)
