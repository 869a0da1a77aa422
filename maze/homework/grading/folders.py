"""Finding the scripts to grade in a folder, and the files that each one needs."""

import json
import re
import zlib
from collections.abc import Mapping
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import BadZipFile, ZipFile

from maze.errors import MazeError
from maze.homework.submission import MOST_CHARACTERS, MOST_FILES, Submission
from maze.model.numbers import count

MOST_IN_A_CLASS = 5000  # files, with those in zips
MOST_BYTES = 100 * 2**20  # in all of them together
_MOST_NESTED = 3  # zips in zips
_CLUTTER = "__MACOSX", "__pycache__", "venv", "site-packages", "node_modules"
_IMPORT = re.compile(
    r"^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+([^#;\n]+)", re.MULTILINE
)

Texts = dict[PurePosixPath, str]


def submissions_in(files: Mapping[str, bytes]) -> list[Submission]:
    """A submission for each script, named by its path.

    A module that a script imports is no submission. It goes beside that script,
    as do the text files in the script's folder.
    """
    texts = _texts(_unzipped(files))
    scripts = [
        path
        for path in texts
        if path.suffix == ".py" and not _is_test_of_another(path, texts)
    ]
    needs = {script: _modules_of(script, texts) for script in scripts}
    helpers = {
        module
        for script in scripts
        for module in needs[script]
        if script not in needs[module]  # two that import each other both get a row
    }
    return [
        _submission(script, needs[script], texts)
        for script in scripts
        if script not in helpers and script.name != "__init__.py"
    ]


def submission_of(name: str, code: str, files: Mapping[str, bytes]) -> Submission:
    """One script, with those of the files around it that it may need."""
    script = PurePosixPath(name)
    texts = _texts({_path(path): data for path, data in files.items()})
    texts[script] = code
    return _submission(script, _modules_of(script, texts), texts)


def is_clutter(name: str) -> bool:
    """Whether a file or folder is one that tools leave, such as `.git`."""
    return name.startswith(".") or name in _CLUTTER


def check_size(files: int, size: int) -> None:
    if files > MOST_IN_A_CLASS or size > MOST_BYTES:
        most = count(MOST_IN_A_CLASS, "file", commas=True)
        raise MazeError(
            f"a class may have up to {most} and {MOST_BYTES >> 20} MiB, "
            "when unzipped; grade it in parts"
        )


def _texts(files: Mapping[PurePosixPath, bytes]) -> Texts:
    """Without binary files. A damaged script is kept, so that it gets its row."""
    texts = {
        path: data.decode(json.detect_encoding(data), errors="replace")
        for path, data in sorted(files.items())
    }
    return {
        path: text
        for path, text in texts.items()
        if path.suffix == ".py" or "\0" not in text
    }


def _unzipped(files: Mapping[str, bytes]) -> dict[PurePosixPath, bytes]:
    """The files, with each zip made a folder of its name."""
    waiting = [(_path(name), data, 0) for name, data in files.items()]
    number, size = len(files), sum(map(len, files.values()))
    check_size(number, size)
    found = {}
    for path, data, depth in waiting:
        if not path.name or any(map(is_clutter, path.parts)):
            continue
        if path.suffix.lower() != ".zip":
            found[path] = data
            continue
        if depth == _MOST_NESTED:
            raise MazeError(f"{path} is inside {depth} other zips; unzip it first")
        try:
            with ZipFile(BytesIO(data)) as archive:
                members = [one for one in archive.infolist() if not one.is_dir()]
                number += len(members)
                size += sum(member.file_size for member in members)
                check_size(number, size)
                folder = _folder_for(path, [_path(one.filename) for one in members])
                for member in members:
                    inside = folder / _path(member.filename)
                    with archive.open(member) as file:
                        waiting.append((inside, file.read(member.file_size), depth + 1))
        except (BadZipFile, EOFError, OSError, RuntimeError, zlib.error):
            raise MazeError(
                f"{path} is damaged or has a password; unzip it, and give the folder"
            ) from None
    return found


def _folder_for(archive: PurePosixPath, members: list[PurePosixPath]) -> PurePosixPath:
    """Where to unzip it. One that holds just a folder of its name needs no other."""
    tops = {path.parts[:1] for path in members if not any(map(is_clutter, path.parts))}
    return archive.parent if tops == {(archive.stem,)} else archive.with_suffix("")


def _path(name: str) -> PurePosixPath:
    """A path that stays inside the folder."""
    parts = name.replace("\\", "/").split("/")
    return PurePosixPath(*(part for part in parts if part != ".."))


def _is_test_of_another(script: PurePosixPath, texts: Texts) -> bool:
    """Whether it is such as test_bfs.py, which must not take the row of bfs.py."""
    is_test = {"test", "tests"}.intersection(script.stem.lower().split("_"))
    return bool(is_test and _modules_of(script, texts))


def _modules_of(script: PurePosixPath, texts: Texts) -> list[PurePosixPath]:
    """The files that a script imports, itself or through one another."""
    found = [script]
    for file in found:
        for name in _imported_names(texts[file]):
            for folder in script.parent, file.parent:
                module = folder.joinpath(*name.split("."))
                for path in PurePosixPath(f"{module}.py"), module / "__init__.py":
                    if path in texts and path not in found:
                        found.append(path)
    return found[1:]


def _imported_names(code: str) -> list[str]:
    """It does not parse the code, which may have a syntax error."""
    names = []
    for package, listed in _IMPORT.findall(code):
        names.append(package)
        names += [f"{package}.{name}" for name in re.findall(r"[\w.]+", listed)]
    return names


def _submission(
    script: PurePosixPath, modules: list[PurePosixPath], texts: Texts
) -> Submission:
    """With as many of the files as fit: its modules, then data, the smallest first."""
    data = [
        path
        for path in texts
        if path.suffix != ".py"
        and path.parts[: len(script.parts) - 1] == script.parts[:-1]
    ]
    data.sort(key=lambda path: len(texts[path]))
    code = texts[script][:MOST_CHARACTERS]  # far too long to be run, cut or not
    room = MOST_CHARACTERS - len(code)
    beside: dict[str, str] = {}
    for path in [*modules, *data]:
        if len(texts[path]) <= room and len(beside) < MOST_FILES - 1:
            beside[str(path)] = texts[path]
            room -= len(texts[path])
    return Submission(code, str(script), beside)
