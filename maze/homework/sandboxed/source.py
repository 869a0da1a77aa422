"""A submission's syntax trees: its functions, what they call and what they use."""

import ast
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import takewhile

from maze.homework.notebooks import parse
from maze.homework.sandboxed.names import is_maze, is_start_or_end
from maze.homework.sandboxed.workspace import Workspace

WHOLE_SCRIPT = "the script"


class NotUnderstood(Exception):
    """Raised when we cannot call a search. The message says what is missing."""


class MissingFunction(NotUnderstood):
    """Raised when the function to test is absent, or its file is not valid Python."""


@dataclass(eq=False)
class Function:
    """The source of a function or a method, or top-level code treated as one."""

    name: str  # with its class, as in "Graph.bfs"
    node: ast.FunctionDef
    file: str
    owner: ast.ClassDef | None = None
    # The arguments that come with it, as with a bound method or a `partial`.
    bound: dict[str, object] = field(default_factory=dict)

    @property
    def short_name(self) -> str:
        """The name without its class."""
        return self.node.name

    @property
    def is_script(self) -> bool:
        """Whether this is top-level code, and not a real function."""
        return self.name == WHOLE_SCRIPT

    @property
    def takes_self(self) -> bool:
        """Whether it is a method whose first parameter is the object."""
        decorators = set(map(ast.unparse, self.node.decorator_list))
        is_static = decorators & {"staticmethod", "classmethod"}
        return bool(self.owner and self.node.args.args and not is_static)

    @cached_property
    def defaults(self) -> dict[str, ast.expr | None]:
        """Every parameter, `self` included, with its default or None if it has none."""
        arguments = self.node.args
        names = [each.arg for each in arguments.posonlyargs + arguments.args]
        required = [None] * (len(names) - len(arguments.defaults))
        defaults = dict(zip(names, [*required, *arguments.defaults], strict=True))
        if arguments.vararg:
            defaults[arguments.vararg.arg] = ast.Tuple([])
        keywords = (each.arg for each in arguments.kwonlyargs)
        defaults |= dict(zip(keywords, arguments.kw_defaults, strict=True))
        defaults.pop("cls", None)
        return defaults

    @property
    def returned(self) -> list[ast.expr]:
        """The expressions in its `return` statements."""
        return [n.value for n in self.nodes if isinstance(n, ast.Return) and n.value]

    @property
    def required(self) -> list[str]:
        """The names of the parameters that have no default, and are not bound."""
        lacking = (name for name, default in self.defaults.items() if default is None)
        return [name for name in lacking if name not in self.bound]

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return list(ast.walk(self.node))

    @cached_property
    def global_names(self) -> set[str]:
        """The names that it uses and that are not its own local variables."""
        names = [node for node in self.nodes if isinstance(node, ast.Name)]
        if self.is_script:
            return {name.id for name in names}
        local = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        local |= {node.arg for node in self.nodes if isinstance(node, ast.arg)}
        local |= {n.name for n in self.nodes[1:] if isinstance(n, ast.FunctionDef)}
        return {name.id for name in names} - (local - self.declared_global)

    @cached_property
    def declared_global(self) -> set[str]:
        declarations = (node for node in self.nodes if isinstance(node, ast.Global))
        return {name for declaration in declarations for name in declaration.names}

    @property
    def is_stub(self) -> bool:
        """Whether it is not written yet: it has only `pass`, a `raise` or the like."""
        works = ast.For, ast.While, ast.If, ast.Assign, ast.IfExp, ast.comprehension
        returned = (node for each in self.returned for node in ast.walk(each))
        returns_a_call = any(isinstance(node, ast.Call) for node in returned)
        return not (returns_a_call or any(isinstance(n, works) for n in self.nodes))


class ScriptSource:
    """The parsed script and the modules beside it.

    Raises `SyntaxError` if the script has one. A module that has one is left out.
    """

    def __init__(self, workspace: Workspace) -> None:
        submission = workspace.submission
        self.script = submission.name
        self.tree = workspace.parse(mocks_failed_imports=True)
        workspace.compile(self.tree.body)  # some errors show only now
        self.statements = list(_with_mazes_hoisted(_without_main_guard(self.tree.body)))
        self.files = {}
        for name, code in submission.modules.items():
            with suppress(SyntaxError, ValueError):
                self.files[name] = list(_without_main_guard(parse(code).body))
        self.files[self.script] = self.statements
        self.functions = {
            function.name: function
            for file, statements in self.files.items()
            for function in _functions_in(statements, file)
        }
        self.whole_script = Function(
            WHOLE_SCRIPT, _as_function(self.statements), self.script
        )
        self.callees = cache(self._callees)
        self.reachable = cache(self._reachable)
        self.nodes = cache(self._nodes)
        self.globals_written = cache(self._globals_written)

    def methods_of(self, class_name: str) -> list[Function]:
        functions = self.functions.values()
        return [each for each in functions if each.name.startswith(f"{class_name}.")]

    def constructor(self, class_name: str) -> Function | None:
        """The `__init__` of a class, which it may inherit; None if it has none."""
        owner = next((f.owner for f in self.methods_of(class_name) if f.owner), None)
        bases = [ast.unparse(base) for base in owner.bases] if owner else []
        inherited = (self.constructor(base) for base in bases if base != class_name)
        defined = self.functions.get(f"{class_name}.__init__")
        return defined or next(filter(None, inherited), None)

    def script_from(self, first: ast.stmt) -> Function:
        """The top-level code from a statement to the next definition, as a function."""
        rest = self.statements[self.statements.index(first) :]
        definitions = ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom
        body = list(takewhile(lambda each: not isinstance(each, definitions), rest))
        return Function(WHOLE_SCRIPT, _as_function(body), self.script)

    def nodes_with_constructors(self, function: Function) -> list[ast.AST]:
        """The result of `nodes` for a function and for the constructors it needs."""
        classes = {each.owner.name for each in self.reachable(function) if each.owner}
        constructors = filter(None, map(self.constructor, sorted(classes)))
        setup = [node for each in constructors for node in self.nodes(each)]
        return [*self.nodes(function), *setup]

    def globals_read(self, function: Function) -> set[str]:
        """The global names that a function, or any function that it calls, uses."""
        return set().union(*(each.global_names for each in self.reachable(function)))

    def _globals_written(self, function: Function) -> set[str]:
        """The names in the `global` statements of a function and all that it calls."""
        return set().union(*(each.declared_global for each in self.reachable(function)))

    def _callees(self, function: Function) -> list[Function]:
        """The functions that a function may call. Methods are matched by name alone."""
        nodes = function.nodes
        names = function.global_names
        attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        called = {name_of(node.func) for node in nodes if isinstance(node, ast.Call)}
        return [
            other
            for other in self.functions.values()
            if other.name in names
            or (other.file != function.file and other.name in attributes)
            or (other.owner and other.short_name in attributes & called)
            or (
                other.owner
                and other.owner.name in names
                and other.short_name[:2] == "__"
            )
        ]

    def _reachable(
        self, function: Function, is_followed: Callable[[Function], bool] = bool
    ) -> list[Function]:
        """The function, and all that it calls directly or through others."""
        reached = [function]
        for caller in reached:  # it grows as it goes
            callees = filter(is_followed, self.callees(caller))
            reached += [each for each in callees if each not in reached]
        return reached

    def _nodes(self, function: Function) -> list[ast.AST]:
        """Every syntax node of a function, all it calls, and the constants they use."""
        nodes = [node for each in self.reachable(function) for node in each.nodes]
        used = set(map(name_of, nodes))
        owners = {each.owner for each in self.reachable(function) if each.owner}
        scopes = [*self.files.values(), *(owner.body for owner in owners)]
        constants = [
            statement
            for statements in scopes
            for statement in statements
            if isinstance(statement, ast.Assign | ast.AugAssign | ast.AnnAssign)
            and statement.value
            and statement not in nodes
            and name_of(next(ast.iter_child_nodes(statement))) in used
            and _is_small_constant(statement.value)
        ]
        return nodes + [node for each in constants for node in ast.walk(each)]


def name_of(node: ast.AST) -> str:
    """The last name in `a` or `self.a`, or "" for any other kind of node."""
    if isinstance(node, ast.Name):
        return node.id
    return node.attr if isinstance(node, ast.Attribute) else ""


def literal(node: ast.AST) -> object:
    """The value of a literal such as `(0, 1)`, or `...` if the node is not one."""
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError, SyntaxError, RecursionError):
        return ...


def assignments(nodes: Iterable[ast.AST]) -> Iterator[tuple[str, ast.expr]]:
    """Yield each name that is assigned, with its value. `a, b = 1, 2` gives two."""
    for node in nodes:
        match node:
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                yield from zip(map(name_of, targets), values, strict=False)
            case ast.Assign(targets, value):
                yield from ((name_of(target), value) for target in targets)
            case ast.AnnAssign(target, _, ast.expr() as value):
                yield name_of(target), value


def _is_small_constant(value: ast.expr) -> bool:
    """Whether an expression is a list of moves or one literal, and so not a maze."""
    numbers = [n.value for n in ast.walk(value) if isinstance(n, ast.Constant)]
    is_moves = "-1" in ast.unparse(value) and len(numbers) <= 32
    return is_moves or (len(numbers) == 1 and literal(value) is not ...)


def _without_main_guard(statements: list[ast.stmt]) -> Iterator[ast.stmt]:
    """The statements, with `if __name__ == "__main__"` replaced by its body."""
    for statement in statements:
        match statement:
            case ast.If(test, body) if "__name__ ==" in ast.unparse(test):
                yield from body
            case _:
                yield statement


def _with_mazes_hoisted(statements: Iterable[ast.stmt]) -> Iterator[ast.stmt]:
    """The statements, with a maze that is written inside a function made global.

    Its ends become globals too. Then a test can replace them, as it can any global. The
    global for `maze` is `maze_`.
    """
    for statement in statements:
        for assignment in _literal_inputs(statement):
            outside = f"{name_of(assignment.targets[0])}_"
            moved = ast.Assign([ast.Name(outside, ast.Store())], assignment.value)
            yield ast.fix_missing_locations(ast.copy_location(moved, assignment))
            assignment.value = ast.copy_location(ast.Name(outside, ast.Load()), moved)
        yield statement


def _literal_inputs(function: ast.stmt) -> list[ast.Assign]:
    """The assignments of a literal maze and its ends, in a function with a `while`."""
    nodes = list(ast.walk(function))
    has_loop = any(isinstance(node, ast.While) for node in nodes)
    if not (isinstance(function, ast.FunctionDef) and has_loop):
        return []
    local = {name for name, _ in assignments(nodes)}
    local |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    mazes, ends = [], []
    for statement in function.body:
        match statement:
            case ast.Assign(
                [ast.Name(name)],
                ast.List() | ast.Dict() | ast.Tuple() | ast.Constant() as value,
            ) if local.isdisjoint(map(name_of, ast.walk(value))):
                if is_maze(name) and len(ast.unparse(value)) > 20:
                    mazes.append(statement)
                elif is_start_or_end(name):
                    ends.append(statement)
    return mazes + ends if mazes else []


def _functions_in(statements: list[ast.stmt], file: str) -> Iterator[Function]:
    """Yield the functions, named lambdas and methods that the statements define."""
    for statement in statements:
        match statement:
            case ast.FunctionDef():
                yield Function(statement.name, statement, file)
            case ast.Assign([ast.Name(name)], ast.Lambda(arguments, body)):
                node = _as_function([ast.Return(body)])
                node.name, node.args = name, arguments
                yield Function(name, node, file)
            case ast.ClassDef():
                for method in statement.body:
                    if isinstance(method, ast.FunctionDef):
                        name = f"{statement.name}.{method.name}"
                        yield Function(name, method, file, statement)


def _as_function(statements: list[ast.stmt]) -> ast.FunctionDef:
    """Wrap statements in a function definition, leaving out their own definitions."""
    node = ast.parse("def _(): pass").body[0]
    assert isinstance(node, ast.FunctionDef)
    definitions = ast.FunctionDef, ast.ClassDef
    node.body = [each for each in statements if not isinstance(each, definitions)]
    return node
