"""Mocks of what a script expects around it.

These are drawing libraries, a notebook, a course's modules and a missing maze file.
"""

import builtins
import io
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

from maze.homework.notebooks import parses
from maze.homework.sandboxed.conventions import berkeley
from maze.homework.sandboxed.conventions.grids import first_preferred
from maze.homework.sandboxed.conventions.pyamaze import Rooms
from maze.homework.submission import Submission
from maze.model.maze import Maze
from maze.model.wall_styles import as_tiles

DRAWING = {
    *("matplotlib", "turtle", "pygame", "tkinter", "PIL", "curses", "pyamaze"),
    *("seaborn", "IPython", "graphviz"),
}
MOCKED_MODULES = DRAWING | set(berkeley.MODULES)

# LeetCode imports these for every `Solution`, both by name and with `*`.
_LEETCODE = "typing collections heapq bisect copy math itertools functools sys"

_MAZE_SUFFIXES = "", ".txt", ".csv", ".maze", ".map", ".lay", ".dat", ".in"


class Nothing:
    """An object that accepts whatever is done to it, and does nothing."""

    def __init__(self, *arguments: object, **keywords: object) -> None:
        pass

    def __call__(self, *arguments: object, **keywords: object) -> "Nothing":
        return Nothing()

    __getitem__ = __setitem__ = __enter__ = __neg__ = __call__
    __add__ = __sub__ = __mul__ = __truediv__ = __floordiv__ = __call__
    __radd__ = __rsub__ = __rmul__ = __rtruediv__ = __or__ = __call__

    def __exit__(self, *error: object) -> None:
        pass

    def __getattr__(self, name: str) -> "Nothing":
        if name.startswith("__"):
            raise AttributeError(name)
        return Nothing()

    def __iter__(self) -> Iterator["Nothing"]:
        return iter([Nothing(), Nothing()])  # as in `figure, axes = subplots()`

    def __mro_entries__(self, bases: object) -> tuple[type]:
        return (Nothing,)  # so that a class can be derived from it


class _EmptyModule(ModuleType):
    """A module in which every name is a `Nothing`."""

    def __getattr__(self, name: str) -> Nothing:
        if name.startswith("__"):
            raise AttributeError(name)
        return Nothing()


class _IPython(Nothing):
    """What `get_ipython()` returns. Of the cell magics, only `%%writefile` works."""

    def run_cell_magic(self, magic: str, words: str, cell: str) -> None:
        if magic == "writefile":
            Path(words.split()[-1]).write_text(cell, "utf-8")


class MockImporter(MetaPathFinder, Loader):
    """An import hook that supplies our mock modules, and notes which were used."""

    def __init__(self, submission: Submission) -> None:
        self.used: set[str] = set()
        self.rooms: Rooms | None = None  # the latest maze that pyamaze was asked for
        self.missing_modules: dict[
            str, str
        ] = {}  # a name, and the module that it is from
        self._course: set[str] = set()
        if berkeley.TELLTALE_NAMES.search(submission.code):
            working = (n for n, text in submission.modules.items() if parses(text))
            self._course = set(berkeley.MODULES) - {Path(name).stem for name in working}

    def mock_failed_import(
        self, error: ImportError, names: dict[str, Any], imported: list[str]
    ) -> None:
        """Bind the names of a failed import to `Nothing`, so the script can go on."""
        for name in imported:
            if name not in names:
                names[name] = Nothing()
                self.missing_modules[name] = error.name or name
                self.used.add(self.missing_modules[name])

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package = name.partition(".")[0]
        if package in DRAWING:
            self.used.add(package)
        elif package not in self._course:
            return None
        return ModuleSpec(name, self, is_package=True)

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return (ModuleType if spec.name in self._course else _EmptyModule)(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        vars(module).update(berkeley.MODULES.get(module.__name__, {}))
        if module.__name__ == "curses":
            vars(module)["wrapper"] = lambda main, *rest: main(Nothing(), *rest)
        if module.__name__ == "pyamaze":
            everything = ["maze", "agent", "textLabel", "COLOR"]
            vars(module).update(maze=self._new_rooms, __all__=everything)

    def _new_rooms(self, rows: int = 10, cols: int = 10) -> Rooms:
        self.rooms = Rooms(rows, cols)
        return self.rooms


def predefined_names(code: str, importer: MockImporter) -> dict[str, Any]:
    """The names that a notebook or LeetCode lets a script use without an import."""
    names: dict[str, Any] = {"__lacks__": importer.mock_failed_import}
    if "get_ipython" in code:
        names["get_ipython"] = _IPython
    if "display(" in code:
        names["display"] = print
    if re.search(r"^class Solution\b", code, re.MULTILINE):
        modules = {name: import_module(name) for name in _LEETCODE.split()}
        used = set(re.findall(r"\w+", code)) - set(dir(builtins))
        for module in modules.values():
            names |= {name: getattr(module, name) for name in used & set(dir(module))}
        names |= modules
    return names


@contextmanager
def board_as_file(submission: Submission, maze: Maze | None) -> Iterator[list[str]]:
    """Let a script that opens a missing text file read this maze instead.

    Yields a list, to which the name of each such file is added.
    """
    real_open = io.open
    opened: list[str] = []

    def open_or_substitute(file: Any, mode: str = "r", *rest: Any, **named: Any) -> Any:
        try:
            return real_open(file, mode, *rest, **named)
        except FileNotFoundError:
            path = Path(os.fsdecode(file))
            may_be_a_maze = mode in ("r", "rt") and path.suffix in _MAZE_SUFFIXES
            if maze is None or not may_be_a_maze:
                raise
            opened.append(path.name)
            return io.StringIO(_in_notation_of(submission.all_code, as_tiles(maze)))

    builtins.open = io.open = open_or_substitute
    try:
        yield opened
    finally:
        builtins.open = io.open = real_open


def _in_notation_of(code: str, maze: Maze) -> str:
    """The maze as text, in the symbols that the code mentions or else usual ones."""
    mentioned = {sign for _, sign in re.findall(r"""(['"])(.)\1""", code)}

    wall = first_preferred("#%█+X*1", mentioned)
    has_numbers = wall == "1" or (not wall and bool(re.search(r"\bint\b", code)))
    if has_numbers:
        wall, floor = "1", "0"
        start = first_preferred("S", mentioned) or floor
        end = first_preferred("EG", mentioned) or floor
    else:
        wall, floor = wall or "#", first_preferred(" .", mentioned) or " "
        start = first_preferred("SAPs", mentioned) or "S"
        end = first_preferred("EGBFeg", mentioned) or "E"
    rows = [[floor if cost else wall for cost in row] for row in maze.rows()]
    for (x, y), sign in (dict.fromkeys(maze.ends, end) | {maze.start: start}).items():
        rows[y][x] = sign
    if re.search(r"""split\(['"],|csv\.reader""", code):
        between = ","
    else:
        between = " " if has_numbers and re.search(r"split\((. .)?\)", code) else ""
    return "".join(between.join(row) + "\n" for row in rows)
