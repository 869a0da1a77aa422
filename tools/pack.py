"""Compile the standard library or the package, and pack it into bundles.

This runs inside Pyodide, whose bytecode no other Python can write. Compiling
here, and not in every visitor's browser, halves the time that the page takes
to start. `tools/bundles.py` says what a bundle is, and imports from one.

Each of the two becomes a bundle that the page starts with, and one of *extras*,
which only a visitor's solver, the picture reader and the graph libraries need.
What goes where is found by following the imports.
"""

import ast
import collections
import dataclasses
import gc
import marshal
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path
from types import CodeType
from typing import Any, NamedTuple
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
# Imports of large modules that serve only functions which the page never calls. Each
# moves from the top of its module into those functions.
POSTPONED = {
    "html": "from html.entities import html5 as _html5",
    "urllib.parse": "import ipaddress",
}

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
        """Parse it, and leave out or put off what the page does not need."""
        tree = ast.parse(self.source)
        if self.is_in(["maze"]):
            simplify(tree)
        elif self.name in POSTPONED:
            postpone(tree, POSTPONED[self.name])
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

    def bytecode(self) -> bytes:
        """Compile it without docstrings, and without lines unless it is shown."""
        code = compile(self.tree(), self.path, "exec", dont_inherit=True, optimize=2)
        return marshal.dumps(code if self.is_in(SHOWN) else without_lines(code))


Modules = dict[str, Module]  # by name
Bundle = dict[str, tuple[bool, bytes, str | None]]  # as in tools/bundles.py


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


def postpone(tree: ast.Module, line: str) -> None:
    """Move an import from the top of a module into the functions that use its name."""
    found = [each for each in tree.body if ast.unparse(each) == line]
    if not found:
        raise RuntimeError(f"no module has `{line}`; update POSTPONED in tools/pack.py")
    tree.body.remove(found[0])
    for node in statements(tree, FUNCTIONS):
        names = {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
        if isinstance(node, FUNCTIONS) and line.split()[-1] in names:
            node.body.insert(1 if ast.get_docstring(node) else 0, found[0])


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


class Anything:
    """Stands for the browser, while the page's modules are imported here."""

    def __getattr__(self, name: str) -> "Anything":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *_: object) -> "Anything":
        return self


def generated_code(page: Bundle) -> dict[bytes, bytes]:
    """Import the page, and compile the methods that Python writes for its classes."""
    sys.path.append(str(FOLDER / "package.zip"))
    bundles = import_module("bundles")
    bundles.start(zstd.compress(marshal.dumps((page, {}))))
    generated = {}

    def run(source: str, *namespaces: dict[str, Any]) -> Any:
        code = compile(
            source, "<string>", "eval" if source.startswith("lambda") else "exec"
        )
        generated[bundles.key(source)] = marshal.dumps(without_lines(code))
        return eval(code, *namespaces)

    vars(dataclasses)["exec"] = vars(collections)["eval"] = run
    browser: Any = Anything()
    sys.modules.update(js=browser, pyscript=browser)
    import_module(PAGE)
    return generated


def bundle(modules: Modules, names: Iterable[str]) -> Bundle:
    """Compile some of the modules."""
    entries = {}
    for name in sorted(names):
        module = modules[name]
        is_package = module.path.endswith("/__init__.py")
        source = module.source if module.is_in(SHOWN) else None
        entries[name] = is_package, module.bytecode(), source
    return entries


def compressed(entries: Bundle, generated: dict[bytes, bytes] | None = None) -> bytes:
    packed: bytes = zstd.compress(marshal.dumps((entries, generated or {})), level=19)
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
        archive.writestr(
            ZipInfo("library.bin"), compressed(bundle(modules, rest & starting))
        )
    extras = bundle(modules, rest - starting)
    (PACKED / "python_extras.bin").write_bytes(compressed(extras))


def pack_package(modules: Modules) -> None:
    """Write a bundle of all that the page can import, and one of our other modules."""
    ours = {name for name in modules if modules[name].is_in(OURS)}
    needed = needed_by([PAGE, *(f"encodings.{name}" for name in CODECS)], modules)
    page = bundle(modules, needed - {*needed_to_start(modules), *FIRST})
    (PACKED / "maze.bin").write_bytes(compressed(page, generated_code(page)))
    (PACKED / "maze_extras.bin").write_bytes(compressed(bundle(modules, ours - needed)))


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
