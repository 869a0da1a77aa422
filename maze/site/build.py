"""The static site: the page, its help, the package as bytecode, and the runtime."""

import re
from os.path import getmtime
from pathlib import Path

from maze.errors import MazeError
from maze.site.dependencies import segno_files
from maze.site.help import help_files
from maze.site.integrity import seal
from maze.site.runtime import (
    CHECKOUT,
    WHEELS,
    compiled,
    library_sources,
    python_files,
    runtime_files,
)
from maze.site.welcome import welcome_files

BUNDLED = Path(__file__).parents[1] / "_site"  # exists only in a wheel
_FOR_THE_SANDBOX = (
    *("pyodide/", "static/sandbox/", "maze.bin", "maze_extras.bin"),
    *WHEELS.values(),
)
_FOR_THE_EDITOR = "pyscript/codemirror", "pyscript/index-"
_IMPORT = re.compile(rb'@import "(.+)" layer\((.+)\);')


def site_files(wheel: str | None = None) -> dict[str, bytes]:
    """Return each file of the site by its path. A checkout builds them afresh.

    `wheel` is the name of a wheel that lies beside them, for the help to offer.
    """
    if BUNDLED.is_dir():
        return read_tree(BUNDLED, BUNDLED)
    files = runtime_files() | read_tree(CHECKOUT / "static", CHECKOUT)
    files |= _package_bundles()
    files |= welcome_files(files["static/styles/theme.css"].decode())
    files["static/styles/page.css"] = _joined_styles(files)
    files["static/boot.js"] = _boot_script(files)
    files |= help_files(CHECKOUT / "docs", wheel)
    files["LICENSE.txt"] = (CHECKOUT / "LICENSE").read_bytes()
    for name in "index.html", "pyscript.toml":
        files[name] = (CHECKOUT / name).read_bytes()
    return seal(files)


def sandbox_files() -> dict[str, bytes]:
    """Return the site's files that the command's sandbox needs, by their bare names."""
    if BUNDLED.is_dir():
        files = read_tree(BUNDLED, BUNDLED)
    else:
        files = python_files() | read_tree(CHECKOUT / "static/sandbox", CHECKOUT)
        files |= _package_bundles()
    return {
        path.rpartition("/")[2]: data
        for path, data in files.items()
        if path.startswith(_FOR_THE_SANDBOX)
    }


def build_site(target: Path) -> None:
    """Write the site into a folder, without replacing anyone else's file.

    If the folder holds Mazescope's wheel, the help says how to install that.
    """
    wheels = sorted(target.glob("mazescope-*.whl"), key=getmtime)
    files = site_files(wheels[-1].name if wheels else None)
    try:
        clashes = [name for name in files if (target / name).exists()]
        is_earlier_build = {"static/sandbox/frame.html", "sw.js"} <= set(clashes)
        if clashes and not is_earlier_build:
            raise MazeError(
                f"{target} has its own {clashes[0]}; name a new or empty folder"
            )
        for name, data in files.items():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            (target / name).write_bytes(data)
    except OSError as error:
        raise MazeError(f"cannot write to {target}: {error.strerror}") from None


def read_tree(folder: Path, root: Path) -> dict[str, bytes]:
    """Read every file under a folder, keyed by its path relative to `root`."""
    return {
        path.relative_to(root).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    }


def _joined_styles(files: dict[str, bytes]) -> bytes:
    """Return page.css with its imports written in, so that it is one download."""

    def written_in(statement: re.Match[bytes]) -> bytes:
        name, layer = statement.groups()
        return b"@layer %b {\n%b}" % (layer, files[f"static/styles/{name.decode()}"])

    return _IMPORT.sub(written_in, files["static/styles/page.css"])


def _boot_script(files: dict[str, bytes]) -> bytes:
    """Return boot.js with the paths of the scripts that PyScript starts with."""
    scripts = [path for path in files if path.startswith("pyscript/")]
    paths = ", ".join(
        f'"{path}"' for path in scripts if not path.startswith(_FOR_THE_EDITOR)
    )
    return files["static/boot.js"].replace(
        b"/* PyScript's first scripts */", paths.encode()
    )


def _package_bundles() -> dict[str, bytes]:
    """Compile the parts of the package that run in a browser into bundles."""
    sources = segno_files() | {
        name: source
        for name, source in read_tree(CHECKOUT / "maze", CHECKOUT).items()
        if not name.startswith(("maze/cli/", "maze/site/"))
    }
    return compiled("package", library_sources() | sources)
