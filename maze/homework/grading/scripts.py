"""Finding the scripts to grade in a folder, and the files that each one needs."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import PurePosixPath

from maze.errors import MazeError
from maze.homework.grading.exports import HandedIn, as_handed_in
from maze.homework.grading.folders import safe_path, unzipped
from maze.homework.imports import imported_names
from maze.homework.notebooks import read_notebook
from maze.homework.submission import MOST_CHARACTERS, MOST_FILES, Submission


def submissions_in(files: Mapping[str, bytes]) -> list[Submission]:
    """A submission for each script, named by its path.

    A module that a script imports is no submission. It goes beside that script,
    as do the text files in the script's folder. A student who handed in no script
    gets an empty submission, so that the teacher does not overlook them.
    """
    folder = _Folder(unzipped(files))
    scripts = [
        path
        for path in folder.texts
        if path.suffix == ".py" and not folder.is_test_of_another(path)
    ]
    scripts += folder.lone_notebooks(scripts)
    needs = {script: folder.modules_of(script) for script in scripts}
    helpers = {
        module
        for script in scripts
        for module in needs[script]
        if script not in needs.get(module, ())  # two that import each other get rows
    }
    graded = [
        script
        for script in scripts
        if script not in helpers and script.name != "__init__.py"
    ]
    empty = [Submission("", str(path)) for path in folder.of_students_without(graded)]
    return [*map(folder.submission, graded), *empty]


def submission_of(name: str, files: Mapping[str, bytes]) -> Submission:
    """One of the files, with those of the others that it may need."""
    around = {safe_path(path): data for path, data in files.items()}
    return _Folder(around).submission(safe_path(name))


class _Folder:
    def __init__(self, files: Mapping[PurePosixPath, bytes]) -> None:
        self._handed_in = {path: as_handed_in(path) for path in sorted(files)}
        self.texts: dict[PurePosixPath, str] = {}
        self._written: dict[PurePosixPath, dict[str, str]] = {}  # by notebooks' cells
        for path, data in sorted(files.items()):
            text = data.decode(json.detect_encoding(data), errors="replace")
            if path.suffix == ".py" or "\0" not in text:  # a damaged script gets a row
                self.texts[path] = text
            if path.suffix == ".ipynb":
                with suppress(MazeError):  # a damaged one gets a row that says so
                    self.texts[path] = ""
                    self.texts[path], self._written[path] = read_notebook(text)
        self._path_of = {self._handed_in[path]: path for path in self.texts}

    def of_students_without(self, scripts: list[PurePosixPath]) -> list[PurePosixPath]:
        """One file of each student who handed in none of these scripts."""
        file_of = {student: path for path, (student, _) in self._handed_in.items()}
        have_one = {"", *(self._handed_in[script].student for script in scripts)}
        return [file_of[student] for student in file_of if student not in have_one]

    def lone_notebooks(self, scripts: list[PurePosixPath]) -> list[PurePosixPath]:
        """The notebooks that were not also exported as a script."""
        notebooks = (path for path in self.texts if path.suffix == ".ipynb")
        return [path for path in notebooks if path.with_suffix(".py") not in scripts]

    def is_test_of_another(self, script: PurePosixPath) -> bool:
        """Whether it is such as test_bfs.py, which must not take the row of bfs.py."""
        words = self._handed_in[script].path.stem.lower().split("_")
        return bool({"test", "tests"}.intersection(words) and self.modules_of(script))

    def modules_of(self, script: PurePosixPath) -> list[PurePosixPath]:
        """The files that a script imports, itself or through one another."""
        found = [script]
        for file in found:
            for name in imported_names(self.texts.get(file, "")):
                for folder in script.parent, file.parent:
                    module = folder.joinpath(*name.split("."))
                    for wanted in PurePosixPath(f"{module}.py"), module / "__init__.py":
                        path = self._find(wanted, script)
                        if path and path not in found:
                            found.append(path)
        return found[1:]

    def submission(self, script: PurePosixPath) -> Submission:
        """With as many files as fit: its modules, and then data, the smallest first."""
        texts = self.texts
        data = [
            path
            for path in texts
            if path.suffix not in (".py", ".ipynb")
            and path != script
            and path.parts[: len(script.parts) - 1] == script.parts[:-1]
            and self._find(self._handed_in[path].path, script) == path
        ]
        data.sort(key=lambda path: len(texts[path]))
        code = texts.get(script, "")[
            :MOST_CHARACTERS
        ]  # far too long to be run, cut or not
        room = MOST_CHARACTERS - len(code)
        beside: dict[str, str] = {}
        for path in [*self.modules_of(script), *data]:
            if len(texts[path]) <= room and len(beside) < MOST_FILES - 1:
                beside[str(self._handed_in[path].path)] = texts[path]
                room -= len(texts[path])
        for name, text in self._written.get(script, {}).items():
            beside[str(script.parent / safe_path(name))] = text
        return Submission(code, str(script), beside)

    def _find(
        self, wanted: PurePosixPath, script: PurePosixPath
    ) -> PurePosixPath | None:
        """The file that a script means: its student's own, or else one of nobody's."""
        own = HandedIn(self._handed_in[script].student, wanted)
        return self._path_of.get(own) or self._path_of.get(HandedIn("", wanted))
