"""Making a `Solver` from an assignment's `[call]`, so that nothing is inferred."""

import ast
from collections import deque
from dataclasses import dataclass, replace
from math import isfinite
from typing import Any

from maze.homework.assignment import Assignment, Signature, Task
from maze.homework.attempts import Reply
from maze.homework.constraints import constraints_of
from maze.homework.handout import parameters_of, understanding_of
from maze.homework.sandboxed.answers import AnswerReader, CallResult
from maze.homework.sandboxed.call_capture import CapturedRun
from maze.homework.sandboxed.conventions.berkeley import path_of_actions
from maze.homework.sandboxed.conventions.convention import (
    Case,
    Family,
    MazeConvention,
    Notation,
)
from maze.homework.sandboxed.conventions.grids import as_array
from maze.homework.sandboxed.conventions.table import ASSIGNMENT_CONVENTIONS
from maze.homework.sandboxed.inference.infer import check_that_it_can_run
from maze.homework.sandboxed.inputs import Input, Inputs, Role
from maze.homework.sandboxed.solver import Solver
from maze.homework.sandboxed.source import Function, MissingFunction
from maze.homework.sandboxed.values import as_pair, is_number, short_repr

# A sample of each form of maze, whose types its convention copies.
_SAMPLES: dict[str, Any] = {
    "strings": ["#"],
    "lists": [["#"]],
    "graph-lists": {"A": ["B"]},
    "graph-pairs": {"A": [("B", 1)]},
    "graph-dicts": {"A": {"B": 1}},
}


def solver_for_task(
    captured: CapturedRun, assignment: Assignment, task: Task
) -> Solver:
    """The solver for a task's function, called exactly as the assignment says.

    Raises `MissingFunction` if there is no such function, and `NotUnderstood` if it
    cannot run.
    """
    assert assignment.call
    signature = assignment.call
    convention = ASSIGNMENT_CONVENTIONS[signature.maze]
    function, definition = _find(captured, task.function)
    check_that_it_can_run(function, captured)
    call = captured.call_before_searches(function)
    written = captured.source.globals_written(function)
    kept = [
        Input(name, value, is_global=True)
        for name, value in call.globals.items()
        if name in written or isinstance(value, list | set | dict | deque)
    ]
    return Solver(
        function,
        captured,
        call,
        Inputs(_arguments(signature, task, convention), kept, convention),
        _notation(signature, convention),
        constraints_of(signature),
        AssignmentAnswerReader(
            returns=signature.returns, as_actions=signature.maze == "berkeley"
        ),
        understanding_of(assignment, task),
        adapter=definition,
        follows_assignment=True,
    )


def _find(captured: CapturedRun, name: str) -> tuple[Function, Any]:
    """The source and the object of a named function. Raises `MissingFunction`."""
    function, definition = captured.named(name)
    if not callable(definition):
        why = f"there is no function `{name}`"
        if failure := captured.unset.get(name) or (
            name in captured.source.functions and captured.failure
        ):
            why += f", since the script stops on line {failure.line}: {failure.text}"
        raise MissingFunction(why)
    unknown = ast.parse(f"def {name}(): pass").body[0]  # for a lambda or the like
    assert isinstance(unknown, ast.FunctionDef)
    function = function or Function(name, unknown, captured.source.script)
    return function, definition


def _arguments(
    signature: Signature, task: Task, convention: MazeConvention
) -> list[Input]:
    """The inputs for the parameters that the assignment gives the function."""
    maze, *others = parameters_of(signature, task)
    sample = _SAMPLES.get(signature.maze, object())
    if signature.maze == "array":
        sample = as_array([[signature.wall]])
    arguments = [Input(maze, sample, role=Role.MAZE, convention=convention)]
    place = "A" if signature.is_graph else (0, 0)
    is_a_dict = signature.is_graph and signature.heuristic == "dict"
    for name in others:
        if name in ("start", "goal"):
            role = Role.START if name == "start" else Role.END
            arguments.append(Input(name, place, role=role))
        else:
            arguments.append(Input(name, {} if is_a_dict else abs, role=Role.HEURISTIC))
    return arguments


def _notation(signature: Signature, convention: MazeConvention) -> Notation:
    """The symbols and coordinates that the assignment specifies."""
    if signature.is_graph:
        return Notation(is_graph=True)
    if convention.family is Family.COURSE:  # it has its own
        return convention.notation
    return Notation(
        signature.wall,
        signature.wall if signature.costs else signature.floor,  # for its type
        coordinates=signature.cells,
        digits=signature.costs,
    )


@dataclass(frozen=True)
class AssignmentAnswerReader(AnswerReader):
    """Reads only the form of answer that was asked for. Any other is unreadable."""

    returns: str = "path"
    as_actions: bool = False

    def read(self, call: CallResult) -> Reply:
        reply = self._reply(call.returned, call.case) or Reply(is_unreadable=True)
        return replace(reply, output=short_repr(call.returned))

    def _reply(self, value: Any, case: Case) -> Reply | None:
        """Read a returned value, or return None if it has the wrong form."""
        if value is None or (isinstance(value, list) and not value):
            return Reply()
        if self.returns == "path":
            return self._path(value, case)
        if self.returns == "cost":
            if not is_number(value):
                return None
            if value == -1 or not isfinite(value):
                return Reply()
            if case.maze.weighted:
                return Reply(True, cost=float(value))
            return Reply(True, steps=float(value))
        if not (isinstance(value, tuple | list) and len(value) == 2):
            return None
        path, cost = value
        if path is None or (isinstance(path, list) and not path):
            return Reply()
        reply = self._path(path, case)
        return replace(reply, cost=float(cost)) if reply and is_number(cost) else None

    def _path(self, value: Any, case: Case) -> Reply | None:
        """Read a list of cells, nodes or actions, or return None if it is not one."""
        if not isinstance(value, list | tuple) or not value:
            return None
        if self.as_actions:
            points = path_of_actions(case, value)
        elif case.notation.is_graph:
            are_names = all(isinstance(node, str) for node in value)
            points = list(map(case.point, value)) if are_names else None
        else:
            pairs = [as_pair(c) if isinstance(c, tuple | list) else None for c in value]
            points = list(map(case.point, filter(None, pairs))) if all(pairs) else None
        return Reply(True, tuple(points)) if points else None
