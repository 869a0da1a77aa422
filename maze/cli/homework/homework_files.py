"""Reading scripts from the disk, each with the files that it needs."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from maze.errors import MazeError
from maze.files.disk import read_file
from maze.homework.grading.folders import check_size, is_clutter
from maze.homework.grading.scripts import submission_of, submissions_in
from maze.homework.submission import MOST_CHARACTERS, Submission

_MOST_LOOKED_AT = 1000  # files near the script


def is_one_script(path: Path) -> bool:
    return not path.is_dir() and path.suffix.lower() != ".zip"


def submissions_at(paths: Sequence[Path]) -> list[Submission]:
    """Those in these scripts, folders and zips.

    If there are several paths, each name begins with its path, to tell them apart.
    """
    found = []
    for path in paths:
        if is_one_script(path):
            here, folder = [with_files_beside(path)], path.parent
        elif path.is_dir():
            here, folder = submissions_in(_read_all(path, list(_files_in(path)))), path
        else:
            here, folder = submissions_in(_read_all(path.parent, [path])), path.parent
        if not here:
            raise MazeError(f"there is no Python script or notebook in {str(path)!r}")
        found += [_inside(folder, one) for one in here] if len(paths) > 1 else here
    return found


def _inside(folder: Path, submission: Submission) -> Submission:
    above = [part for part in folder.parts if part not in (folder.anchor, "..")]
    prefix = "".join(f"{part}/" for part in above)
    beside = {prefix + name: text for name, text in submission.beside.items()}
    return replace(submission, name=prefix + submission.name, beside=beside)


def _files_in(folder: Path) -> Iterator[Path]:
    for place, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not is_clutter(name)]
        yield from filter(Path.is_file, (Path(place, name) for name in names))


def _read_all(folder: Path, files: Sequence[Path]) -> dict[str, bytes]:
    check_size(len(files), sum(file.stat().st_size for file in files))
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def with_files_beside(file: Path) -> Submission:
    """The script, with the text files in its folder and in those just below it."""
    folder = file.parent
    files = {}
    for path in [*folder.glob("*"), *folder.glob("*/*")][:_MOST_LOOKED_AT]:
        name = path.relative_to(folder)
        if any(map(is_clutter, name.parts)):
            continue
        with suppress(OSError):  # it may be unreadable, and of no concern to the script
            if path.is_file() and path.stat().st_size <= MOST_CHARACTERS:
                files[name.as_posix()] = path.read_bytes()
    return submission_of(file.name, files | {file.name: read_file(file)})
