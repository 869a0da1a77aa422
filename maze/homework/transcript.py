"""What a solver did, built from the sandbox's messages.

The solver could forge any message, so each value is checked, and its size limited.
"""

import asyncio
import json
from array import array
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from operator import index
from typing import Any

from maze.errors import MazeError, choose
from maze.formats.link import read_link
from maze.homework.attempts import (
    AccessLog,
    CallDescription,
    CallOption,
    Ending,
    Reply,
    SolverAttempt,
)
from maze.model.any_maze import AnyMaze
from maze.model.search_options import COORDINATES, CORNERS

Message = dict[str, Any]
Send = Callable[[Message], None]

MOST_EVENTS = 1_000_000
MOST_OUTPUT = 20_000  # characters
MOST_CODE = 100_000  # characters

# Work is limited by counting lines. These clocks only guard against what no line
# shows, such as one endless call of a built-in function.
SILENCE = 20  # seconds without a message
WHOLE_RUN = 300  # seconds

_MALFORMED = (
    *(AttributeError, LookupError, MazeError, OverflowError),
    *(RecursionError, TypeError, ValueError),
)
_LARGEST_NUMBER = 10**9
_MOST_SEARCHES, _MOST_ATTEMPTS, _MOST_TRACE_MESSAGES = 30, 2000, 1000


@dataclass(eq=False)
class SearchLog:
    """All that was reported about one search."""

    understanding: CallDescription
    problem: str = ""  # why it is not understood, if it is not
    is_unwritten: bool = False  # the problem is that the function is not there
    attempts: list[SolverAttempt] = field(default_factory=list)
    failure: SolverAttempt | None = None  # on the smallest maze that it fails
    left_out: int = 0  # mazes that it was too slow for, or could not be given
    is_finished: bool = False


@dataclass(eq=False)
class Transcript:
    """All that the sandbox reported in answer to one request to run or to test."""

    code: str
    searches: list[SearchLog] = field(default_factory=list)
    problem: str = ""  # why no search can be called, if none can
    adapter: str = ""  # code to complete, if a call is not understood
    trying: AnyMaze | None = None  # the maze that a search was given last
    tried: int = 0  # how many mazes have been given
    # The rest is about the run that is played: the only one, or a test's failure.
    events: "array[int]" = field(default_factory=lambda: array("I"))  # kind, cell, line
    trace_messages: list[object] = field(default_factory=list)  # not yet checked
    output: str = ""
    ending: Ending | None = None
    text: str = ""
    traceback: str = ""
    line: int = 0
    _partial_trace: list[object] = field(default_factory=list)  # an unfinished trace

    def take(self, raw: object) -> None:
        """Add one message, given as JSON text. A malformed one ends the run."""
        try:
            if not self.ending:
                self._take(json.loads(raw))  # type: ignore[arg-type]
        except _MALFORMED:
            self.close(Ending.CRASH, "its Python sent something unreadable")

    def close(self, ending: Ending, text: str = "") -> None:
        """Record how the run ended, unless it has ended already."""
        if not self.ending:
            self.ending, self.text = ending, text

    def steps(self, maze: AnyMaze) -> list[tuple[int, int, int]]:
        """Each access as (kind, cell, line), leaving out any that are off this maze."""
        events = self.events
        triples = zip(events[::3], events[1::3], events[2::3], strict=False)
        return [event for event in triples if maze.has_cell(event[1])]

    def _take(self, message: Message) -> None:
        """Store the fields of one decoded message."""
        if "events" in message:
            room = 3 * MOST_EVENTS - len(self.events)
            self.events.fromlist(message["events"][:room])
        if "output" in message and len(self.output) <= MOST_OUTPUT:
            self.output += safe_text(message["output"], MOST_OUTPUT + 1)
            if len(self.output) > MOST_OUTPUT:
                self.output = self.output[:MOST_OUTPUT] + "\n… the rest is not shown"
        if "watched" in message and message["watched"] is None:  # the trace is complete
            self.trace_messages, self._partial_trace = self._partial_trace, []
        elif "watched" in message and len(self._partial_trace) < _MOST_TRACE_MESSAGES:
            self._partial_trace.append(message["watched"])
        if "problem" in message:
            self.problem = safe_text(message["problem"], 600)
        if "adapter" in message:
            self.adapter = safe_text(message["adapter"], 4000)
        self._take_search_fields(message)
        if "end" in message:
            self.line = _read_integer(message.get("line", 0))
            self.traceback = safe_text(message.get("traceback", ""), 3000)
            self.close(Ending(message["end"]), safe_text(message.get("text", ""), 400))

    def _take_search_fields(self, message: Message) -> None:
        """Store the fields that begin a search, add an attempt to it, or end it."""
        if "search" in message and len(self.searches) < _MOST_SEARCHES:
            self.searches.append(SearchLog(read_understanding(message["search"])))
            self.trying = None
        if "trying" in message:
            self.trying = read_link(message["trying"]).maze
            self.tried += 1
        if not self.searches:
            return
        log = self.searches[-1]
        if "attempt" in message and len(log.attempts) < _MOST_ATTEMPTS:
            log.attempts.append(read_attempt(self.trying, message["attempt"]))
        if "failure" in message:
            log.failure = read_attempt(self.trying, message["failure"])
        if "finished" in message:
            log.left_out = _read_integer(message["finished"].get("left_out", 0))
            log.problem = safe_text(message["finished"].get("problem", ""), 600)
            log.is_unwritten = bool(message["finished"].get("is_unwritten"))
            log.is_finished = True


async def listen(
    transcript: Transcript, next_message: Callable[[], Awaitable[str]]
) -> None:
    """Fill in the transcript until the run ends. The caller must then kill the run.

    `next_message` raises `EOFError`, with the reason, if the interpreter has died.
    """
    now = asyncio.get_running_loop().time
    began = timer_set = now()
    try:
        # Setting a timer is slow on the page, so that is done at most once a second.
        async with asyncio.timeout(SILENCE + 1) as timer:
            while not transcript.ending:
                transcript.take(await next_message())
                if now() > began + WHOLE_RUN:
                    transcript.close(Ending.UNFINISHED)
                if now() > timer_set + 1:
                    timer_set = now()
                    timer.reschedule(timer_set + SILENCE + 1)
    except TimeoutError:
        transcript.close(Ending.ENDLESS, f"it did not answer for {SILENCE} seconds")
    except EOFError as reason:
        transcript.close(Ending.CRASH, f"{reason}.")


def write_attempt(attempt: SolverAttempt) -> Message:
    """An attempt as a message. Its maze is left out, as `trying` has sent it."""
    accesses = vars(attempt.accesses) if attempt.accesses else None
    return vars(attempt) | {
        "maze": None,
        "reply": vars(attempt.reply),
        "accesses": accesses,
    }


def read_attempt(maze: AnyMaze | None, message: Message) -> SolverAttempt:
    """Read what `write_attempt` wrote, as an attempt on this maze."""
    if maze is None:
        raise ValueError("an attempt needs a maze")
    return SolverAttempt(
        maze,
        _read_reply(message["reply"]),
        Ending(message["ending"]),
        safe_text(message["text"], 400),
        _read_integer(message["line"]),
        safe_text(message["traceback"], 3000),
        bool(message["is_own"]),
        safe_text(message["shared_default"], 100),
        safe_text(message["input"], MOST_OUTPUT),
        _read_accesses(message["accesses"]) if message["accesses"] else None,
    )


def _read_accesses(accesses: Message) -> AccessLog:
    cells = tuple(map(_read_integer, accesses["cells"]))
    return AccessLog(
        cells, bool(accesses["are_reads"]), _read_integer(accesses["most_repeats"])
    )


def _read_reply(reply: Message) -> Reply:
    order = reply["order"]
    return Reply(
        bool(reply["found"]),
        tuple(map(_read_point, reply["path"])),
        _read_amount(reply["cost"]),
        _read_amount(reply["steps"]),
        None if order is None else tuple(map(_read_point, order)),
        bool(reply["is_unreadable"]),
        safe_text(reply["output"], 2000),
    )


def read_understanding(message: Message) -> CallDescription:
    """Read how a search is called from a message, checking every field."""
    parts = tuple(
        CallOption(
            safe_text(part["name"], 100),
            safe_text(part["chosen"], 200),
            tuple(safe_text(choice, 200) for choice in part["choices"][:100]),
        )
        for part in message["parts"][:20]
    )
    return CallDescription(
        safe_text(message["name"], 200),
        safe_text(message["kind"], 20),
        safe_text(message["sentence"], 600),
        tuple(safe_text(limit, 100) for limit in message["limits"][:20]),
        parts,
        choose("corner rule", message["corners"], ["", *CORNERS]),
        bool(message["has_goal"]),
        bool(message["promises_path"]),
        choose("notation", message["coordinates"], COORDINATES),
        _read_integer(message["origin"]),
    )


def _read_point(value: Any) -> Any:
    """Read a point from a message: a pair of numbers, or a node's name."""
    if isinstance(value, str):
        return safe_text(value, 200)
    x, y = value
    return _read_integer(x), _read_integer(y)


def safe_text(value: str, longest: int) -> str:
    """Cut text to `longest` characters, and replace any that UTF-8 cannot hold."""
    return value[:longest].encode(errors="replace").decode()


def _read_integer(value: int) -> int:
    """Read a whole number from a message, clamped to a safe range."""
    return min(max(index(value), -_LARGEST_NUMBER), _LARGEST_NUMBER)


def _read_amount(value: float | None) -> float | None:
    """Read a cost or a length from a message. One that is huge or NaN is capped."""
    if value is None:
        return None
    return float(value) if abs(value) < _LARGEST_NUMBER else _LARGEST_NUMBER
