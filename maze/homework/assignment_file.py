"""Reading an assignment's TOML file. Every error names its line."""

import re
import tomllib
from collections.abc import Iterator
from os import PathLike

from maze.errors import MazeError
from maze.files.disk import read_file
from maze.formats.link import Scene, is_link, read_link, write_fragment
from maze.formats.text import decode, read_text
from maze.homework.assignment import (
    NOT_IN_A_FILE,
    Assignment,
    AssignmentError,
    Keys,
    Table,
    errors_at,
    read_table,
)
from maze.homework.task_mazes import check_own_mazes
from maze.model.words import count

MOST_CHARACTERS = 200_000

_HEADING = re.compile(r"\s*(\[\[?)\s*(\w+)\s*\]")
_KEY = re.compile(r"\s*[\"']?([\w-]+)[\"']?\s*=")
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
# What to do about a line that is not TOML, by the first pattern that it matches.
_ADVICE = (
    (r"=\s*[\u2018\u201c\u201d\u201e]", 'type straight quotes, as in "bfs"'),
    (r"=\s*(True|False|TRUE|FALSE)\b", "write true or false in small letters"),
    (r"^\s*\[task\]", "begin each task with [[task]], with two brackets"),
    (r"^[^\"'#]*\xa0", "it has a no-break space; type its spaces again"),
    (r"\\", "write each backslash twice, or put the text in single quotes"),
    (
        "",
        "a line is key = value, once for each key, with text in plain quotes: "
        'search = "bfs"',
    ),
)


def load_assignment(path: str | PathLike[str]) -> Assignment:
    """Read an assignment's file. An error names the file and the line."""
    data = read_file(path)
    try:
        return read_assignment(decode(data))
    except MazeError as error:
        raise MazeError(f"{path}, {error}") from None


def read_assignment(text: str) -> Assignment:
    """Read the text of a TOML file. Raises `MazeError`, beginning "line 7: "."""
    if len(text) > MOST_CHARACTERS:
        most = count(MOST_CHARACTERS, "character", commas=True)
        raise MazeError(f"an assignment may have up to {most}")
    try:
        table = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise MazeError(_explain_syntax_error(str(error), text)) from None
    try:
        return _read_file_table(table)
    except AssignmentError as error:
        raise MazeError(f"line {_line_of(error.keys, text)}: {error}") from None


def _read_file_table(table: Table) -> Assignment:
    """Make an assignment from a parsed file, with the checks that only a file needs."""
    for key in NOT_IN_A_FILE:
        if key in table:
            message = f"there is no key {key!r}; for costs, set `costs` under [call]"
            raise AssignmentError(message, (key,))
    _turn_mazes_into_links(table)
    tasks = table.get("task")
    for number, task in enumerate(tasks if isinstance(tasks, list) else []):
        with errors_at("task", number):
            _turn_mazes_into_links(task)
    assignment = read_table(table)
    if not assignment.call:
        raise AssignmentError("it needs a [call], to say how each function is called")
    check_own_mazes(assignment)
    return assignment


def _turn_mazes_into_links(table: object) -> None:
    """Replace each maze in a section by its link's fragment, as `read_table` needs."""
    for key in "mazes", "hidden_mazes":
        if isinstance(table, dict) and isinstance(table.get(key), list):
            with errors_at(key):
                table[key] = list(_as_links(table[key]))


def _as_links(texts: list[object]) -> Iterator[str]:
    """Yield a link's fragment for each maze, which is given as text or as a link."""
    for number, text in enumerate(texts, 1):
        try:
            if not isinstance(text, str):
                raise MazeError("write it between ''' and '''")
            maze = read_link(text).maze if is_link(text) else read_text(text).maze
        except MazeError as error:
            raise MazeError(f"maze {number} cannot be read: {error}") from None
        yield write_fragment(Scene(maze))


def _explain_syntax_error(message: str, text: str) -> str:
    """Reword an error from `tomllib`, with its line first and advice last."""
    place = _PLACE.search(message)
    line = place[1] if place and place[1] else len(text.splitlines())
    cause = _PLACE.sub("", message)
    written = "".join(text.split("\n")[int(line) - 1 : int(line)])
    advice = next(words for sign, words in _ADVICE if re.search(sign, written))
    return f"line {line}: this is not TOML ({cause[:1].lower()}{cause[1:]}); {advice}"


def _line_of(keys: Keys, text: str) -> int:
    """The number of the line that sets these keys, or else of their section."""
    lines: dict[Keys, int] = {(): 1}
    section: Keys = ()
    tasks, is_in_a_string = 0, False
    for number, line in enumerate(text.split("\n"), 1):
        if not is_in_a_string and (heading := _HEADING.match(line)):
            is_a_task = heading.groups() == ("[[", "task")
            section = ("task", tasks) if is_a_task else (heading[2],)
            tasks += is_a_task
            lines.setdefault(section, number)
        elif not is_in_a_string and (key := _KEY.match(line)):
            lines[*section, key[1]] = number
        if is_in_a_string or not line.lstrip().startswith("#"):
            is_in_a_string ^= (line.count("'''") + line.count('"""')) % 2 == 1
    while keys not in lines:
        keys = keys[:-1]
    return lines[keys]
