"""The library's public functions: `solve`, `show`, `parse`, `load` and others."""

import os
import re
from collections.abc import Callable
from dataclasses import fields, replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from maze.errors import MazeError, choose
from maze.files import reader
from maze.files.disk import read_file, write_file
from maze.files.reader import content_for, ends_are_unclear, read_content
from maze.files.writer import (
    PICTURE_FORMS,
    RUN_SUFFIXES,
    SUFFIXES,
    OutputFile,
    form_for,
    write,
    write_on_picture,
)
from maze.formats.in_picture import TracedMaze
from maze.formats.link import DEFAULT_BASE, MOST_COMPARED, Scene, is_link, write_link
from maze.formats.reading import Reading, SourceFile
from maze.generators.catalog import make
from maze.generators.support import Recipe, random_seed
from maze.model.any_maze import AnyMaze
from maze.model.search_options import LABELS, SearchOptions, with_course
from maze.model.solution import Solution
from maze.picture.pixels import check_page
from maze.recording.labels import solve_with_labels
from maze.recording.runs import SearchRun
from maze.router.router import cheapest
from maze.search.catalog import SEARCHES, needs_search, search_name, simplest_optimal

if TYPE_CHECKING:
    from maze.files.player import HtmlPlayer, TitledRun
    from maze.homework.functions import Report

# With a folder, with a suffix, or a plain word.
_FILE_NAME = re.compile(r"[/\\]|\.[a-zA-Z][a-zA-Z0-9]{1,3}$|^[\w-]+$")
_OPTION_NAMES = (
    "start",
    "end",
    "course",
    "labels",
    *(f.name for f in fields(SearchOptions)),
)


def solve(
    maze: AnyMaze,
    algorithm: str | None = None,
    start: Any = None,
    end: Any = None,
    diagonal: bool = False,
    order: str | None = None,
    course: str | None = None,
    *,
    corners: str = "avoid",
    heuristic: str = "auto",
    weight: float = 1,
    push: str | None = None,
    mark: str | None = None,
    ties: str | None = None,
    count_end: bool | None = None,
    repeats: str | None = None,
    goal_test: str | None = None,
    labels: str | None = None,
) -> Solution:
    """Search a maze. With no algorithm named, `Router` finds a cheapest path.

    `start` is a point or a node's name, and `end` is one or several.
    A convention left as None is the course's, or else the usual one: order="DRUL".
    The router follows none, so if one is given, a plain search stands in for it.
    """
    _require_maze("solve", maze)
    options = SearchOptions(
        diagonal=diagonal, corners=corners, heuristic=heuristic, weight=weight
    )
    conventions = {
        "order": order,
        "push": push,
        "mark": mark,
        "ties": ties,
        "count_end": count_end,
        "repeats": repeats,
        "goal_test": goal_test,
    }
    options = with_course(options, course, **conventions)
    if algorithm is None and needs_search(course, labels=labels, **conventions):
        algorithm = simplest_optimal(maze, options)
    if algorithm is None:
        return replace(cheapest(maze, options, start, end), options=options)
    algorithm, maze = search_name(algorithm), maze.with_ends(start, end)
    solution = solve_with_labels(algorithm, maze, options, _labels(labels, "numbers"))
    return replace(solution, algorithm=algorithm, options=options, label_choice=labels)


def show(maze: AnyMaze | Solution, *searches: Any, **options: Any) -> "HtmlPlayer":
    """Make a player of one search, or of several side by side, for a notebook to show.

    A search is a name such as "bfs", or your own function. The options are those of
    `solve`.
    """
    from maze.files.player import HtmlPlayer, TitledRun  # late, for a quick start

    scene, chosen = _scene_and_searches("show", maze, *searches, **options)
    runs = [_run_of(search, scene) for search in chosen]
    # A function may have got tiles in place of thin walls. The others then do too.
    board = next((run.maze for run, title in runs if title), scene.maze)
    runs = [
        TitledRun(run if title else replace(run, maze=board), title)
        for run, title in runs
    ]
    return HtmlPlayer(runs, scene.labels)


def _run_of(search: Any, scene: Scene) -> "TitledRun":
    """The run of a named search, or of a function, which alone has a title."""
    from maze.files.player import TitledRun

    if not callable(search):
        return TitledRun(SearchRun(scene.maze, scene.options, (search,)))
    from maze.homework.functions import record_function, title_of

    run = record_function(search, scene.maze, scene.options)
    print(run.transcript.output, end="")  # as a call of it would
    return TitledRun(run, title_of(search, scene.maze, run.maze))


def check(
    function: Callable[..., object],
    assignment: str | PathLike[str] | None = None,
    **options: Any,
) -> "Report":
    """Test your search on many mazes, as `maze check` does, and return the report.

    The report is true if the search passed. `assignment` is the path of its file, or
    its link. The options are `search`, `shortest`, `weights`, `order`, `mazes`,
    `adapter` and `task`.
    """
    from maze.homework.functions import check_function  # late, for a quick start

    for name in options:
        choose("option", name, check_function.__kwdefaults__ or ())
    return check_function(function, assignment, **options)


def link(
    maze: AnyMaze | Solution, *searches: Any, base: str = DEFAULT_BASE, **options: Any
) -> str:
    """Make a link that opens a maze and its searches on the page at `base`.

    The options are those of `solve`.
    """
    scene, chosen = _scene_and_searches("link", maze, *searches, **options)
    if any(map(callable, chosen)):
        raise MazeError("a link takes the name of a search; for a function, use show")
    if isinstance(scene.maze, TracedMaze):
        raise MazeError("a maze that was traced from a picture has no cells to link to")
    return write_link(scene, base)


def _scene_and_searches(
    caller: str,
    maze: AnyMaze | Solution,
    *searches: Any,
    algorithm: Any = None,
    start: Any = None,
    end: Any = None,
    course: str | None = None,
    labels: str | None = None,
    **settings: Any,
) -> tuple[Scene, list[Any]]:
    """Read the arguments of `show` or `link`. The scene has only the named searches.

    A solution stands for its maze, with the search and the options that found it.
    """
    options = SearchOptions()
    if isinstance(maze, Solution):
        if maze.options is None:
            raise MazeError(f"a Router has no steps to show; give {caller} the maze")
        options, labels = maze.options, labels or maze.label_choice
        if not (searches or algorithm):
            algorithm = maze.algorithm
        maze = maze.maze
    _require_maze(caller, maze)
    for name in settings:
        choose("option", name, _OPTION_NAMES)
    maze, options = maze.with_ends(start, end), with_course(options, course, **settings)
    chosen = [each for given in (*searches, algorithm) for each in _each_search(given)]
    chosen = chosen or [simplest_optimal(maze, options)]
    if len(chosen) > MOST_COMPARED:
        raise MazeError(f"at most {MOST_COMPARED} searches can be compared")
    names = tuple(search for search in chosen if not callable(search))
    for name in names:
        if refusal := SEARCHES[name].refusal(maze, options):
            raise MazeError(refusal)
    return Scene(maze, names, options, labels=_labels(labels, "auto")), chosen


def _each_search(given: Any) -> list[Any]:
    """List the functions and the catalog's names in a list, or in "bfs,dfs"."""
    if given is None:
        return []
    if isinstance(given, str):
        given = given.split(",")
    listed = given if isinstance(given, list | tuple) else [given]
    return [each if callable(each) else search_name(each) for each in listed]


def _labels(given: str | None, usual: str) -> str:
    return choose("kind of label", usual if given is None else given, LABELS)


def _require_maze(caller: str, maze: object) -> None:
    if not isinstance(maze, AnyMaze):
        raise MazeError(
            f"{caller} needs a Maze; make one with parse, load, Maze.from_rows or "
            "from_graph"
        )


def generate(
    name: str,
    width: int = 20,
    height: int = 20,
    seed: int | None = None,
    *,
    style: str | None = None,
    loops: float = 0.0,
    shape: str = "square",
    mask: str | PathLike[str] | None = None,
) -> AnyMaze:
    """Make a solvable maze. The same arguments, with a seed, give the same maze.

    `mask` is an outline: a figure such as "heart", "text:HELLO", or a picture's `Path`.
    """
    if isinstance(mask, PathLike):
        mask = reader.read_mask(mask)
    if not isinstance(mask, str | None):
        raise MazeError(f"the mask is {mask!r:.40}; give a name such as 'heart'")
    seed = random_seed() if seed is None else seed
    return make(Recipe(name, width, height, seed, style, loops, shape, mask))


def parse(text: str, **hints: Any) -> AnyMaze:
    """Read a maze from any text form, or a link. The hints are those of `read`."""
    if not isinstance(text, str):
        raise MazeError("parse needs text; use load for a file, or from_rows for lists")
    return reader.read(text, reader.hints_from(**hints)).maze


def load(path: str | PathLike[str], *, page: int = 1, **hints: Any) -> AnyMaze:
    """Read a maze from a text file or a picture. The hints are those of `read`."""
    return _read_file(path, page, hints).maze


def read(source: str | PathLike[str], *, page: int = 1, **hints: Any) -> Reading:
    """Read a maze from a file or from text, with how it was read and what was assumed.

    Hints correct the reading: `wall`, `floor`, `start_mark`, `end_mark`, `keep`,
    `leave_out` and `coordinate_order` for text; `start_pixel`, `end_pixel`, `crop`,
    `size` and `light_walls` for a picture; `style` for both; and `directed` and
    `h_values`, which is a second file, for a graph. `page` is a PDF's.
    """
    if isinstance(source, str) and not _is_file_name(source):
        check_page(page, 1)
        return reader.read(source, reader.hints_from(**hints))
    return _read_file(source, page, hints)


def _is_file_name(text: str) -> bool:
    """Whether text names a file, or looks as if it was meant to, as "maze.txt" does."""
    if "\n" in text or is_link(text):
        return False
    return _FILE_NAME.search(text) is not None or os.path.lexists(text)


def _read_file(path: str | PathLike[str], page: int, given: dict[str, Any]) -> Reading:
    """Read a file with the given hints. Raises if a picture's ends are unclear."""
    file = SourceFile(read_file(path), page)
    hints = reader.hints_from(**given)
    reading = read_content(content_for(file, hints), hints, file)
    if reading.in_picture and reading.in_picture.needs_ends:
        raise ends_are_unclear(
            reading.in_picture, "start_pixel=(x, y) and end_pixel=(x, y)"
        )
    return reading


def save(
    subject: "AnyMaze | Solution | HtmlPlayer",
    path: str | PathLike[str],
    form: str | None = None,
    *,
    on: Reading | None = None,
) -> tuple[str, ...]:
    """Write a maze, a solution or a player to a file. Returns what it cannot hold.

    A GIF or an HTML file plays the search. With `on`, the reading of a picture, a
    solution is drawn on that picture.
    """
    if not isinstance(path, str | PathLike):
        raise MazeError("save takes a maze first, and then the path of a file")
    suffix = Path(path).suffix
    if on is not None:
        if not (isinstance(on, Reading) and isinstance(subject, Solution)):
            raise MazeError(
                "to draw on a picture, use save(solution, path, on=read(picture))"
            )
        saved = write_on_picture(
            on, subject, form or PICTURE_FORMS.get(suffix.lower(), "")
        )
    else:
        suffixes = SUFFIXES | RUN_SUFFIXES
        form = choose("form", form, suffixes) if form else form_for(suffix, suffixes)
        saved = _write(subject, form)
    write_file(path, saved.data)
    return saved.notes


def _write(subject: object, form: str) -> OutputFile:
    """Write a maze, a solution or a player in the form of this name."""
    from maze.files.film import write_film  # late, for a quick start
    from maze.files.player import HtmlPlayer

    if isinstance(subject, HtmlPlayer):
        if form not in RUN_SUFFIXES:
            raise MazeError("a player is saved as .html or .gif; name one")
        if form == "gif":
            return write_film(subject.runs[0].run, subject.labels)
        return subject.page()
    if not isinstance(subject, AnyMaze | Solution):
        raise MazeError("save needs a Maze, a Solution or a player")
    if form == "html":
        return show(subject).page()
    if form == "gif":
        scene, _ = _scene_and_searches("save", subject)
        run = SearchRun(scene.maze, scene.options, scene.algorithms)
        return write_film(run, scene.labels)
    if isinstance(subject, Solution):
        return write(subject.maze, form, subject.path_cells)
    return write(subject, form)
