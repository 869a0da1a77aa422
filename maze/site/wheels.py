"""Python's libraries for the page, which downloads each only once it needs it."""

import json
import re
import subprocess
import sys
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from maze.errors import MazeError


def wheel_zip(package: str, requirements: Path, modules: Path) -> bytes:
    """Return a package's pinned wheel as a zip without its tests.

    It is downloaded once, and cached beside the packages from npm.
    """
    info = json.loads((modules / "pyodide/pyodide-lock.json").read_bytes())["info"]
    target = [
        f"--platform=pyemscripten_{info['abi_version']}_{info['arch']}",
        f"--python-version={info['python']}",
    ]
    digest = sha256(requirements.read_bytes() + " ".join(target).encode()).hexdigest()
    kept = modules / f".{package}-{digest[:16]}.zip"
    if not kept.exists():
        with TemporaryDirectory(dir=modules) as folder:
            _download(requirements, target, Path(folder))
            [wheel] = Path(folder).glob(f"{package}-*.whl")
            _copy_what_runs(wheel, Path(folder, kept.name))
            Path(folder, kept.name).replace(kept)
    return kept.read_bytes()


def wheel_licence(archive: bytes) -> str:
    with ZipFile(BytesIO(archive)) as files:
        names = files.namelist()
        main = re.compile(r"[^/]+\.dist-info/(?:licenses/)?LICENSES?(?:\.txt|/.+)?")
        return "\n".join(
            files.read(name).decode() for name in names if main.fullmatch(name)
        )


def _download(requirements: Path, target: list[str], folder: Path) -> None:
    """Download the pinned wheels with pip, for the platform that `target` names."""
    pip = [sys.executable, "-m", "pip", "download", "--only-binary=:all:", *target]
    command = [*pip, f"--requirement={requirements}", f"--dest={folder}"]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        raise MazeError(
            f"pip could not download NumPy and the rest of {requirements.name}; "
            "to use a mirror, set the environment variable PIP_INDEX_URL to its "
            "address. pip said:\n"
            f"{done.stderr[-2000:]}"
        )


def _copy_what_runs(wheel: Path, copy: Path) -> None:
    """Copy a wheel without its tests, type stubs and files for building extensions."""
    with ZipFile(wheel) as whole, ZipFile(copy, "w") as archive:
        for name in whole.namelist():
            is_for_building = name.endswith((".pyi", ".h", ".a", ".pxd"))
            if not (is_for_building or "/tests/" in name or name.endswith("/")):
                archive.writestr(ZipInfo(name), whole.read(name), ZIP_DEFLATED)
