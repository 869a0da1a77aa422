"""Compile the standard library or the package, and pack it into bundles.

This runs inside Pyodide, whose bytecode no other Python can write. Compiling
here, and not in every visitor's browser, halves the time that the page takes
to start. `tools/bundles.py` says what a bundle is, and imports from one.

Each of the two becomes a bundle that the page starts with, and one of *extras*,
which only a visitor's solver, the picture reader and the graph libraries need.
What goes where is found by following the imports.
"""

import ast
import gc
import marshal
import sys
from collections.abc import Iterable, Iterator
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path
from types import CodeType
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from compression import zstd

FOLDER = Path("/data")
PACKED = FOLDER / "packed"
RUNNING = frozenset(sys.modules)  # what Pyodide imports as it starts

PAGE = "maze.web.page"
LIBRARY_ONLY = "maze.api"  # `import maze` loads it, but the page never calls it
OURS = "maze", "segno"
SHOWN = "maze.search", "maze.generators"  # the page shows their source
ON_DEMAND = {"networkx", "numpy", "pydot"}  # only the worker and the sandbox get these

# Python imports these before it can read a bundle.
FIRST = "encodings", "encodings.aliases", "encodings.utf_8", "bundles"
# The page reads files and zips with these, which Python imports by their names.
CODECS = "ascii cp437 latin_1 utf_8_sig".split()  # noqa: SIM905
CODECS += [f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")]

FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef
UNCHECKED = b"\1" + bytes(11)  # a .pyc header: do not check the source (PEP 552)
SAME_LINE = b"\xef\0"  # in a table of lines: the next 16 bytes are on the same line
# Python runs a module of this name as it starts, before Pyodide imports anything.
SITECUSTOMIZE = """
import bundles, encodings
bundles.start(__spec__.loader.get_data("library.bin"))
encodings.__path__.append(f"{bundles.ROOT}/encodings")
"""


class Module(NamedTuple):
    """A Python module to pack: its path in the zip, and its source."""

    path: str
    source: str

    @property
    def name(self) -> str:
        return self.path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")

    def is_in(self, packages: Iterable[str]) -> bool:
        """Whether this module is one of these packages, or lies inside one."""
        return any(f"{self.name}.".startswith(f"{package}.") for package in packages)

    def tree(self) -> ast.Module:
        """Parse it, and leave out what the page does not need."""
        tree = ast.parse(self.source)
        if self.is_in(["maze"]):
            simplify(tree)
        return tree

    def imports(self) -> set[str]:
        """The names that it imports. Only in the page's own code do functions count."""
        package = self.path.rpartition("/")[0].replace("/", ".")
        names = {package}
        is_called = self.is_in(OURS) and self.name != LIBRARY_ONLY
        skipped = () if is_called else (*FUNCTIONS, ast.ExceptHandler)
        for node in statements(self.tree(), skipped):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                origin = resolve_name("." * node.level + (node.module or ""), package)
                names |= {origin, *(f"{origin}.{alias.name}" for alias in node.names)}
        return names

    def needs_a_download(self) -> bool:
        """Whether it begins by importing a library that the page does not have."""
        return any(
            f"\n{word} {name}" in self.source
            for word in ("import", "from")
            for name in ON_DEMAND
        )

    def bytecode(self, has_lines: bool = True) -> bytes:
        """Compile it without docstrings."""
        code = compile(self.tree(), self.path, "exec", dont_inherit=True, optimize=2)
        return marshal.dumps(code if has_lines else without_lines(code))


Modules = dict[str, Module]  # by name


def statements(node: ast.AST, skipped: tuple[type, ...] = ()) -> Iterator[ast.stmt]:
    """Yield the statements in a node, however deep, but not in these kinds of node."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt):
            yield child
        if not isinstance(child, (ast.expr, *skipped)):
            yield from statements(child, skipped)


def simplify(tree: ast.Module) -> None:
    """Remove what only mypy reads. A class's annotations are its fields, and stay."""
    for statement in statements(tree):
        if isinstance(statement, FUNCTIONS):
            statement.returns = None
            for part in ast.iter_child_nodes(statement.args):
                if isinstance(part, ast.arg):
                    part.annotation = None
        elif (
            isinstance(statement, ast.If)
            and getattr(statement.test, "id", "") == "TYPE_CHECKING"
        ):
            statement.body = ast.parse("pass").body
        elif isinstance(statement, ast.ClassDef) and statement.decorator_list:
            # With no docstring, a dataclass would slowly make one from its signature.
            statement.body += ast.parse("__doc__ = __qualname__").body


def without_lines(code: CodeType) -> CodeType:
    """Put all of each function on its first line, which makes a bundle a sixth smaller.

    A table may be longer than its code, and tables of a few lengths compress best.
    """
    return code.replace(
        co_linetable=SAME_LINE * 2 ** (len(code.co_code) // 16).bit_length(),
        co_consts=tuple(
            without_lines(each) if isinstance(each, CodeType) else each
            for each in code.co_consts
        ),
    )


def needed_by(names: Iterable[str], modules: Modules) -> set[str]:
    """Return these modules and all that they lead to, apart from those that run."""
    found: set[str] = set()
    waiting = set(names)
    while waiting := (waiting & modules.keys()) - RUNNING - found:
        module = modules[waiting.pop()]
        if not module.needs_a_download():
            found.add(module.name)
            waiting |= module.imports()
    return found


def bundle(modules: Modules, names: Iterable[str], is_first: bool = False) -> bytes:
    """Compile some of the modules, and compress them into one bundle.

    A bundle that the page waits for keeps line numbers only where the source is shown.
    """
    entries = {}
    for name in sorted(names):
        module = modules[name]
        is_package, is_shown = module.path.endswith("/__init__.py"), module.is_in(SHOWN)
        bytecode = module.bytecode(has_lines=is_shown or not is_first)
        entries[name] = is_package, bytecode, module.source if is_shown else None
    packed: bytes = zstd.compress(marshal.dumps(entries), level=19)
    return packed


def needed_to_start(modules: Modules) -> set[str]:
    """Return the modules that Pyodide and PyScript import before the page runs."""
    return needed_by(["pyscript"], modules) | (RUNNING & modules.keys())


def pack_library(modules: Modules) -> None:
    """Write the standard library's zip and its bundle of extras.

    Pyodide wants a zip. Ours holds a bundle, and the little that can read one.
    """
    starting, rest = needed_to_start(modules), modules.keys() - FIRST
    loose = [
        *map(modules.__getitem__, FIRST),
        Module("sitecustomize.py", SITECUSTOMIZE),
    ]
    with ZipFile(PACKED / "python_stdlib.zip", "w") as archive:
        for module in loose:
            pyc = MAGIC_NUMBER + UNCHECKED + module.bytecode()
            archive.writestr(ZipInfo(module.path + "c"), pyc)
        first = bundle(modules, rest & starting, is_first=True)
        archive.writestr(ZipInfo("library.bin"), first)
    (PACKED / "python_extras.bin").write_bytes(bundle(modules, rest - starting))


def pack_package(modules: Modules) -> None:
    """Write a bundle of all that the page can import, and one of our other modules."""
    ours = {name for name in modules if modules[name].is_in(OURS)}
    needed = needed_by([PAGE, *(f"encodings.{name}" for name in CODECS)], modules)
    first = needed - {*needed_to_start(modules), *FIRST}
    (PACKED / "maze.bin").write_bytes(bundle(modules, first, is_first=True))
    (PACKED / "maze_extras.bin").write_bytes(bundle(modules, ours - needed))


def modules_in(path: Path) -> Modules:
    """Read the Python modules in a zip, apart from those that are built into Python."""
    with ZipFile(path) as archive:
        names = [name for name in archive.namelist() if name.endswith(".py")]
        modules = [Module(name, archive.read(name).decode()) for name in names]
    return {m.name: m for m in modules if not FrozenImporter.find_spec(m.name)}


gc.disable()  # syntax trees have no cycles, and searching them for one is slow
PACKED.mkdir()
for zip_name, pack in ("library.zip", pack_library), ("package.zip", pack_package):
    if (FOLDER / zip_name).exists():
        pack(modules_in(FOLDER / zip_name))
