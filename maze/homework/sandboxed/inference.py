"""From a script to a `Solver` for each of its searches, by what the script shows."""

import ast
import re
from collections.abc import Mapping
from dataclasses import replace
from string import ascii_uppercase
from typing import Any

from maze.errors import MazeError
from maze.homework.attempts import Part, Understanding
from maze.homework.judge import Judge, Outcome, best_route
from maze.homework.sandboxed import names
from maze.homework.sandboxed.answer_finding import AnswerFinder
from maze.homework.sandboxed.answers import READERS, Call, Form
from maze.homework.sandboxed.clues import Clues
from maze.homework.sandboxed.conventions.convention import (
    Convention,
    Notation,
    Terms,
)
from maze.homework.sandboxed.conventions.courses import Location, plain
from maze.homework.sandboxed.conventions.table import BY_CALLS, CONVENTIONS, STARTERS
from maze.homework.sandboxed.examples import example_call
from maze.homework.sandboxed.grid_terms import GridTerms
from maze.homework.sandboxed.inputs import Input, Role
from maze.homework.sandboxed.mazes import graphs_for, grids_for, has_path, limits_of
from maze.homework.sandboxed.own_run import OwnRun
from maze.homework.sandboxed.roles import (
    Inputs,
    inputs_of,
    is_two_way,
    nodes_of,
    readings,
)
from maze.homework.sandboxed.searches import asks_for_input, kind_of
from maze.homework.sandboxed.solver import Solver
from maze.homework.sandboxed.source import Function, NotUnderstood, name_of
from maze.homework.sandboxed.values import is_whole
from maze.model.any_maze import AnyMaze
from maze.model.graphs.building import from_graph
from maze.model.graphs.named_graph import NamedGraph
from maze.model.search_options import SearchOptions

Corrections = Mapping[str, str]

MOVES = {
    "": "four ways",
    "avoid": "eight ways, but not past the corner of a wall",
    "cut": "eight ways, but not between two walls",
    "squeeze": "eight ways",
}
_SAMPLES = 5
_SIGNS_OF_A_WRONG_CALL = TypeError, AttributeError, LookupError, ValueError


def solver_for(function: Function, own: OwnRun, corrections: Corrections) -> Solver:
    """Raises `NotUnderstood`."""
    clues = Clues(function, own.source)
    _check_that_it_can_run(function, own, clues)
    kind = kind_of(function, own.source)
    if course := _course_of(function, own, clues):
        solver = _for_a_course(function, own, clues, course)
        if course is STARTERS:
            return _described(solver, kind, [])
        return _with_its_answer(solver, kind, corrections, [])
    call = own.calls.get(function)
    unset = [name for name in own.unset if name in function.global_names]
    if function.is_script and own.trouble:
        raise NotUnderstood(
            f"the script stops on line {own.trouble.line}, before its search: {own.trouble.text}"
        )
    is_empty = call and any(
        names.is_maze(n) and v in ({}, [], None)
        for n, v in call.arguments.items()
        if isinstance(v, dict | list | None)
    )
    if (
        call is None
        or (is_empty and own.trouble)
        or (set(unset) - set(call.globals) and not function.is_script)
    ):
        call = example_call(function, own, clues)
    solver = Solver(function, own, call, inputs_of(function, call, own, clues))
    if solver.inputs.edges:
        _set_graph_terms(solver, clues)
        return _with_its_answer(solver, kind, corrections, [])
    grid = GridTerms(solver, clues, corrections)
    grid.settle()
    if not grid.knows_axes:
        _set_axes_by_its_cells(solver)
    solver = _with_its_answer(
        solver, kind, corrections, grid.correctable(), clues.moves_diagonally
    )
    if grid.is_end_guessed and solver.answer.form is not Form.ORDER:
        raise NotUnderstood(
            f"nothing shows where `{function.name}` takes the end to be"
        )
    return solver


def adapted(own: OwnRun) -> Solver:
    """The solver that an adapter makes. It is held to the one search that it calls."""
    function, solve = own.load_adapter()
    clues = Clues(function, own.source)
    solver = _for_a_course(function, own, clues, STARTERS)
    solver.adapter = solve
    solver.terms = replace(solver.terms, strict=False)
    kinds = {kind_of(each, own.source) for each in own.source.callees(function)} - {""}
    return _described(solver, kinds.pop() if len(kinds) == 1 else "", [])


def _check_that_it_can_run(function: Function, own: OwnRun, clues: Clues) -> None:
    reach = own.source.reach(function)
    if not function.is_script and asks_for_input(function):
        raise NotUnderstood(
            f"`{function.name}` asks for input itself, so it cannot be given a maze"
        )
    lacking = own.workspace.stand_ins.lacking
    for each in reach:
        for name in sorted(each.global_names.intersection(lacking)):
            if not names.is_other_work(each.short_name) or "neighbo" in each.short_name:
                raise NotUnderstood(
                    f"`{each.name}` needs the module `{lacking[name]}`, which was not handed in or is not available"
                )


# Courses, and the starters' form


def _course_of(function: Function, own: OwnRun, clues: Clues) -> Convention | None:
    """The course whose methods it calls, unless the script has such objects of its own."""
    call = own.calls.get(function)
    given = list(call.arguments.values()) if call else []
    required = function.required
    if function.owner or any(
        own.workspace.is_own_object(v) or readings(v) for v in given
    ):
        return None
    if function.name == "solve" and _is_in_starters_form(
        function, required, own, clues
    ):
        return STARTERS
    used = set(map(plain, clues.attributes))
    written = {
        plain(each.short_name)
        for each in own.source.functions.values()
        if each.owner and not each.is_unwritten
    }
    is_unwritten_beside = function.is_unwritten and own.searches
    if is_unwritten_beside:
        used = {
            plain(a)
            for each in own.searches
            for a in Clues(each, own.source).attributes
        }
    for course in CONVENTIONS:
        if course.methods & used and not (
            course.methods & used <= written and "neighbors" in course.methods
        ):
            return course if len(required) in (1, 3) or course.terms.border else None
    return None


def _is_in_starters_form(
    function: Function, required: list[str], own: OwnRun, clues: Clues
) -> bool:
    if len(required) == 1:
        return {"neighbors", "start"} <= clues.attributes
    if not required:
        return bool(function.node.args.vararg)
    if len(required) != 3 or names.is_start(required[0]):
        return False
    if (
        clues.attributes & {"neighbors", "cost", "estimate"}
        or not clues.moves_on_a_grid
    ):
        return not re.search(r"in @\[|@\.(get|items)\(", clues.uses_of(required[0]))
    has_our_symbols = (
        bool(clues.symbols)
        and {"#", "."}.intersection(clues.symbols)
        and " " not in clues.symbols
    )
    pairs = (
        n
        for n in clues.nodes
        if isinstance(n, ast.Tuple) and isinstance(n.ctx, ast.Store)
    )
    counts_rows_first = any(
        name_of(pair.elts[0]) in ("r", "row", "i") for pair in pairs
    )
    return bool(has_our_symbols) and not counts_rows_first


def _for_a_course(
    function: Function, own: OwnRun, clues: Clues, course: Convention
) -> Solver:
    call = own.as_it_ended(function)
    for first in list(own.calls.values())[:1]:
        call.globals |= {
            name: value for name, value in first.globals.items() if name in call.globals
        }
    required = function.required
    given = required[
        : 3 if course.terms.start is None and not course.terms.border else 1
    ]
    call.arguments = {name: object() for name in given or ("maze", "start", "end")}
    if course is not STARTERS:
        call.arguments |= {name: Location((0, 0)) for name in given[1:]}
    inputs = inputs_of(function, call, own, clues, course)
    for name in required[len(given) :]:
        if not names.is_heuristic(name):
            raise NotUnderstood(
                f"nothing shows what to give `{function.name}` as `{name}`"
            )
        inputs.arguments.append(Input(name, lambda *state: 0))
    terms = replace(course.terms, costs=course.has_costs)
    solver = Solver(function, own, call, inputs, course.notation, terms)
    if course is STARTERS and not given:
        solver.adapter = own.globals["solve"]
    return solver


# Graphs


def _set_graph_terms(solver: Solver, clues: Clues) -> None:
    inputs = solver.inputs
    nodes = nodes_of(inputs.edges)
    start, end = inputs.own(Role.START), inputs.own(Role.END)
    fixed_start, fixed_end = (
        None if given is not None else clues.literal_named(test)
        for given, test in ((start, names.is_start), (end, names.is_end))
    )
    fixed_start, fixed_end = (
        node if node in nodes else None for node in (fixed_start, fixed_end)
    )
    if start is None and fixed_start is None:
        raise NotUnderstood(
            f"nothing shows where `{solver.function.name}` takes the start to be"
        )
    is_numbered = is_whole(nodes[0])
    every_node = bool(
        fixed_start is not None
        or fixed_end is not None
        or len(nodes) in clues.literal_bounds
    )
    are_cells = isinstance(nodes[0], tuple)
    if is_numbered and not every_node:
        labels: list[Any] = list(range(min(min(nodes), 1), 10))
    elif are_cells:
        labels = (
            list(dict.fromkeys([*nodes, *((n // 3, n % 3) for n in range(9))]))
            if not every_node
            else nodes
        )
    else:
        labels = (
            nodes
            if every_node
            else list(dict.fromkeys([*nodes[:9], *ascii_uppercase]))[:9]
        )
    conventions = [each.convention for each in inputs if each.convention]
    adds_costs = any(len(step.parameters) > 2 for each in inputs for step in each.steps)
    by_edges = (
        any(not each.is_whole for each in conventions) or inputs.convention is BY_CALLS
    )
    solver.notation = Notation(
        is_graph=True,
        first_node=min(min(nodes), 1) if is_numbered and not every_node else None,
        nodes={str(label): label for label in [*nodes, *labels]},
    )
    solver.terms = Terms(
        start=None if fixed_start is None else str(fixed_start),
        end=None if fixed_end is None else str(fixed_end),
        has_goal=end is not None or fixed_end is not None,
        costs=adds_costs or any(each.has_costs for each in conventions),
        nodes=tuple(map(str, labels)),
        every_node=every_node,
        directed=inputs.is_whole and not is_two_way(inputs.edges),
        no_lone_node=by_edges,
    )
    if inputs.is_whole and not solver.own_call.is_example:
        solver.own_maze = _own_graph(
            inputs,
            fixed_start if start is None else start,
            fixed_end if end is None else end,
        )


def _own_graph(inputs: Inputs, start: Any, end: Any) -> NamedGraph | None:
    edges = {
        str(a): {str(b): cost for b, cost in row.items() if a != b}
        for a, row in inputs.edges.items()
    }
    tables = (each.model for each in inputs.of(Role.H) if isinstance(each.model, dict))
    h = {
        str(node): value
        for node, value in next(tables, {}).items()
        if node in nodes_of(inputs.edges)
    }
    try:
        graph = from_graph(edges, str(start), str(start if end is None else end), h)
    except MazeError:  # such as a cost below 0
        return None
    if end is None:  # any node that the start leads to will do
        reached = [
            node
            for node in graph.cells()
            if best_route(graph.with_ends(end=node), SearchOptions(), True).found
        ]
        graph = graph.with_ends(end=reached[-1])
    return None if graph.start in graph.ends else graph


# Answers


def _samples(solver: Solver) -> list[AnyMaze]:
    """Small mazes with a path of several steps, and with dead ends."""
    terms = solver.terms
    mazes = (
        graphs_for(terms, terms.costs)
        if terms.nodes
        else grids_for(replace(terms, corners=""))
    )
    lengths = {
        maze: best_route(maze, SearchOptions(), True).steps or 0
        for maze in mazes[:110]
        if min(getattr(maze, "width", 3), getattr(maze, "height", 3)) > 2 or terms.size
    }
    least = 2 if terms.nodes or terms.to_edge else 4
    fitting = [
        maze
        for maze, steps in lengths.items()
        if steps >= least and len(maze.cells()) > steps + 2 + (not terms.nodes)
    ]
    fitting = fitting or [maze for maze, steps in lengths.items() if steps]
    chosen = fitting[:: max(len(fitting) // (2 * _SAMPLES), 1)][:_SAMPLES]
    own = solver.own_maze
    return [own, *chosen] if own and has_path(own, terms) else [*chosen]


def _set_axes_by_its_cells(solver: Solver) -> None:
    """For a search that is told no cell: the order in which those that it gives are open."""
    calls = [solver.call(maze) for maze in _samples(solver)]

    def on_the_floor(axes: str) -> int:
        total = 0
        for call in calls:
            case = replace(
                call.case, notation=replace(solver.notation, coordinates=axes)
            )
            for value in (call.in_values | call.in_print).values():
                points = (
                    READERS[Form.PATH](value, case)
                    or READERS[Form.LINKS](value, case)
                    or []
                )
                total += len(points) > 2 and set(points) <= set(case.maze.cells())
        return total

    solver.notation = replace(
        solver.notation, coordinates=max(["row-column", "xy"], key=on_the_floor)
    )


def _with_its_answer(
    solver: Solver,
    kind: str,
    corrections: Corrections,
    parts: list[Part],
    may_move_diagonally: bool = False,
) -> Solver:
    if may_move_diagonally:
        solver.terms = replace(solver.terms, corners="squeeze")
    calls = [solver.call(maze) for maze in _samples(solver)]
    _check_that_the_example_fits(solver, calls)
    is_told_the_end = solver.terms.has_goal
    answers = AnswerFinder(
        solver.function, calls, kind, is_told_the_end, solver.terms.costs
    ).answers()
    by_words = {answer.words: answer for answer in reversed(answers)}
    solver.answer = by_words.get(corrections.get("answer", ""), answers[0])
    solver.terms = replace(
        solver.terms, has_goal=is_told_the_end or solver.answer.form is not Form.ORDER
    )
    parts.append(
        Part(
            "answer",
            solver.answer.words,
            tuple(dict.fromkeys(each.words for each in answers)),
        )
    )
    if solver.inputs.rows:
        rules = {words: rule for rule, words in MOVES.items()}
        rule = rules.get(corrections.get("moves", ""), None)
        rule = _corner_rule(solver) if rule is None and may_move_diagonally else rule
        solver.terms = replace(solver.terms, corners=rule or "")
        parts.append(Part("moves", MOVES[solver.terms.corners], tuple(MOVES.values())))
    return _described(solver, kind, parts)


def _check_that_the_example_fits(solver: Solver, calls: list[Call]) -> None:
    """A call that we made up is not known to be right, so a crash of all is no verdict."""
    troubles = [
        call.trouble for call in calls if call.trouble and not call.trouble.was_raised
    ]
    is_made_up = solver.own_call.is_example or solver.inputs.convention.methods
    if is_made_up and len(troubles) == len(calls) > 0:
        first = troubles[0]
        is_a_typo = (
            isinstance(first.error, AttributeError)
            and not solver.own.workspace.stand_ins.lacking
            and not re.search(
                r"'(list|dict|tuple|str|int|Location)' object has no attribute '(?!ap|po|ad)",
                first.text,
            )
        )
        is_its_own_call = first.line and "positional argument" in first.text
        if isinstance(first.error, _SIGNS_OF_A_WRONG_CALL) and not (
            is_a_typo or is_its_own_call
        ):
            raise NotUnderstood(
                f"the script does not show how to call `{solver.function.name}`, and a call "
                f"whose maze is {solver.inputs.convention.name} ended on line {first.line} with {first.text}"
            )


def _corner_rule(solver: Solver) -> str:
    """Its text has diagonal moves. This is the strictest rule that it is seen to keep."""
    attempts = [solver.attempt(maze) for maze in grids_for(solver.terms)[:80:2]]

    def is_kept(rule: str) -> bool:
        judge = Judge(Understanding("", corners=rule))
        return all(
            judge.judge(each).outcome not in (Outcome.ILLEGAL, Outcome.WRONG_NUMBER)
            for each in attempts
        )

    return next(filter(is_kept, MOVES), "squeeze")


def _described(solver: Solver, kind: str, parts: list[Part]) -> Solver:
    notation, terms, inputs, function = (
        solver.notation,
        solver.terms,
        solver.inputs,
        solver.function,
    )
    shown = [each.name for each in inputs.arguments][function.takes_self :]
    called = (
        "Running the script from its loop on"
        if function.is_script
        else f"Calling `{function.name}({', '.join(shown)})`"
    )
    facts = [
        called,
        f"the {'graph' if notation.is_graph else 'maze'} is {inputs.convention.name}",
    ]
    if inputs.rows:
        symbols = {
            "a wall": notation.wall if inputs.is_whole else None,
            "the start": notation.start_mark,
            "the end": notation.end_mark,
        }
        facts += [
            f"{symbol!r} is {what}"
            for what, symbol in symbols.items()
            if symbol is not None
        ]
        facts += [f"a cell is {part.chosen}" for part in parts if part.name == "cells"]
        facts += [f"it moves {MOVES[terms.corners]}"] * bool(terms.corners)
    solver.understanding = Understanding(
        function.name,
        kind,
        "; ".join([*facts, solver.answer.words]) + ".",
        (*limits_of(terms), *solver.answer.limits),
        tuple(parts),
        terms.corners,
        terms.has_goal,
        terms.promises_path,
        notation.coordinates,
        notation.origin,
    )
    return solver
