"""The third-party part of the site: PyScript and Pyodide from npm, and segno."""

import hashlib
import json
import shutil
import subprocess
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

from maze.errors import MazeError

CHECKOUT = Path(__file__).parents[2]
MODULES = CHECKOUT / "node_modules"

_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_PYSCRIPT = (
    *("core.js", "core-*.js", "toml-V*.js", "index-*.js"),
    # PyScript loads each of its plugins, whether or not the page uses it.
    *("codemirror-*.js", "deprecations-*.js", "donkey-*.js", "error-*.js"),
    "codemirror_*.js",
    *("py-editor-*.js", "py-game-*.js", "py-terminal-*.js"),
)


def runtime_files() -> dict[str, bytes]:
    """Each file of the runtime by its path in the site."""
    files = {f"pyodide/{path.name}": path.read_bytes() for path in _install().iterdir()}
    for name in _PYODIDE:
        files[f"pyodide/{name}"] = (MODULES / "pyodide" / name).read_bytes()
    for pattern in _PYSCRIPT:
        for path in (MODULES / "@pyscript/core/dist").glob(pattern):
            files[f"pyscript/{path.name}"] = path.read_bytes()
    files["third-party.txt"] = _notices().encode()
    return files


def segno_files() -> dict[str, bytes]:
    """The encoder of QR codes alone: the rest of segno writes files."""
    files = {f"segno/{name}": _segno_file(name) for name in ("encoder.py", "consts.py")}
    return files | {"segno/__init__.py": b""}


def _segno_file(name: str) -> bytes:
    try:
        paths = metadata.files("segno") or []
    except metadata.PackageNotFoundError:
        raise MazeError(
            "building the page needs segno; use make run or make site"
        ) from None
    return next(path.read_binary() for path in paths if path.name == name)


def precompile(name: str, archive: bytes) -> dict[str, bytes]:
    """Pass a zip of Python source through tools/pack.py, which may split it."""
    with TemporaryDirectory() as folder:
        Path(folder, name).write_bytes(archive)
        _run("node", "tools/pyodide.mjs", "tools/pack.py", folder)
        return {
            path.name: path.read_bytes() for path in Path(folder, "packed").iterdir()
        }


def _install() -> Path:
    """Fetch the pinned packages and compile the standard library, if not yet done."""
    inputs = [CHECKOUT / "package-lock.json", CHECKOUT / "tools/pack.py"]
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, inputs))).hexdigest()
    library = MODULES / f".stdlib-{digest[:16]}"
    if not library.exists():
        if not _packages_are_installed():
            _run("npm", "ci")
        plain = (MODULES / "pyodide/python_stdlib.zip").read_bytes()
        packed = precompile("python_stdlib.zip", plain)
        library.mkdir(exist_ok=True)
        for name, data in packed.items():
            (library / name).write_bytes(data)
    return library


def _packages_are_installed() -> bool:
    """Whether npm's record of what it installed has the pinned versions."""

    def versions(lock: Path) -> dict[str, str]:
        packages = json.loads(lock.read_text("utf-8"))["packages"]
        return {folder: packages[folder]["version"] for folder in packages if folder}

    record, pinned = MODULES / ".package-lock.json", CHECKOUT / "package-lock.json"
    return record.exists() and versions(record) == versions(pinned)


def _run(program: str, *arguments: str) -> None:
    path = shutil.which(program)
    if path is None:
        raise MazeError(f"building the page needs {program}; install Node.js 18+")
    done = subprocess.run(
        [path, *arguments], cwd=CHECKOUT, capture_output=True, text=True
    )
    if done.returncode:
        raise MazeError(f"{program} {arguments[0]} failed:\n{done.stderr[-2000:]}")


def _notices() -> str:
    """The project's own notice, then each npm package with its licence."""
    parts = [(CHECKOUT / "tools/third-party.txt").read_text("utf-8")]
    parts.append(
        f"segno (BSD-3-Clause), in maze.zip\n\n{_segno_file('LICENSE').decode()}"
    )
    bundled = sorted((MODULES / "@pyscript/core/src/3rd-party-licenses").glob("[ct]*"))
    parts += [f"{path.name}\n\n{path.read_text('utf-8')}" for path in bundled]
    lock = json.loads((CHECKOUT / "package-lock.json").read_text("utf-8"))
    for folder, package in lock["packages"].items():
        if folder:
            name = folder.removeprefix("node_modules/")
            texts = map(Path.read_bytes, sorted((CHECKOUT / folder).glob("LICENSE*")))
            heading = f"{name} {package['version']} ({package['license']})\n\n"
            parts.append(heading + b"".join(texts).decode())
    return f"\n{'=' * 79}\n".join(parts)
