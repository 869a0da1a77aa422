"""What the Code pane shows: a function's coloured source, and its variables."""

import inspect
import keyword
import sys
import tokenize
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from io import StringIO
from operator import attrgetter
from textwrap import dedent
from typing import Any

from maze.model.grid_graph import GridGraph
from maze.model.words import write_number
from maze.recording.replay import Panel
from maze.recording.source_lines import SourceLine

Piece = tuple[str, str]  # a kind such as "keyword", or "" for plain; and its text
Listing = dict[int, list[Piece]]  # by line number

_ARROWS = ["↖↑↗", "←·→", "↙↓↘"]


@cache
def listing_of(module: str, function: str) -> Listing:
    """The highlighted source of a function in a module.

    It is read from the module that runs, so the two cannot differ.
    """
    lines, first = inspect.getsourcelines(attrgetter(function)(sys.modules[module]))
    return highlight(dedent("".join(lines)), first)


@lru_cache(maxsize=1)
def highlight(source: str, first: int = 1) -> Listing:
    """Split source code into pieces to colour, by line, numbering from `first`."""
    lines = source.rstrip().split("\n")
    pieces: list[list[Piece]] = [[] for _ in lines]
    done = [0] * len(lines)  # of each line, the columns that are in its pieces
    for kind, (top, left), (bottom, right) in _colored_tokens("\n".join(lines)):
        for row in range(top - 1, bottom):  # a string may have several lines
            start = left if row == top - 1 else 0
            stop = right if row == bottom - 1 else len(lines[row])
            pieces[row].append(("", lines[row][done[row] : start]))
            pieces[row].append((kind, lines[row][start:stop]))
            done[row] = stop
    for row, line in enumerate(lines):
        pieces[row].append(("", line[done[row] :]))
    return dict(enumerate(pieces, first))


def _colored_tokens(
    source: str,
) -> Iterator[tuple[str, tuple[int, int], tuple[int, int]]]:
    """Yield the kind, start and end of each token that has a colour.

    It stops at the first syntax error, so the code after that stays plain.
    """
    with suppress(tokenize.TokenError, SyntaxError, ValueError):
        for token in tokenize.generate_tokens(StringIO(source).readline):
            if kind := _token_kind(token):
                yield kind, token.start, token.end


def _token_kind(token: tokenize.TokenInfo) -> str:
    """A token's kind: "keyword", "string", "comment" or "number"; or "" if plain."""
    name = tokenize.tok_name[token.type]
    if name == "NAME":
        return "keyword" if keyword.iskeyword(token.string) else ""
    if "STRING" in name:  # an f-string comes in several tokens
        return "string"
    return name.lower() if name in ("COMMENT", "NUMBER") else ""


def write_variables(panel: Panel, line: SourceLine) -> dict[str, str]:
    """The values of the variables after a source line, as text, by name."""
    return {
        name: _write_value(panel, name, value) for name, value in line.variables.items()
    }


def _write_value(panel: Panel, name: str, value: Any) -> str:
    """A variable's value as text: a cell by its name, and a move as an arrow."""
    if isinstance(value, list):
        return f"[{', '.join(_write_value(panel, name, item) for item in value)}]"
    if value is None or isinstance(value, bool):
        return str(value)
    if name in panel.display.cells:
        return panel.layout.name(value)
    if name in panel.display.moves and isinstance(panel.graph, GridGraph):
        dx, dy = panel.graph.direction(value)
        return _ARROWS[dy + 1][dx + 1]
    return write_number(value)
