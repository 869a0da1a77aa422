"""What a solver did, built from its interpreter's messages, which are not trusted."""

import json
from array import array
from dataclasses import dataclass, field
from operator import index
from typing import Any

from maze.model.grid import Point
from maze.model.maze import Maze
from maze.model.numbers import count

Message = dict[str, Any]

MOST_EVENTS = 1_000_000
MOST_OUTPUT = 20_000  # characters
MOST_CODE = 100_000  # characters
SECONDS = 10  # for a solver on one maze, in a single run and in an exam alike
TRYING_SECONDS, SHRINKING_SECONDS = 50, 20  # for the two parts of an exam
TOO_SLOW = f"it was still running after {count(SECONDS, 'second')}"

# A solver can get past those limits, so its interpreter is killed after these.
SILENCE = SECONDS + 3
WHOLE_EXAM = TRYING_SECONDS + SHRINKING_SECONDS + 3 * SILENCE

_ENDINGS = (
    *("returned", "nonsense", "crash", "not loaded", "timeout", "needs tiles"),
    *("passed", "unfinished"),  # of an exam in which no run failed
)
_FARTHEST = 10**9
_MOST_WATCHED = 200  # messages


@dataclass(eq=False)
class Transcript:
    """One run of a solver. For an exam, the run that failed, on the maze `trying`."""

    code: str
    events: "array[int]" = field(default_factory=lambda: array("I"))  # kind, cell, line
    output: str = ""
    trying: str = ""  # in an exam, the link to its latest maze
    tried: int = 0
    watched: list[object] = field(default_factory=list)  # for `read_watched` to check
    ending: str = ""  # one of _ENDINGS, or "stopped" or "dead"
    text: str = ""
    traceback: str = ""
    line: int = 0
    path: list[Point] = field(default_factory=list)

    def take(self, raw: object) -> None:
        """Add a message. A malformed one ends the run."""
        try:
            self._take(json.loads(raw))  # type: ignore[arg-type]
        except (AttributeError, OverflowError, RecursionError, TypeError, ValueError):
            self.close("dead", "its Python sent something unreadable")

    def close(self, ending: str, text: str = "") -> None:
        if not self.ending:
            self.ending = ending
            self.text = text

    def close_as_silent(self) -> None:
        """End a run that has sent nothing for `SILENCE` seconds."""
        limit = count(SECONDS, "second")
        self.close("timeout", f"it no longer answered; the limit is {limit}")

    def close_as_overdue(self) -> None:
        """End a run that is still sending messages after `WHOLE_EXAM` seconds."""
        if self.tried:
            self.close("unfinished")
        else:
            self.close("timeout", TOO_SLOW)

    def steps(self, maze: Maze) -> list[tuple[int, int, int]]:
        """Each event as (kind, cell, line), leaving out any that are off this maze."""
        events = self.events
        size = len(maze.grid)
        triples = zip(events[::3], events[1::3], events[2::3], strict=False)
        return [
            (kind, cell, line)
            for kind, cell, line in triples
            if cell < size and maze.contains(maze.point(cell))
        ]

    def _take(self, message: Message) -> None:
        if self.ending:
            return
        if "events" in message:
            self.events.fromlist(
                message["events"][: 3 * MOST_EVENTS - len(self.events)]
            )
        if "output" in message and len(self.output) <= MOST_OUTPUT:
            self.output += _text(message["output"], MOST_OUTPUT + 1)
            if len(self.output) > MOST_OUTPUT:
                self.output = self.output[:MOST_OUTPUT] + "\n… the rest is not shown"
        if "watched" in message and len(self.watched) < _MOST_WATCHED:
            self.watched.append(message["watched"])
        if "trying" in message:
            self.trying = _text(message["trying"], 1000)
            self.tried += 1
        if "end" in message:
            self.path = [(_number(x), _number(y)) for x, y in message.get("path", [])]
            self.line = _number(message.get("line", 0))
            self.traceback = _text(message.get("traceback", ""), 3000)
            if message["end"] not in _ENDINGS:
                raise ValueError("unknown ending")
            self.close(message["end"], _text(message.get("text", ""), 400))


def _text(value: str, longest: int) -> str:
    return value[:longest].encode(errors="replace").decode()


def _number(value: int) -> int:
    return min(max(index(value), -_FARTHEST), _FARTHEST)
