"""Parse just enough of Python, JSON, C and Java to see what brackets hold."""

import re
import sys
from dataclasses import dataclass, field

from maze.errors import MazeError
from maze.formats.text.lines import MAX_LINES
from maze.model.grid import MAX_SIDE

_MAX_DEPTH = 50
_MAX_CELLS = MAX_SIDE**2 + MAX_LINES
_MAX_CODE = 200_000  # words, signs and escapes, besides the few that go with a cell
_TOKEN = re.compile(
    r"""
      (?P<characters>
          (?:"[^"\\\n]",[ ]?){16,4096}+ | (?<!\w)(?:'[^'\\\n]',[ ]?){16,4096}+
      )
    | (?P<words>
          (?:"[^"\\\n]*+",[ ]*+){2,4096}+ | (?<!\w)(?:'[^'\\\n]*+',[ ]*+){2,4096}+
      )
    | (?P<string> "(?:[^"\\\n]|\\.)*+"? | (?<!\w)'(?:[^'\\\n]|\\.)*+'? )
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
_WORD = re.compile(r"[^\W\d]{2}")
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
    line = 1
    opened = 0  # brackets so far
    begins_run = True  # whether the next cell is the first of its line or its group
    cell_count = code = 0  # counted so that a long text of junk is refused soon
    for token in _TOKEN.finditer(text):
        kind, piece = token.lastgroup, token[0]
        group = stack[-1]
        code += 1 + piece.count("\\") + (10 if piece == ";" else 0)
        if code > _MAX_CODE or cell_count > _MAX_CELLS or line > 100 * MAX_LINES:
            raise _too_large()
        if kind == "open":
            stack.append(Group(piece, line))
            opened += 1
            begins_run = True
        elif kind == "close" and group.bracket:
            stack.pop()
            if group.children or group.runs:
                stack[-1].children.append(group)
        elif kind in ("newline", "skipped"):
            line += piece.count("\n")
            if kind == "newline":
                begins_run = True
        elif group.bracket:
            cells = _cells(group, kind, piece)
            if not cells:
                continue
            if begins_run or not group.runs:
                group.runs.append((line, []))
            group.runs[-1][1].extend(cells)
            begins_run = False
            cell_count += len(cells)
            is_words = kind == "plain" and _WORD.search(piece[:20])
            code = code + len(cells) if is_words else max(0, code - 5)
            if len(group.runs[-1][1]) > MAX_SIDE or len(group.runs) > MAX_LINES:
                raise _too_large()
        if len(stack) > _MAX_DEPTH or opened > 4 * MAX_LINES:
            raise _too_large()
    for group in stack[1:]:
        if group.children and group.bracket != "(":
            raise MazeError(
                f"the {group.bracket!r} on line {group.line} is never closed; "
                "copy the whole array"
            )
    return stack[0]


def _cells(group: Group, kind: str | None, piece: str) -> list[str]:
    if kind == "characters":  # many strings at once, for speed
        cells = list(piece.replace(", ", ",")[1::4])  # the x of each "x",
        group.quoted += len(cells)
        return cells
    if kind == "words":  # likewise, but of any length
        cells = list(map(sys.intern, piece.split(piece[0])[1::2]))
        group.quoted += len(cells)
        return cells
    if kind == "string":
        group.quoted += 1
        return [_ESCAPE.sub(_unescape, piece[1:].removesuffix(piece[0]))]
    group.keyed |= bool(_KEY.search(piece))
    cells = piece.replace(",", " ").split(maxsplit=MAX_SIDE)
    return list(map(sys.intern, cells))  # so that equal cells share their memory


def _unescape(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else code.replace("n", "")


def _too_large() -> MazeError:
    return MazeError(
        f"the array is too large or too deep: the limit is {MAX_SIDE:,} a side"
    )
