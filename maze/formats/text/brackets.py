"""Parse just enough of Python, JSON, C and Java to see what brackets hold."""

import re
from dataclasses import dataclass, field

from maze.errors import MazeError
from maze.formats.text.lines import MAX_LINES
from maze.grid import MAX_SIDE

_MAX_DEPTH = 50
_TOKEN = re.compile(
    r"""
      (?P<string> "(?:[^"\\\n]|\\.)*+"? | (?<!\w)'(?:[^'\\\n]|\\.)*+'? )
    | (?P<skipped>
          //.* | \#(?![,\]}]).* | /\*(?s:.*?)(?:\*/|\Z)  # comments
        | (?<=\w)(?:\[\w*+\])++                          # sizes, as in maze[9][9]
        | (?<=")\.\w+                                    # methods of a string
      )
    | (?P<newline> \n[ \t]*+(?:\.\.\.:?|>>>)? | ; )      # with Python's prompts
    | (?P<open> [\[{(] )
    | (?P<close> [\]})] )
    | (?P<plain> .[^][{}()"'\#/;\n]*+ )
    """,
    re.VERBOSE,
)
_KEY = re.compile(r"=|(?<!:):(?!:)")
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)")


@dataclass
class Group:
    """What stands between two brackets."""

    bracket: str
    line: int
    children: list["Group"] = field(default_factory=list)
    runs: list[tuple[int, list[str]]] = field(default_factory=list)  # cells by line
    quoted: int = 0  # how many of the cells are strings
    keyed: bool = False  # whether it has names and values, as an object has


def parse_brackets(text: str) -> Group:
    """The whole text as a group. Empty groups are left out."""
    stack = [Group("", 1)]
    line, opened, fresh = 1, 0, True
    for token in _TOKEN.finditer(text):
        kind, piece, group = token.lastgroup, token[0], stack[-1]
        if kind == "open":
            stack.append(Group(piece, line))
            opened, fresh = opened + 1, True
        elif kind == "close" and group.bracket:
            stack.pop()
            if group.children or group.runs:
                stack[-1].children.append(group)
        elif kind in ("newline", "skipped"):
            line += piece.count("\n")
            fresh |= kind == "newline"
        elif group.bracket and (cells := _cells(group, kind, piece)):
            if fresh or not group.runs:
                group.runs.append((line, []))
            group.runs[-1][1].extend(cells)
            fresh = False
            if len(group.runs[-1][1]) > MAX_SIDE or len(group.runs) > MAX_LINES:
                raise _too_large()
        if len(stack) > _MAX_DEPTH or opened > 4 * MAX_LINES or line > 100 * MAX_LINES:
            raise _too_large()
    for group in stack[1:]:
        if group.children and group.bracket != "(":
            raise MazeError(
                f"the {group.bracket!r} on line {group.line} is never closed; "
                "copy the whole array"
            )
    return stack[0]


def _cells(group: Group, kind: str | None, piece: str) -> list[str]:
    if kind == "string":
        group.quoted += 1
        return [_ESCAPE.sub(_unescape, piece[1:].removesuffix(piece[0]))]
    group.keyed |= bool(_KEY.search(piece))
    return piece.replace(",", " ").split(maxsplit=MAX_SIDE)


def _unescape(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else code.replace("n", "")


def _too_large() -> MazeError:
    return MazeError(
        f"the array is too large or too deep: the limit is {MAX_SIDE:,} a side"
    )
