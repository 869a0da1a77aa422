"""The subcommands and their options, with their help, as an `argparse` parser."""

from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction
from inspect import signature
from pathlib import Path

from maze.files.reader import hints_from
from maze.files.writer import RUN_SUFFIXES, SUFFIXES
from maze.formats.link import DEFAULT_BASE, DEFAULT_PORT
from maze.formats.reading import ROW_FIRST, X_FIRST
from maze.generators.catalog import GENERATORS
from maze.model.search_options import (
    COORDINATES,
    CORNERS,
    COURSES,
    GOAL_TESTS,
    HEURISTICS,
    MARKS,
    PUSHES,
    REPEATS,
    TIES,
)
from maze.model.shapes.catalog import SHAPES
from maze.model.wall_styles import STYLES
from maze.search.catalog import SEARCHES
from maze.sheets.settings import (
    KINDS,
    LEVELS,
    MOST_SHEETS,
    PAPERS,
    SHEET_SHAPES,
    TRACEABLE,
)

HINTS = tuple(signature(hints_from).parameters)  # each has an option of its name
CONVERTS_TO = {**SUFFIXES, **RUN_SUFFIXES, "jpeg": ".jpg"}  # each form, with its suffix


def make_parser() -> ArgumentParser:
    parser = ArgumentParser(prog="maze", description="Make, solve and share mazes.")
    commands = parser.add_subparsers(dest="command", required=True)

    solve = commands.add_parser(
        "solve", help="print a maze with its path, or compare searches"
    )
    _add_scene_options(solve)
    solve.add_argument("--labels", action="store_true", help="show the cells' labels")
    solve.add_argument("--trace", action="store_true", help="print a row for each step")
    _add_json(solve)

    link = commands.add_parser("link", help="print a link that opens a maze")
    _add_scene_options(link)
    link.add_argument("--labels", action="store_true", help="show the numbers from 4")
    _add_json(link)
    _add_base(link)

    convert = commands.add_parser(
        "convert",
        help="save a maze in another form, or its search as a GIF or a player",
    )
    _add_scene_options(convert)
    convert.add_argument(
        "target", metavar="OUT", help="a file, or - for standard output"
    )
    convert.add_argument(
        "--form", help=f"{', '.join(CONVERTS_TO)}; default: by OUT's suffix"
    )
    convert.add_argument(
        "--solve",
        action="store_true",
        help="draw the path too; from a picture to a PNG or a JPEG, on that picture",
    )
    convert.add_argument(
        "--force", action="store_true", help="replace OUT if it exists"
    )

    _add_check_options(
        commands.add_parser(
            "check",
            help="test a solver, or grade a class",
            description="Test solvers on many mazes, in a sandbox.",
        )
    )

    _add_assignment_options(
        commands.add_parser(
            "assignment",
            help="print the link to an assignment, for students",
            description="Check an assignment's TOML file, and print its link.",
        )
    )

    _add_watch_options(
        commands.add_parser(
            "watch",
            help="run a script, and print a link to its maze",
            description="Run a script on its own maze, in a sandbox.",
        )
    )

    _add_recipe_options(commands.add_parser("generate", help="print a new maze"))

    _add_sheet_options(
        commands.add_parser("sheets", help="write puzzles or trace exercises to print")
    )

    scenarios = commands.add_parser("scenarios", help="check Moving AI scenarios")
    scenarios.add_argument("file", type=Path, metavar="FILE.scen")
    scenarios.add_argument(
        "--map", type=Path, metavar="FILE", help="default: the one beside FILE.scen"
    )

    serve = commands.add_parser("serve", help="serve the page on this computer")
    serve.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        metavar="N",
        help="default: %(default)s",
    )

    build = commands.add_parser("build", help="write the page as a static site")
    build.add_argument("target", type=Path, metavar="DIR")
    return parser


def _add_scene_options(parser: ArgumentParser) -> None:
    """Add SOURCE and the options that choose its search and its ends.

    An option that is left out is None, so that a link's own setting can stand.
    """
    add = parser.add_argument
    add("source", metavar="SOURCE", help="a file, a link, or - for standard input")
    add(
        "--algorithm",
        metavar="NAME",
        help=f"{', '.join(SEARCHES)}, or a usual name such as ucs; "
        "several are compared, as in bfs,dfs,astar",
    )
    add("--start", metavar="X,Y|NODE", help="a cell, from the top left and from 0")
    add("--end", metavar="X,Y|NODE", action="append", help="may be repeated")
    _add_conventions(parser)
    _add_hints(parser)


def _add_conventions(parser: ArgumentParser) -> None:
    """Add the options for a search's rules, such as its order and how ties break."""
    add = parser.add_argument
    add("--diagonal", action=BooleanOptionalAction, help="allow diagonal steps")
    add("--corners", metavar="RULE", help=f"for diagonal steps: {', '.join(CORNERS)}")
    add(
        "--order",
        metavar="DRUL",
        help="the order of trying directions, as in ULDR, NWSE or up,left,down,right; "
        "in a graph, listed or alphabetical",
    )
    add("--heuristic", metavar="NAME", help=", ".join(HEURISTICS))
    add("--weight", type=float, metavar="W", help="multiplies the heuristic")
    add("--course", metavar="NAME", help=f"a set of conventions: {', '.join(COURSES)}")
    add("--push", metavar="ORDER", help=f"how dfs stacks cells: {', '.join(PUSHES)}")
    add("--mark", metavar="WHEN", help=f"for dfs and bfs: {', '.join(MARKS)}")
    add("--ties", metavar="RULE", help=f"in a priority queue: {', '.join(TIES)}")
    add("--repeats", metavar="RULE", help=", ".join(REPEATS))
    add("--goal-test", metavar="WHEN", help=", ".join(GOAL_TESTS))
    add("--count-end", action=BooleanOptionalAction, help="count the end as expanded")
    add("--coordinates", metavar="FORM", help=f"as shown: {', '.join(COORDINATES)}")


def _add_hints(parser: ArgumentParser) -> None:
    """Add the options that correct how a file is read."""
    add = parser.add_argument_group("to correct how a file is read").add_argument
    for name in "wall", "floor", "start-mark", "end-mark":
        add(f"--{name}", metavar="SYMBOL", action="append", help="may be repeated")
    for name in "keep", "leave-out":
        add(f"--{name}", metavar="PART", action="append", help="as a question names it")
    add(
        "--coordinate-order",
        metavar=f"{ROW_FIRST}|{X_FIRST}",
        help="of a start or an end that the file gives in numbers",
    )
    add("--style", metavar="|".join(STYLES), help="thin walls, or walls that are cells")
    add("--directed", action=BooleanOptionalAction, help="a graph's edges go one way")
    add("--h-values", metavar="FILE", help="a second file, with h for a graph's nodes")
    add("--size", type=_size, metavar="WxH", help="a picture's columns and rows")
    add("--light-walls", action=BooleanOptionalAction, help="in a picture")
    for name in "start", "end":
        add(f"--{name}-pixel", type=_pixel, metavar="X,Y", help="roughly, in a picture")
    add(
        "--crop",
        type=_numbers,
        metavar="LEFT,TOP,RIGHT,BOTTOM",
        help="the pixels that hold the maze",
    )
    add("--page", type=int, default=1, metavar="N", help="of a PDF; default: 1")


def _add_check_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", type=Path, nargs="+", metavar="FILE-OR-FOLDER", help="or a zip")
    add("--assignment", type=Path, metavar="TOML", help="grade by this assignment")
    _add_trusted(parser)
    add("--shortest", action="store_true", help="ask for shortest paths")
    add("--weights", action="store_true", help="give cells costs too")
    add(
        "--maze",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="test on this maze, in place of ours; may be repeated",
    )
    add(
        "--search",
        default="",
        metavar="NAME",
        help="require bfs, dfs, ucs, astar, greedy or iddfs",
    )
    add(
        "--order",
        default="",
        help="with bfs or dfs, require an order such as NESW, or north first",
    )
    add("--input", action="append", default=[], metavar="LINE", help="as for watch")
    add("--function", default="", metavar="NAME", help="test only this function")
    add(
        "--adapter",
        type=Path,
        metavar="FILE",
        help="call the code through this file's solve(maze, start, end)",
    )
    _add_json(parser)
    add("--csv", type=Path, metavar="OUT", help="also save the grades as a table")
    add("--feedback", type=Path, metavar="DIR", help="save a page for each student")
    add(
        "--gradescope",
        type=Path,
        metavar="OUT",
        help="grade the files as one student's, and save Gradescope's results.json",
    )
    add("--force", action="store_true", help="replace OUT if it exists")
    _add_base(parser)


def _add_assignment_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="TOML")
    add(
        "--stub", type=Path, metavar="OUT", help="save a script for students to fill in"
    )
    add("--autograder", type=Path, metavar="OUT", help="save a zip for Gradescope")
    add("--force", action="store_true", help="replace OUT if it exists")
    _add_base(parser)


def _add_watch_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE")
    add(
        "--input",
        action="append",
        default=[],
        metavar="LINE",
        help="a line for its standard input; may be repeated",
    )
    add("--arguments", default="", metavar="TEXT", help="as typed after its name")
    _add_trusted(parser)
    _add_base(parser)
    _add_json(parser)


def _add_trusted(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--trusted",
        action="store_true",
        help="run the code in your own Python, with your own rights and no sandbox",
    )


def _add_recipe_options(parser: ArgumentParser) -> None:
    """Add the options of `maze generate`."""
    add = parser.add_argument
    add("name", metavar="NAME", help=", ".join(GENERATORS))
    add("--size", type=_size, default="20x20", metavar="WxH", help="default: 20x20")
    add("--seed", type=int, metavar="N", help="the same seed gives the same maze")
    add("--style", metavar="|".join(STYLES), help="thin walls, or walls that are cells")
    add("--loops", type=float, default=0.0, metavar="SHARE", help="from 0 to 1")
    add("--shape", default="square", help=", ".join(SHAPES))
    add("--mask", help="an outline: a figure such as heart, text:HELLO, or a picture")
    _add_base(parser)


def _add_sheet_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    usual = "default: %(default)s"
    add("target", type=Path, metavar="OUT.html")
    add("--kind", default="puzzle", metavar="|".join(KINDS), help=usual)
    add("--count", type=int, default=1, metavar="N", help=f"up to {MOST_SHEETS}")
    add("--seed", type=int, metavar="N", help="the same seed gives the same set")
    add("--size", type=_size, metavar="WxH", help="default: what suits the kind")
    add("--level", metavar="|".join(LEVELS), help="of puzzles; default: medium")
    add("--algorithm", metavar="NAME", help=f"of a trace: {', '.join(TRACEABLE)}")
    add("--shape", default="square", help=", ".join(SHEET_SHAPES))
    add("--style", default="rooms", metavar="|".join(STYLES), help=usual)
    add("--costs", action="store_true", help="make some cells cost more")
    add("--mask", help="an outline: a figure such as heart, text:HELLO, or a picture")
    add("--maze", metavar="SOURCE", help="one sheet of this file or link")
    add("--title", default="", metavar="TEXT", help="at the top of each page")
    add("--per-page", type=int, default=1, metavar="1|2|4", help=usual)
    add("--paper", default="a4", metavar="|".join(PAPERS), help=usual)
    _add_base(parser)
    add("--no-qr", action="store_true", help="leave out the QR codes, as for an exam")
    add("--force", action="store_true", help="replace OUT, whatever it holds")
    _add_json(parser)
    _add_conventions(parser)


def _add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print only JSON")


def _add_base(parser: ArgumentParser) -> None:
    """Add `--base`, the address of the page that printed links open."""
    what = "the page that links open; default: %(default)s"
    parser.add_argument("--base", default=DEFAULT_BASE, metavar="URL", help=what)


def _size(text: str) -> tuple[int, int]:
    """Parse a size such as "30x20"."""
    try:
        width, height = map(int, text.lower().replace("×", "x").split("x"))
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a size such as 30x20") from None
    return width, height


def _pixel(text: str) -> tuple[float, ...]:
    """Parse a pixel such as "120,45"."""
    if len(pixel := _numbers(text)) != 2:
        raise ArgumentTypeError(f"{text!r} is not a pixel such as 120,45")
    return pixel


def _numbers(text: str) -> tuple[float, ...]:
    """Parse numbers with commas between them."""
    try:
        return tuple(map(float, text.strip("()").split(",")))
    except ValueError:
        raise ArgumentTypeError(
            f"{text!r} is not numbers with commas between"
        ) from None


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**16):
        raise ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)
