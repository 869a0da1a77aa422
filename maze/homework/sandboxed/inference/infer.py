"""Making a `Solver` for one search of a script, from the evidence in the script."""

import ast
import re
from collections.abc import Mapping
from dataclasses import replace

from maze.homework.attempts import CallDescription, CallOption
from maze.homework.constraints import describe_constraints, has_path
from maze.homework.judge import AnswerOutcome, Judge, best_route
from maze.homework.mazes import generate_graphs, generate_grids
from maze.homework.sandboxed import names
from maze.homework.sandboxed.answers import AnswerForm, CallResult
from maze.homework.sandboxed.call_capture import CapturedCall, CapturedRun
from maze.homework.sandboxed.conventions.convention import MazeConvention, Notation
from maze.homework.sandboxed.conventions.courses import Location, normalised_name
from maze.homework.sandboxed.conventions.table import (
    CONVENTIONS,
    STARTERS,
    matching_conventions,
)
from maze.homework.sandboxed.inference.answer_finder import AnswerFinder
from maze.homework.sandboxed.inference.example_calls import example_call
from maze.homework.sandboxed.inference.graphs import infer_graph
from maze.homework.sandboxed.inference.grid_symbols import AXIS_ORDERS
from maze.homework.sandboxed.inference.grids import GridInference, count_open_cell_lists
from maze.homework.sandboxed.inference.roles import inputs_of
from maze.homework.sandboxed.inference.static_analysis import StaticAnalysis
from maze.homework.sandboxed.inputs import Input
from maze.homework.sandboxed.searches import asks_for_input, kind_of
from maze.homework.sandboxed.solver import Solver
from maze.homework.sandboxed.source import Function, NotUnderstood, name_of
from maze.model.any_maze import AnyMaze
from maze.model.search_options import SearchOptions

# Each corner rule, in the words that a person reads and corrects.
MOVES = {
    "": "four ways",
    "avoid": "eight ways, but not past the corner of a wall",
    "cut": "eight ways, but not between two walls",
    "squeeze": "eight ways",
}
_SAMPLES = 5  # mazes
_WRONG_CALL_ERRORS = TypeError, AttributeError, LookupError, ValueError
# Errors that no wrong call of ours can cause, such as the misspelling `apend`.
_OWN_MISTAKE = re.compile("positional argument|no attribute '(ap|po|ad)")


def solver_for(
    function: Function, captured: CapturedRun, corrections: Mapping[str, str]
) -> Solver:
    """Work out how to call a search and read its answer, and return its solver.

    Raises `NotUnderstood` if the script does not show enough.
    """
    analysis = StaticAnalysis(function, captured.source)
    kind = kind_of(function, captured.source)
    check_that_it_can_run(function, captured)
    grid, course = None, _course_of(analysis, captured)
    if course:
        solver = _course_solver(analysis, captured, course)
    else:
        call = _call_of(function, captured) or example_call(analysis, captured)
        inputs = inputs_of(call, analysis, captured)
        solver = Solver(function, captured, call, inputs)
    if solver.inputs.edges:
        infer_graph(solver, analysis)
    elif solver.inputs.rows:
        grid = GridInference(solver, analysis, corrections)
        if analysis.moves_diagonally:
            solver.constraints = replace(solver.constraints, corners="squeeze")
        if not grid.knows_axes:
            _set_axes_from_output(solver)
    options = []
    if course is not STARTERS:
        options = [_set_answer_reader(solver, kind, corrections)]
    if grid:
        options = [*grid.call_options(), _set_moves(solver, corrections), *options]
    return _with_understanding(solver, kind, options)


def solver_for_adapter(captured: CapturedRun) -> Solver:
    """The solver that calls the submission's adapter.

    If the adapter calls just one kind of search, it is judged as that kind.
    """
    function, solve = captured.load_adapter()
    source = captured.source
    solver = _course_solver(StaticAnalysis(function, source), captured, STARTERS)
    solver.adapter = solve
    solver.constraints = replace(solver.constraints, strict=False)
    kinds = {kind_of(each, source) for each in source.callees(function)} - {""}
    return _with_understanding(solver, kinds.pop() if len(kinds) == 1 else "", [])


def check_that_it_can_run(function: Function, captured: CapturedRun) -> None:
    """Raise `NotUnderstood` if a search needs input or a module that is missing.

    For top-level code, it is also raised if the script fails before the search.
    """
    if function.is_script and captured.failure:
        line, text = captured.failure.line, captured.failure.text
        raise NotUnderstood(
            f"the script stops on line {line}, before its search: {text}"
        )
    if not function.is_script and asks_for_input(function):
        raise NotUnderstood(
            f"`{function.name}` asks for input in the middle of its work"
        )
    missing_modules = captured.workspace.mocks.missing_modules
    for each in captured.source.reachable(function):
        used = sorted(each.global_names.intersection(missing_modules))
        if used and not names.is_display_or_test(each.short_name):
            raise NotUnderstood(
                f"`{each.name}` needs the module `{missing_modules[used[0]]}`, which "
                "was not handed in or is not available"
            )


def _call_of(function: Function, captured: CapturedRun) -> CapturedCall | None:
    """The script's own call to infer from, or None if it made none.

    A call does not count if the script could not read its maze first.
    """
    call = captured.calls.get(function) or _call_of_similar_search(function, captured)
    if call and not function.is_script:
        mazes = [v for name, v in call.arguments.items() if names.is_maze(name)]
        is_empty = any(isinstance(v, dict | list | None) and not v for v in mazes)
        unset = function.global_names.intersection(captured.unset) - set(call.globals)
        call = None if unset or (is_empty and captured.failure) else call
    return call


def _call_of_similar_search(
    function: Function, captured: CapturedRun
) -> CapturedCall | None:
    """The script's call to another search with the same parameters, or None."""
    for other, call in captured.calls.items():
        is_alike = function.required == other.required and function.owner is other.owner
        if is_alike and function.required:
            arguments = {name: call.arguments[name] for name in function.required}
            scope = captured.call_at_end(function).globals | call.globals
            return replace(call, arguments=arguments, globals=scope)
    return None


# Courses, and the starters' form


def _course_of(
    analysis: StaticAnalysis, captured: CapturedRun
) -> MazeConvention | None:
    """The convention of the course whose methods a search calls, or None.

    A search that gets the script's own maze or objects is for no course.
    """
    function = analysis.function
    call = captured.calls.get(function)
    arguments = call.arguments if call else {}
    given = [value for name, value in arguments.items() if name not in function.bound]
    if (function.owner and not function.bound) or any(
        captured.workspace.is_own_object(v) or matching_conventions(v) for v in given
    ):
        return None
    if function.short_name == "solve" and _is_in_starters_form(analysis):
        return STARTERS
    if function.is_stub:  # it is for the same course as the others
        every = [StaticAnalysis(each, captured.source) for each in captured.searches]
    else:
        every = [analysis]
    used = {normalised_name(name) for each in every for name in each.attributes}
    methods = (f for f in captured.source.functions.values() if f.owner)
    written = {normalised_name(each.short_name) for each in methods if not each.is_stub}
    for course in CONVENTIONS:
        called = course.methods & used
        has_its_own = "neighbors" in course.methods and called <= written
        if called and not has_its_own:
            fits = len(function.required) in (1, 3) or course.constraints.border
            return course if fits else None
    return None


def _is_in_starters_form(analysis: StaticAnalysis) -> bool:
    """Whether a function named `solve` takes its maze as our starter programs do."""
    required = analysis.function.required
    if not required:
        return bool(analysis.function.node.args.vararg)
    if len(required) == 1:
        return {"neighbors", "start"} <= analysis.attributes
    if len(required) != 3 or names.is_start(required[0]):
        return False
    uses_our_methods = analysis.attributes & {"neighbors", "cost", "estimate"}
    if uses_our_methods or not analysis.moves_on_a_grid:
        return not re.search(r"in @\[|@\.(get|items)\(", analysis.uses_of(required[0]))
    symbols = set(analysis.symbols)
    tuples = (node for node in analysis.nodes if isinstance(node, ast.Tuple))
    firsts = {
        name_of(each.elts[0]) for each in tuples if isinstance(each.ctx, ast.Store)
    }
    has_our_symbols = bool(symbols & {"#", "."}) and " " not in symbols
    return has_our_symbols and not firsts & {"r", "row", "i"}


def _course_solver(
    analysis: StaticAnalysis, captured: CapturedRun, course: MazeConvention
) -> Solver:
    """The solver for a search that takes a course's object, or the starters' maze."""
    function = analysis.function
    call = captured.call_before_searches(function)
    holds_its_ends = course.constraints.border or course.constraints.start
    given = function.required[: 1 if holds_its_ends else 3]
    call.arguments = {name: object() for name in given or ("maze", "start", "end")}
    if course is not STARTERS:
        call.arguments |= {name: Location((0, 0)) for name in given[1:]}
    inputs = inputs_of(call, analysis, captured, course)
    for name in function.required[len(given) :]:
        if not names.is_heuristic(name):
            raise NotUnderstood(
                f"nothing shows what to give `{function.name}` as `{name}`"
            )
        inputs.arguments.append(Input(name, lambda *state: 0))
    inputs.arguments += [Input(name, value) for name, value in function.bound.items()]
    constraints = replace(course.constraints, costs=course.has_costs)
    solver = Solver(function, captured, call, inputs, course.notation, constraints)
    if not given:  # it takes `*arguments`
        solver.adapter = captured.definition(function)
    return solver


# What calls on a few small mazes show


def _sample_mazes(solver: Solver) -> list[AnyMaze]:
    """A few mazes on which to see how a search answers.

    They are its own maze, and small ones with dead ends and a path of several steps.
    """
    constraints, own_maze = solver.constraints, solver.own_maze
    if constraints.nodes:
        mazes: list[AnyMaze] = [*generate_graphs(constraints, constraints.costs)]
    else:  # a row of two symbols would look like a cell
        grids = generate_grids(replace(constraints, corners=""))
        mazes = [*([grid for grid in grids if grid.width > 2] or grids)]
    steps = {m: best_route(m, SearchOptions(), True).steps or 0 for m in mazes[:110]}
    least = 2 if constraints.nodes or constraints.to_edge else 4
    spare = 2 if constraints.nodes else 3  # places off the path
    fitting = [m for m in steps if least <= steps[m] < len(m.cells()) - spare]
    fitting = fitting or [maze for maze in steps if steps[maze]]
    chosen = fitting[:: max(len(fitting) // (2 * _SAMPLES), 1)][:_SAMPLES]
    return (
        [own_maze, *chosen] if own_maze and has_path(own_maze, constraints) else chosen
    )


def _set_axes_from_output(solver: Solver) -> None:
    """Choose the order of axes in which the cells that a search gives are open.

    This is for a search that is passed no cell.
    """
    calls = [solver.call(maze) for maze in _sample_mazes(solver)]

    def fit(notation: Notation) -> int:
        reread = (replace(c, case=replace(c.case, notation=notation)) for c in calls)
        return sum(map(count_open_cell_lists, reread))

    orders = (replace(solver.notation, coordinates=axes) for axes in AXIS_ORDERS)
    solver.notation = max(orders, key=fit)


def _set_answer_reader(
    solver: Solver, kind: str, corrections: Mapping[str, str]
) -> CallOption:
    """Set how the solver's answer is read, and return the choice to offer a person."""
    constraints, function = solver.constraints, solver.function
    calls = [solver.call(maze) for maze in _sample_mazes(solver)]
    _check_that_the_call_fits(solver, calls)
    readers = AnswerFinder(
        function, calls, kind, constraints.has_goal, constraints.costs
    ).readers()
    corrected = (each for each in readers if each.words == corrections.get("answer"))
    solver.reader = next(corrected, readers[0])
    if solver.reader.form is not AnswerForm.ORDER and not constraints.has_goal:
        if not constraints.nodes:
            raise NotUnderstood(
                f"nothing shows where `{function.name}` takes the end to be"
            )
        # It answers for every node, and so for whichever we take as the goal.
        solver.constraints = replace(constraints, has_goal=True)
    choices = dict.fromkeys(each.words for each in readers)
    return CallOption("answer", solver.reader.words, tuple(choices))


def _check_that_the_call_fits(solver: Solver, calls: list[CallResult]) -> None:
    """Raise `NotUnderstood` if a call that we made up always crashes.

    The call may be what is wrong, so a verdict would be unfair.
    """
    convention = solver.inputs.convention
    crashes = [c.failure for c in calls if c.failure and not c.failure.is_deliberate]
    is_made_up = solver.captured_call.is_example or convention.methods
    if is_made_up and crashes and len(crashes) == len(calls):
        first = crashes[0]
        is_own_mistake = first.line and _OWN_MISTAKE.search(first.text)
        if isinstance(first.error, _WRONG_CALL_ERRORS) and not is_own_mistake:
            raise NotUnderstood(
                f"the script does not show how to call `{solver.function.name}`, and "
                f"a call whose maze is {convention.name} ended on line {first.line} "
                f"with {first.text}"
            )


def _set_moves(solver: Solver, corrections: Mapping[str, str]) -> CallOption:
    """Set the solver's rule for diagonals, and return the choice to offer a person.

    If the code has diagonal moves, this is the strictest rule that its paths keep.
    """
    rules = [rule for rule, words in MOVES.items() if words == corrections.get("moves")]
    if solver.constraints.corners and not rules:
        attempts = [
            solver.attempt(maze) for maze in generate_grids(solver.constraints)[:80:2]
        ]
        for rule in MOVES:
            judge = Judge(CallDescription("", corners=rule))
            outcomes = {judge.judge(attempt).outcome for attempt in attempts}
            if not outcomes & {AnswerOutcome.ILLEGAL, AnswerOutcome.WRONG_NUMBER}:
                rules.append(rule)
    if rules:
        solver.constraints = replace(solver.constraints, corners=rules[0])
    return CallOption("moves", MOVES[solver.constraints.corners], tuple(MOVES.values()))


def _with_understanding(
    solver: Solver, kind: str, call_options: list[CallOption]
) -> Solver:
    """Give the solver its description of how it is called, and return it."""
    notation, constraints = solver.notation, solver.constraints
    inputs, function = solver.inputs, solver.function
    given = [each.name for each in inputs.arguments if each.name not in function.bound]
    given = given[function.takes_self and not function.bound :]
    facts = [f"Calling `{function.name}({', '.join(given)})`"]
    if function.is_script:
        facts = ["Running the script from its loop on"]
    noun = "graph" if notation.is_graph else "maze"
    facts.append(f"the {noun} is {inputs.convention.name}")
    if inputs.rows:
        symbols = {
            "a wall": notation.wall if inputs.is_complete else None,
            "the start": notation.start_mark,
            "the end": notation.end_mark,
        }
        facts += [f"{s!r} is {what}" for what, s in symbols.items() if s is not None]
        facts.append(f"a cell is {AXIS_ORDERS[notation.coordinates]}")
        if constraints.corners:
            facts.append(f"it moves {MOVES[constraints.corners]}")
    limits = [*describe_constraints(constraints), *solver.reader.limits]
    has_known_order = kind in ("bfs", "dfs", "dijkstra")
    if solver.reader.form is AnswerForm.ORDER and not has_known_order:
        limits.append("which place it takes next was not checked")
    if name_error := solver.captured.name_error:
        limits.append(f"the script itself crashes on line {name_error.line}")
    solver.understanding = CallDescription(
        function.name,
        kind,
        "; ".join([*facts, solver.reader.words]) + ".",
        tuple(limits),
        tuple(call_options),
        constraints.corners,
        constraints.has_goal,
        constraints.promises_path,
        notation.coordinates,
        notation.origin,
    )
    return solver
