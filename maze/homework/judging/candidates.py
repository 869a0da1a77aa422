"""A solver as the exam sees it, whether in Mazescope's own form or in any other."""

import re
from abc import ABC, abstractmethod
from dataclasses import asdict, dataclass, replace

from maze.formats.writing import write_text
from maze.homework.attempt import Attempt
from maze.homework.calling.calling import Calling, NotUnderstood
from maze.homework.reply import Reply, Terms
from maze.homework.running.limits import Limits
from maze.homework.running.trial import Trial
from maze.homework.running.workspace import Workspace
from maze.homework.transcript import Message, read_attempt
from maze.model.grid import Point
from maze.model.maze import Maze
from maze.model.search_options import SearchOptions

_RAISE = re.compile(r"\braise\b.*\n.*\Z")  # as the last line that a traceback quotes


@dataclass(frozen=True)
class Run:
    attempt: Attempt
    messages: list[Message]  # all that it did, with its ending last
    lines: int  # how many of its own it ran


class Candidate(ABC):
    terms: Terms | None = None  # Mazescope's own form has none: any maze is fair

    @abstractmethod
    def run(self, maze: Maze, most_lines: float, again: bool = False) -> Run:
        """Load the solver anew, unless `again`, and put the maze to it."""

    def show_input(self, maze: Maze) -> str:
        return write_text(maze)

    def show_cell(self, point: Point) -> str:
        return str(point)


class OwnForm(Candidate):
    def __init__(self, workspace: Workspace, options: SearchOptions) -> None:
        self._workspace, self._options = workspace, options

    def run(self, maze: Maze, most_lines: float, again: bool = False) -> Run:
        messages: list[Message] = []
        trial = Trial(self._workspace, messages.append, most_lines)
        ending = trial.run(maze, self._options, again)
        path = ending.get("path")
        reply = {"found": bool(path), "path": path}
        attempt = read_attempt(maze, {**ending, "reply": reply, "again": again})
        output = str(list(attempt.reply.path)) if attempt.reply.path else "nothing"
        attempt = replace(attempt, reply=replace(attempt.reply, output=output))
        return Run(attempt, [*messages, ending], trial.lines_run)


class OtherForm(Candidate):
    def __init__(self, workspace: Workspace, calling: Calling) -> None:
        self._workspace, self.calling = workspace, calling
        self.terms = calling.terms

    def run(self, maze: Maze, most_lines: float, again: bool = False) -> Run:
        limits = Limits(self._workspace, most_lines=most_lines)
        reply = Reply(found=False)
        try:
            with limits.enforced():
                if not again:
                    self.calling.forget()
                reply = self.calling.ask(maze)
            ending: Message = {"end": "returned", "path": reply.path or []}
        except NotUnderstood:
            raise
        except BaseException as error:
            ending = limits.ending_for(error)
            is_crash = ending["end"] == "crash"
            if isinstance(error, ImportError | EOFError) or (
                is_crash and not ending["line"]
            ):
                # It lacks a module or its input, or the fault is in how it was called.
                raise NotUnderstood(f"it could not be run: {ending['text']}") from None
            if isinstance(error, SystemExit) or _RAISE.search(
                ending.get("traceback", "")
            ):
                reply = Reply(found=False, output=ending["text"])  # its way to say no
                ending = {"end": "returned"}
        attempt = read_attempt(maze, {**ending, "reply": asdict(reply), "again": again})
        messages = [{"output": limits.printout.text}, ending]
        return Run(attempt, messages, limits.lines_run)

    def show_input(self, maze: Maze) -> str:
        return self.calling.show_input(maze)

    def show_cell(self, point: Point) -> str:
        return self.calling.show_cell(*point)
