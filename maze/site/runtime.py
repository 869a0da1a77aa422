"""The site's runtime: PyScript, Pyodide and pdf.js, installed from npm, and wheels."""

import json
import shutil
import sqlite3
import subprocess
from collections.abc import Iterator
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from maze.errors import MazeError
from maze.site.dependencies import (
    pdf_js_files,
    pyodide_files,
    pyscript_files,
    pyscript_licences,
    pyscript_sources,
    segno_file,
)
from maze.site.wheels import wheel_licence, wheel_zip

CHECKOUT = Path(__file__).parents[2]
MODULES = CHECKOUT / "node_modules"
WHEELS = {"NumPy": "on-demand/numpy.zip", "networkx": "on-demand/networkx.zip"}
_FOR_DOT = {"pydot": "on-demand/pydot.zip", "pyparsing": "on-demand/pyparsing.zip"}
_KEPT = CHECKOUT / "build/compiled"
_COMPILER = "package-lock.json", "tools/pack.py", "tools/pyodide.mjs"
_LONGEST_WAIT = 900  # seconds, for another process's build


def runtime_files() -> dict[str, bytes]:
    """Return each file of the runtime by its path in the site."""
    files = python_files()
    for name, data in pyscript_files(MODULES / "@pyscript/core").items():
        files[f"pyscript/{name}"] = data
    for name, data in pdf_js_files(MODULES / "pdfjs-dist").items():
        files[f"on-demand/{name}"] = data
    files["third-party.txt"] = _notices(files).encode()
    return files


def python_files() -> dict[str, bytes]:
    """Return Pyodide, its library and its wheels, downloading them the first time."""
    pins = CHECKOUT / "requirements-sandbox.txt"
    with _one_process_at_a_time():
        if not _packages_are_installed():
            _run("npm", "ci")
        files = pyodide_files(MODULES / "pyodide")
        wheels = {
            path: wheel_zip(package.lower(), pins, MODULES)
            for package, path in (WHEELS | _FOR_DOT).items()
        }
    files |= compiled("library", library_sources())
    return wheels | {f"pyodide/{name}": data for name, data in files.items()}


def compiled(kind: str, sources: dict[str, bytes]) -> dict[str, bytes]:
    """Return the bundles that tools/pack.py makes of the "library" or "package".

    They are cached, and made again only when the sources or the compiler change.
    """
    inputs = sources | {name: (CHECKOUT / name).read_bytes() for name in _COMPILER}
    digest = sha256()
    for name, data in inputs.items():
        digest.update(name.encode() + sha256(data).digest())
    kept = _KEPT / f"{kind}-{digest.hexdigest()[:16]}"
    with _one_process_at_a_time():
        if not kept.exists():
            for outdated in _KEPT.glob(f"{kind}-*"):
                shutil.rmtree(outdated)
            _compile(kind, sources, kept)
        return {path.name: path.read_bytes() for path in sorted(kept.iterdir())}


def _compile(kind: str, sources: dict[str, bytes], target: Path) -> None:
    """Run tools/pack.py on the sources in Pyodide, and move its output to `target`."""
    with TemporaryDirectory(dir=target.parent) as folder:
        with ZipFile(Path(folder, f"{kind}.zip"), "w") as archive:
            for name, source in sources.items():
                archive.writestr(name, source)
        _run("node", "tools/pyodide.mjs", "tools/pack.py", folder)
        Path(folder, "packed").rename(target)


@contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    """Hold a lock. SQLite's works on every system, and ends if its process dies."""
    _KEPT.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(_KEPT / "lock", timeout=_LONGEST_WAIT)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def library_sources() -> dict[str, bytes]:
    """Read the sources of the standard library, PyScript and our bundle importer."""
    with ZipFile(MODULES / "pyodide/python_stdlib.zip") as archive:
        sources = {name: archive.read(name) for name in archive.namelist()}
    sources |= pyscript_sources(MODULES / "@pyscript/core")
    return sources | {"bundles.py": (CHECKOUT / "tools/bundles.py").read_bytes()}


def _packages_are_installed() -> bool:
    """Whether npm's record of what it installed has the pinned versions."""

    def versions(lock: Path) -> dict[str, str]:
        return {folder: facts["version"] for folder, facts in _packages(lock).items()}

    record = MODULES / ".package-lock.json"
    pinned = CHECKOUT / "package-lock.json"
    return record.exists() and versions(record) == versions(pinned)


def _packages(lock: Path) -> dict[str, dict[str, str]]:
    """Read a lock file's packages by folder, but not those that .npmrc omits.

    Those are the optional ones.
    """
    listed = json.loads(lock.read_text("utf-8"))["packages"].items()
    return {
        folder: facts
        for folder, facts in listed
        if folder and not facts.get("optional")
    }


def _run(program: str, *arguments: str) -> None:
    """Run node or npm in the checkout. Raises `MazeError` if it is missing or fails."""
    path = shutil.which(program)
    if path is None:
        raise MazeError(f"building the page needs {program}; install Node.js 18+")
    done = subprocess.run(
        [path, *arguments], cwd=CHECKOUT, capture_output=True, text=True
    )
    if done.returncode:
        raise MazeError(f"{program} {arguments[0]} failed:\n{done.stderr[-2000:]}")


def _notices(files: dict[str, bytes]) -> str:
    """Write third-party.txt: the project's notice, then each package's licence."""
    parts = [(CHECKOUT / "tools/third-party.txt").read_text("utf-8")]
    parts.append(
        f"segno (BSD-3-Clause), in maze.bin\n\n{segno_file('LICENSE').decode()}"
    )
    for name, where in (WHEELS | _FOR_DOT).items():
        parts.append(f"{name}, in {where}\n\n{wheel_licence(files[where])}")
    bundled = pyscript_licences(MODULES / "@pyscript/core")
    parts += [f"{path.name}\n\n{path.read_text('utf-8')}" for path in bundled]
    for folder, package in _packages(CHECKOUT / "package-lock.json").items():
        name = folder.removeprefix("node_modules/")
        texts = map(Path.read_bytes, sorted((CHECKOUT / folder).glob("LICENSE*")))
        heading = f"{name} {package['version']} ({package['license']})\n\n"
        parts.append(heading + b"".join(texts).decode())
    return f"\n{'=' * 79}\n".join(parts)
