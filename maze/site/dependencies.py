"""The files that the site takes from PyScript, Pyodide, pdf.js and segno.

In a few places the site relies on more than these projects promise. Each such
assumption is checked here, so an upgrade that breaks one stops the build, and not
the page.
"""

import json
import re
import subprocess
import sys
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from maze.errors import MazeError


class _Assumption(NamedTuple):
    """Something that the site relies on in one of Pyodide's files."""

    file: str  # in Pyodide's package
    pattern: str  # which must be found in the file
    meaning: str
    needed_by: str


_SANDBOX = "static/sandbox/worker.js"
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_ASSUMPTIONS = [
    _Assumption(
        "pyodide.mjs",
        r"export ?\{[^}]*?[\w$]+ as loadPyodide[^}]*\};?\s*(//.*\s*)?\Z",
        "end with `export {… as loadPyodide}`",
        _SANDBOX,
    ),
    _Assumption(
        "pyodide.asm.mjs",
        r"export default [\w$]+;?\s*\Z",
        "end with `export default …`",
        _SANDBOX,
    ),
    _Assumption(
        "pyodide.mjs",
        r"\.createPyodideModule\b",
        "have the option `createPyodideModule`",
        _SANDBOX,
    ),
    _Assumption(
        "pyodide.mjs",
        r"\._loadSnapshot\b",
        "have the option `_loadSnapshot`",
        _SANDBOX,
    ),
    _Assumption(
        "pyodide.asm.mjs",
        r"\._makeSnapshot\b",
        "have the option `_makeSnapshot`",
        _SANDBOX,
    ),
    _Assumption(
        "pyodide.asm.mjs",
        r'Module\["growMemory"\]=',
        "export `growMemory`",
        _SANDBOX,
    ),
    _Assumption(
        "pyodide.mjs",
        r"[^\w.]fetch\(",
        "download with the global `fetch`",
        f"static/boot.js and {_SANDBOX}",
    ),
    _Assumption(
        "pyodide.asm.mjs",
        r'"Suspending" ?in WebAssembly',
        "look for `WebAssembly.Suspending` before it switches stacks",
        "maze/site/dependencies.py",
    ),
]
# Where it can, Pyodide runs Python on a second stack, which nothing here needs. Some
# Chromiums sample their memory, read past the end of that stack, and crash the tab.
_ONE_STACK = b"delete WebAssembly.Suspending;\n"
# An `import` or `export` statement, but not `import(…)` or `import.meta`.
_MODULE_STATEMENT = re.compile(
    r"""(?:^|[;}])\s*(?:import|export)(?:\s*[{*"']|\s+[\w$])""", re.MULTILINE
)

# A neighbouring script, as one script names another, after `import(` if on demand.
_SCRIPT_NAME = re.compile(r"""(import\()?["'`]\./([\w.-]+\.js)["'`]""")
# PyScript loads all its plugins. The page uses none of these, so it never needs
# the scripts that they load on demand.
_UNUSED_PLUGINS = ("py-editor-", "py-game-", "py-terminal-")
_UNUSED_FEATURES = ("zip-", "pyodide_graph-")  # for MicroPython; for `packages`
_BUNDLED_LIBRARIES = ("codemirror", "toml")  # those in PyScript that the page uses

# As it starts, PyScript opens two databases and a channel to a service worker. That
# fails where a browser blocks storage, as it may for a frame on another site. The page
# uses none of them, so an object in memory takes the place of each. Some occur twice:
# for the page, and for a worker.
_STORAGE = [
    ("database of folders", rb'("@pyscript\.fs",[^;]{,80}?=)new [\w$]+\([\w$]+\)', 1),
    ("database of packages", rb'("Loading Storage"\);[^;]+?=)new [\w$]+\(`.+?`\)', 2),
    ("broadcast channel", rb'(=)new BroadcastChannel\("[\w-]+"\)', 2),
]
_IN_MEMORY = rb"\1Object.assign(new Map,{sync(){},close(){}})"
# The sources of PyScript's Python package, which it would compile at every visit.
_PACKAGE = re.compile(
    rb'\("\.",\{pyscript:\{(?:"\w+\.py":(["\'])(?:\\.|(?!\1)[^\\])*+\1,?)+\}\}\)'
)

# The call that maze/web/files/share.py makes.
_SEGNO_TRIAL = """
from segno.encoder import encode
bytes(encode("link", error="L", mask=0, micro=False).matrix[0])
"""


def pyodide_files(package: Path) -> dict[str, bytes]:
    """Read and check Pyodide's files, apart from the standard library."""
    files = {name: _read(package / name) for name in _PYODIDE}
    for file, pattern, meaning, needed_by in _ASSUMPTIONS:
        if not re.search(pattern, files[file].decode()):
            raise _changed(f"{file} does not {meaning}", needed_by)
    for file in "pyodide.mjs", "pyodide.asm.mjs":
        if len(_MODULE_STATEMENT.findall(files[file].decode())) > 1:
            raise _changed(f"{file} has an import, or a second export", _SANDBOX)
    # The lock file lists hundreds of packages, and the site has none of them.
    lock = json.loads(files["pyodide-lock.json"]) | {"packages": {}}
    files["pyodide-lock.json"] = json.dumps(lock).encode()
    files["pyodide.asm.mjs"] = _ONE_STACK + files["pyodide.asm.mjs"]
    return files


def pyscript_files(package: Path) -> dict[str, bytes]:
    """Collect PyScript's entry point, and each script that the page loads with it."""
    files: dict[str, bytes] = {}
    waiting = ["core.js"]
    while waiting:
        name = waiting.pop()
        if name in files or name.startswith(_UNUSED_FEATURES):
            continue
        files[name] = _read(package / "dist" / name)
        for on_demand, imported in _SCRIPT_NAME.findall(files[name].decode()):
            if not (on_demand and name.startswith(_UNUSED_PLUGINS)):
                waiting.append(imported)
    for library in _BUNDLED_LIBRARIES:
        if not any(name.startswith(library) for name in files):
            raise _changed(f"PyScript's core.js does not lead to a {library} script")
    return _without_sources(_without_storage(files))


def _without_storage(files: dict[str, bytes]) -> dict[str, bytes]:
    """Patch PyScript's scripts to use objects in memory, not the browser's storage."""
    for what, pattern, times in _STORAGE:
        if sum(len(re.findall(pattern, data)) for data in files.values()) != times:
            raise _changed(f"PyScript opens its {what} in another way")
        files = {name: re.sub(pattern, _IN_MEMORY, files[name]) for name in files}
    return files


def _without_sources(files: dict[str, bytes]) -> dict[str, bytes]:
    """Take PyScript's Python package out of its script, since a bundle has that."""
    if sum(len(_PACKAGE.findall(data)) for data in files.values()) != 1:
        raise _changed("PyScript carries its Python package in another way")
    return {name: _PACKAGE.sub(rb'(".",{})', data) for name, data in files.items()}


def pyscript_sources(package: Path) -> dict[str, bytes]:
    """Read PyScript's Python package, to be compiled with the standard library."""
    folder = package / "src/stdlib/pyscript"
    names = sorted({"__init__.py", *(path.name for path in folder.glob("*.py"))})
    return {f"pyscript/{name}": _read(folder / name) for name in names}


def pyscript_licences(package: Path) -> list[Path]:
    """Find the licences of the libraries that the site takes from PyScript."""
    licences = []
    for library in _BUNDLED_LIBRARIES:
        found = sorted(package.glob(f"src/3rd-party-licenses/{library}*"))
        if not found:
            raise _changed(f"PyScript has no licence for {library}")
        licences += found
    return licences


def pdf_js_files(package: Path) -> dict[str, bytes]:
    """Read pdf.js and its worker, in the build that is made for older browsers."""
    names = "pdf.min.mjs", "pdf.worker.min.mjs"
    return {name: _read(package / "legacy/build" / name) for name in names}


def segno_files() -> dict[str, bytes]:
    """Collect segno's encoder of QR codes, and check that it runs without the rest."""
    files = {f"segno/{name}": segno_file(name) for name in ("encoder.py", "consts.py")}
    files["segno/__init__.py"] = b""
    with TemporaryDirectory() as folder:
        Path(folder, "segno").mkdir()
        for name, data in files.items():
            Path(folder, name).write_bytes(data)
        Path(folder, "trial.py").write_text(_SEGNO_TRIAL)
        command = [sys.executable, "-E", "-S", "trial.py"]  # no installed packages
        trial = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if trial.returncode:
        error = trial.stderr.strip().rpartition("\n")[2]
        raise _changed(f"segno's encoder does not work by itself ({error})")
    return files


def segno_file(name: str) -> bytes:
    try:
        paths = metadata.files("segno") or []
    except metadata.PackageNotFoundError:
        raise MazeError(
            "building the page needs segno; use make run or make site"
        ) from None
    for path in paths:
        if path.name == name:
            return path.read_binary()
    raise _changed(f"segno has no {name}")


def _read(path: Path) -> bytes:
    """Read a dependency's file. Raises `MazeError` if it is missing."""
    if not path.is_file():
        raise _changed(f"{path} is missing")
    return path.read_bytes()


def _changed(problem: str, needed_by: str = "maze/site/dependencies.py") -> MazeError:
    """Make the error that says a dependency has changed, and which file to update."""
    return MazeError(
        f"a dependency has changed: {problem}; "
        f"update {needed_by} to match, or go back to the earlier version"
    )
