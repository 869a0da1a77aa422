"""`maze convert`: save a maze in another form, or its search as a GIF or a player."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from maze.cli.options import CONVERTS_TO
from maze.cli.output import NO_PATH, OK, check_target, note, show
from maze.cli.solve import (
    note_if_others_are_left_out,
    run_search,
    scene_to_solve,
)
from maze.cli.source import no_cells, with_search
from maze.errors import MazeError, choose
from maze.files.disk import write_file
from maze.files.film import write_film
from maze.files.player import write_player
from maze.files.writer import (
    PICTURE_FORMS,
    RUN_SUFFIXES,
    OutputFile,
    form_for,
    write,
    write_on_picture,
)
from maze.formats.in_picture import PATCHES
from maze.formats.link import Scene
from maze.formats.reading import Reading
from maze.model.solution import Solution
from maze.recording.runs import SearchRun

_DRAWINGS = "svg", "png"


def convert_command(arguments: Namespace) -> int:
    """Run `maze convert`, save or print the file, and return the exit code."""
    target = None if arguments.target == "-" else Path(arguments.target)
    form = _form_to_save(arguments.form, target)
    check_target(target, arguments.force)
    scene, reading, algorithms = scene_to_solve(arguments)
    if form == "html":  # which alone can show several searches
        scene = replace(scene, algorithms=algorithms or scene.algorithms)
    solution, saved = _convert(scene, reading, form, arguments.solve)
    if solution and form != "html":
        note_if_others_are_left_out(algorithms)
    if target:
        write_file(target, saved.data)
    else:
        show(saved.data)
    for sentence in saved.notes:
        note(sentence)
    if solution and not solution.found:
        note("The search found no path, so the maze is saved without one.")
        return NO_PATH
    return OK


def _form_to_save(named: str | None, target: Path | None) -> str:
    """Choose the form: the one named, or else by the target's suffix, or else text."""
    if named:
        return choose("form", named, CONVERTS_TO)
    if target is None:
        return "text"
    suffix = target.suffix
    return PICTURE_FORMS.get(suffix.lower()) or form_for(suffix, CONVERTS_TO)


def _convert(
    scene: Scene, reading: Reading, form: str, solve: bool
) -> tuple[Solution | None, OutputFile]:
    """Make the file to save. Also return the solution, if a search was run."""
    if solve and reading.file and form in PICTURE_FORMS.values():
        route = run_search(scene)
        return route, write_on_picture(reading, route, form)
    if form == "jpeg":
        raise MazeError(
            "a JPEG is saved only with --solve, as a route on someone's own picture; "
            "to have the maze drawn, save it as .png or .svg"
        )
    if reading.is_traced and form in _DRAWINGS:
        raise no_cells("to draw")
    if form in RUN_SUFFIXES:
        if reading.is_traced:
            note(PATCHES)
        return _write_run(with_search(scene), form)
    solution = run_search(scene) if solve else None
    return solution, write(scene.maze, form, solution.path_cells if solution else ())


def _write_run(scene: Scene, form: str) -> tuple[Solution, OutputFile]:
    """Make a GIF or a player of a scene. Also return its first search's solution."""
    if form == "gif":
        run = SearchRun(scene.maze, scene.options, scene.algorithms[:1])
        saved = write_film(run, scene.labels)
    else:
        run = SearchRun(scene.maze, scene.options, scene.algorithms)
        saved = write_player(run, scene.labels)
    return run_search(scene), saved
