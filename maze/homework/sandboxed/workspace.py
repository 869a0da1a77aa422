"""A temporary folder and a Python that look to a script like its author's own."""

import __future__

import ast
import os
import random
import shlex
import sys
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, chdir, contextmanager
from importlib import import_module
from importlib.util import find_spec
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from types import CodeType, ModuleType
from typing import Any

from maze.homework.notebooks import is_from_a_notebook, parse
from maze.homework.sandboxed.mocks import MOCKED_MODULES, MockImporter, predefined_names
from maze.homework.submission import Submission, imports_module

ADAPTER = "adapter"  # the file name of an adapter's code, in a traceback


class Workspace:
    """A submission's files in a temporary folder. Get one from `workspace_for`."""

    can_be_interrupted = False  # whether a `KeyboardInterrupt` comes from a person

    def __init__(self, submission: Submission, folder: Path) -> None:
        self.submission = submission
        self.folder = folder
        self.script = folder / submission.name
        self.main_file = str(self.script)  # as its frames name it
        self.mocks = MockImporter(submission)
        self.seed = 0  # so that a script makes the same random maze each time it is run
        self._prefix = str(folder)
        self._own_modules = {
            Path(name).parts[0].removesuffix(".py") for name in submission.files
        }

    def is_own(self, filename: str) -> bool:
        """Whether a file is one of the submission's."""
        return filename.startswith(self._prefix)

    def is_own_object(self, value: object) -> bool:
        """Whether a value is of a class that the submission defines."""
        methods = (vars(kind).values() for kind in type(value).__mro__[:-1])
        codes = (
            getattr(method, "__code__", None) for each in methods for method in each
        )
        return any(
            isinstance(code, CodeType) and self.is_own(code.co_filename)
            for code in codes
        )

    def name_of(self, filename: str) -> str:
        """The name of one of the submission's files, without the temporary folder."""
        return Path(filename).relative_to(self.folder).as_posix()

    def quote(self, filename: str, number: int) -> str:
        """A line of one of the submission's files, as a traceback shows it."""
        source = self.lines_of(filename)
        text = source[number - 1].strip() if 1 <= number <= len(source) else ""
        file = "" if filename == self.main_file else f"{self.name_of(filename)}, "
        return f"  {file}line {number}: {text}"

    def lines_of(self, filename: str) -> list[str]:
        """The lines of one of the submission's files."""
        files = self.submission.files | {ADAPTER: self.submission.adapter}
        return files.get(self.name_of(filename), "").split("\n")

    def parse(self, mocks_failed_imports: bool = False) -> ast.Module:
        """The script's syntax tree, ready to run.

        With `mocks_failed_imports`, and always for a notebook, it goes on past a
        missing module.
        """
        code = self.submission.code
        tree = parse(code, str(self.script))
        mocks_failed_imports = mocks_failed_imports or is_from_a_notebook(code)
        return ast.fix_missing_locations(_ScriptGuard(mocks_failed_imports).visit(tree))  # type: ignore[no-any-return]

    def compile(self, statements: list[ast.stmt]) -> CodeType:
        """Compile some of the script's statements.

        Annotations are not evaluated, as their names are often not imported.
        """
        module = ast.Module(statements, type_ignores=[])
        lazily = __future__.annotations.compiler_flag
        with warnings.catch_warnings(action="ignore"):
            code: CodeType = compile(module, str(self.script), "exec", lazily, True)
        return code

    def new_main(self) -> dict[str, Any]:
        """New globals to run the script in. Also resets its input, `argv` and seed."""
        self.forget_modules()
        module = sys.modules["__main__"] = ModuleType("__main__")
        module.__file__ = str(self.script)
        random.seed(self.seed)
        if imports_module(self.submission, "numpy") and find_spec("numpy"):
            import_module("numpy").random.seed(self.seed)
        sys.stdin = StringIO(self.submission.stdin)
        sys.argv = [self.script.name, *shlex.split(self.submission.arguments)]
        vars(module).update(predefined_names(self.submission.code, self.mocks))
        return vars(module)

    def forget_modules(self) -> dict[str, ModuleType]:
        """Unload and return the modules named like a submitted file or a mock."""
        taken = self._own_modules | MOCKED_MODULES
        names = [name for name in sys.modules if name.partition(".")[0] in taken]
        return {name: sys.modules.pop(name) for name in names}


@contextmanager
def workspace_for(
    submission: Submission, make: Callable[[Submission, Path], Workspace] = Workspace
) -> Iterator[Workspace]:
    """Set up a submission's folder and this Python for it, and undo that afterwards.

    Meanwhile a submitted file such as `maze.py` hides our module of that name.
    """
    with ExitStack() as undo:
        folder = Path(undo.enter_context(TemporaryDirectory())).resolve()
        for name, text in submission.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, "utf-8", errors="replace")
        workspace = make(submission, folder)
        undo.enter_context(chdir(workspace.script.parent))
        hidden = workspace.forget_modules() | {"__main__": sys.modules["__main__"]}
        undo.callback(sys.modules.update, hidden)
        undo.callback(workspace.forget_modules)
        for owner, name, value in (
            (sys, "path", [str(workspace.script.parent), *sys.path]),
            (sys, "meta_path", [workspace.mocks, *sys.meta_path]),
            (sys, "dont_write_bytecode", True),
            (os, "system", lambda command: 0),  # scripts call it to clear the screen
            (sys, "stdin", sys.stdin),
            (sys, "argv", sys.argv),
            (time, "sleep", lambda seconds: workspace.mocks.used.add("sleep")),
        ):
            undo.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, value)
        yield workspace


class _ScriptGuard(ast.NodeTransformer):
    """Rewrites a script so that a bare `except` cannot catch a `Halt`.

    It can also make each top-level import that fails give mocks.
    """

    def __init__(self, mocks_failed_imports: bool) -> None:
        self._mocks_failed_imports = mocks_failed_imports

    def visit_Module(self, module: ast.Module) -> ast.Module:
        self.generic_visit(module)
        if self._mocks_failed_imports:
            module.body = list(map(self._guard_import, module.body))
        return module

    def visit_ExceptHandler(self, handler: ast.ExceptHandler) -> ast.ExceptHandler:
        """Turn a bare `except` into `except (Exception, SystemExit)`."""
        self.generic_visit(handler)
        if handler.type is None:
            kinds = [ast.Name(name, ast.Load()) for name in ("Exception", "SystemExit")]
            handler.type = ast.Tuple([*kinds], ast.Load())
        return handler

    def _guard_import(self, statement: ast.stmt) -> ast.stmt:
        """Wrap an import in a `try` that mocks its names. Leave other statements."""
        if not isinstance(statement, ast.Import | ast.ImportFrom):
            return statement
        if getattr(statement, "module", "") == "__future__":
            return statement
        names = [(a.asname or a.name).partition(".")[0] for a in statement.names]
        guard = ast.parse(
            "try: pass\n"
            f"except ImportError as error: __lacks__(error, globals(), {names})"
        ).body[0]
        assert isinstance(guard, ast.Try)
        for node in ast.walk(guard):
            ast.copy_location(node, statement)
        guard.body = [statement]
        return guard
