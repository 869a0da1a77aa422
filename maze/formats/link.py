"""A maze, its search and its step in the fragment of a URL.

docs/links.md defines the format. Links are kept for ever, so the keys and the
defaults below never change within a version.
"""

import re
import string
import struct
import zlib
from base64 import b64decode, urlsafe_b64encode
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any
from urllib.parse import parse_qsl, unquote, urlencode

from maze.errors import MazeError, choose
from maze.formats.binary import pack_maze, unpack_maze
from maze.generators.support import Recipe
from maze.model.any_maze import AnyMaze
from maze.model.grid import MAX_SIDE
from maze.model.maze import Maze
from maze.model.search_options import LABELS, SearchOptions
from maze.model.shapes.shaped_maze import ShapedMaze

VERSION = "1"
DEFAULT_PORT = 8000
DEFAULT_BASE = f"http://127.0.0.1:{DEFAULT_PORT}/"  # where `maze serve` has the page
MAX_LENGTH = 64_000  # of a fragment; longer addresses fail in some browsers
MOST_COMPARED = 4
MOST_CODE_BYTES = 400_000
_LONGEST_SETTINGS = 2 * MOST_CODE_BYTES  # characters: all of a fragment but its maze
_LONGEST_READ = 3 * MAX_SIDE**2 // 2  # drafts and pictures hold mazes of any size
LAST_STEP = 2**31 - 1  # stands for the end of a run, however long that is

_DAMAGED = "this link is damaged or cut short; ask for it again, or copy all of it"
_ONE_WORD = re.compile(r"\s*+\S++\s*+")
_BEGINNING = re.compile(r"\s*+<?(?:[a-z]++://|v=\d++&)", re.IGNORECASE)
_FRAGMENT = re.compile(r"#[vV]=\d++&")
_BASE64 = (string.ascii_letters + string.digits + "-_").encode()


def _read_flag(text: str) -> bool:
    """Read "0" or "1" as a bool. Raises ValueError for any other text."""
    return bool(["0", "1"].index(text))


# key -> the field of `SearchOptions`, how to read it, and its value by default
_OPTIONS: dict[str, tuple[str, Callable[[str], Any], object]] = {
    "o": ("order", str, "DRUL"),
    "d": ("diagonal", _read_flag, False),
    "c": ("corners", str, "avoid"),
    "h": ("heuristic", str, "auto"),
    "w": ("weight", float, 1),
    "p": ("push", str, "reversed"),
    "k": ("mark", str, "usual"),
    "b": ("ties", str, "nearest"),
    "e": ("count_end", _read_flag, True),
    "x": ("coordinates", str, "xy"),
    "u": ("repeats", str, "usual"),
    "z": ("goal_test", str, "pop"),
}


ACTIVITIES = {"search": "Do the search", "walk": "Walk it"}
# The words that `q` may list, and the field of `Exercise` that each switches on.
_EXERCISE_FLAGS = {
    "hidden": "hides_frontier",
    "fixed": "fixes_order",
    "own": "own_maze",
    "near": "near_only",
}


@dataclass(frozen=True)
class Exercise:
    """What a link asks its visitor to do, before it shows any answer."""

    kind: str = "search"  # one of `ACTIVITIES`
    hides_frontier: bool = False
    fixes_order: bool = False  # ties must be broken as the options say
    own_maze: bool = False  # each student gets another maze like this one
    student: str = ""  # the name that this maze was made from
    near_only: bool = False  # a walker sees only what is near


@dataclass(frozen=True)
class Scene:
    """All that a link holds."""

    maze: AnyMaze
    algorithms: tuple[str, ...] = ("bfs",)
    options: SearchOptions = field(default_factory=SearchOptions)
    step: int = 0
    recipe: Recipe | None = None  # if the timeline shows the maze being made
    line: int | None = None  # how many source lines into the step, if not at its rest
    code: str | None = None  # a visitor's solver, if they chose to share it
    labels: str = "numbers"  # the kind that the board shows
    on_board: bool = False  # the solver is to be given this maze, and not its own
    exercise: Exercise | None = None
    attached: str = ""  # JSON: the solver's name, its other files and how to call it
    report: str = ""  # of the solver's failure on this maze
    assignment: str = ""  # JSON: what the visitor's code is to be tested against

    def __post_init__(self) -> None:
        if len(self.algorithms) > MOST_COMPARED:
            raise MazeError(f"at most {MOST_COMPARED} searches can be compared")


def is_link(text: str) -> bool:
    """Whether text is an address or a bare fragment, and not a drawn maze."""
    if not _ONE_WORD.fullmatch(text):
        return False
    return bool(_BEGINNING.match(text) or _FRAGMENT.search(text))


def write_fragment(scene: Scene) -> str:
    """Write a scene as the part of a link after the `#`."""
    fields: dict[str, object] = {"v": VERSION, "a": ",".join(scene.algorithms)}
    for key, (name, _, default) in _OPTIONS.items():
        value = getattr(scene.options, name)
        if value != default:
            fields[key] = int(value) if isinstance(value, bool) else value
    if scene.labels != "numbers":
        fields["n"] = scene.labels
    if recipe := scene.recipe:
        fields["g"] = f"{recipe.generator},{recipe.seed},{recipe.loops}"
        if recipe.mask is not None:
            fields["f"] = recipe.mask
    if scene.step:
        fields["t"] = "end" if scene.step == LAST_STEP else scene.step
    if scene.line is not None:
        fields["l"] = scene.line
    if scene.code:
        fields["s"] = deflate_text(scene.code)
        if scene.on_board:
            fields["r"] = 1
        for key, text in ("files", scene.attached), ("report", scene.report):
            if text:
                fields[key] = deflate_text(text)
    if scene.assignment:
        fields["assignment"] = deflate_text(scene.assignment)
    if scene.exercise:
        fields |= _exercise_fields(scene.exercise)
    # The maze goes last: its checksum then shows any link that was cut short.
    return f"{urlencode(fields, safe=',')}&m={_encode_maze(scene.maze)}"


def _exercise_fields(exercise: Exercise) -> dict[str, str]:
    """The keys and values that an exercise adds to a link."""
    flags = [word for word, name in _EXERCISE_FLAGS.items() if getattr(exercise, name)]
    fields = {"y": exercise.kind, "q": ",".join(flags), "i": exercise.student}
    return {key: value for key, value in fields.items() if value}


def write_link(scene: Scene, base: str) -> str:
    """Write a scene as a link to the page at `base`. Raises if it is too long."""
    fragment = write_fragment(scene)
    if len(fragment) > MAX_LENGTH:
        raise MazeError(
            f"this maze is too large for a link: it takes {len(fragment):,} "
            f"characters, and the limit is {MAX_LENGTH:,}; share it as a file"
        )
    return f"{base.partition('#')[0]}#{fragment}"


def read_link(link: str) -> Scene:
    """Read the scene from a whole link, or from its fragment alone."""
    fields = read_fields(link)
    if "v" not in fields:
        raise MazeError("this link holds no maze; copy all of it, with its # part")
    if fields["v"] != VERSION:
        raise MazeError(
            f"this link has format {fields['v']!r:.12}, but this Mazescope reads "
            f"format {VERSION}; open it in a newer one"
        )
    if "lesson" in fields:
        raise MazeError("this link holds a lesson, and not one maze; open it as a page")
    try:
        options = {
            name: read(fields[key]) if key in fields else default
            for key, (name, read, default) in _OPTIONS.items()
        }
        maze = _decode_maze(fields["m"])
        return Scene(
            maze,
            algorithms=tuple(fields.get("a", "bfs").split(",")),
            options=SearchOptions(**options),  # type: ignore[arg-type]
            step=_read_step(fields.get("t", "0")),
            recipe=_read_recipe(fields, maze) if "g" in fields else None,
            line=int(fields["l"]) if "l" in fields else None,
            code=inflate_text(fields, "s") if "s" in fields else None,
            labels=choose("kind of label", fields.get("n", "numbers"), LABELS),
            on_board=_read_flag(fields.get("r", "0")),
            exercise=_read_exercise(fields) if "y" in fields else None,
            attached=inflate_text(fields, "files"),
            report=inflate_text(fields, "report"),
            assignment=inflate_text(fields, "assignment"),
        )
    except MazeError as error:
        raise MazeError(f"this link cannot be opened: {error}") from None
    except (KeyError, ValueError, struct.error, zlib.error):
        raise MazeError(_DAMAGED) from None


def read_fields(link: str) -> dict[str, str]:
    """Split a link's fragment into its keys and values.

    An oversized link is refused first. Only the maze may be long, and it is plain
    base64, which is quick to split off.
    """
    if len(link) > _LONGEST_READ:
        raise MazeError(
            f"this link has {len(link):,} characters, more than any maze takes; "
            "ask for it again"
        )
    punctuation = link.encode(errors="replace").translate(None, _BASE64)
    if len(punctuation) > MAX_LENGTH:
        raise MazeError(_DAMAGED)
    fragment = unquote(link.strip().strip("<>")).rpartition("#")[2]
    fields = dict(parse_qsl(fragment))
    if len(fragment) - len(fields.get("m", "")) > _LONGEST_SETTINGS:
        raise MazeError(_DAMAGED)
    return fields


def _read_recipe(fields: dict[str, str], maze: AnyMaze) -> Recipe:
    """Read how the maze was generated. The maze gives its size, style and shape."""
    generator, seed, loops = fields["g"].split(",")
    if not isinstance(maze, Maze | ShapedMaze):
        raise ValueError("no generator makes a graph")
    mask = fields.get("f") if isinstance(maze, ShapedMaze) else None
    size, style = (maze.width, maze.height), maze.style
    return Recipe(generator, *size, int(seed), style, float(loops), maze.shape, mask)


def _read_exercise(fields: dict[str, str]) -> Exercise:
    flags = fields.get("q", "").split(",")
    return Exercise(
        choose("exercise", fields["y"], ACTIVITIES),
        student=fields.get("i", ""),
        **{name: word in flags for word, name in _EXERCISE_FLAGS.items()},
    )


def _read_step(text: str) -> int:
    """Read the number of a step, or "end", and keep it within range."""
    return LAST_STEP if text == "end" else min(max(int(text), 0), LAST_STEP)


@lru_cache(maxsize=1)  # the page writes the same maze with many steps
def _encode_maze(maze: AnyMaze) -> str:
    """Pack and compress a maze into text that is safe in a URL."""
    return _deflate(pack_maze(maze))


def _decode_maze(text: str) -> AnyMaze:
    """Undo `_encode_maze`. Raises ValueError if there is too little data, or more."""
    stream = zlib.decompressobj()
    pending = b64decode(text + "==", altchars="-_")

    def read(size: int) -> bytes:
        """Decompress the next `size` bytes, so never more than the maze calls for."""
        nonlocal pending
        data = stream.decompress(pending, size)
        pending = stream.unconsumed_tail
        if len(data) < size:
            raise ValueError("the data ends early")
        return data

    maze = unpack_maze(read)
    if stream.decompress(pending, 1) or not stream.eof:
        raise ValueError("the data does not end with the maze")
    return maze


def deflate_text(text: str) -> str:
    """Compress a text, such as a solver's code, into one that is safe in a URL."""
    return _deflate(text.encode(errors="replace"))


def inflate_text(fields: dict[str, str], key: str) -> str:
    """Decompress the text under a key, if any. Raises ValueError if it is damaged."""
    if key not in fields:
        return ""
    stream = zlib.decompressobj()
    data = b64decode(fields[key] + "==", altchars="-_")
    code = stream.decompress(data, MOST_CODE_BYTES)
    if not stream.eof:
        raise ValueError("the code is cut short, or too long")
    return code.decode()


def _deflate(data: bytes) -> str:
    """Compress bytes with zlib, and write them in URL-safe base64."""
    # The zero makes the link end in a letter. Chat apps drop a final _ or -.
    return urlsafe_b64encode(zlib.compress(data) + b"\0").decode().rstrip("=")
