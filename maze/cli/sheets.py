"""`maze sheets`: puzzles or trace exercises, as an HTML file to print."""

import json
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from maze.cli.options import HINTS
from maze.cli.output import check_target, note, reported_progress
from maze.cli.source import mask_text, no_cells, open_scene, with_rules
from maze.errors import MazeError
from maze.files.disk import write_file
from maze.formats.link import DEFAULT_BASE, Scene
from maze.generators.support import random_seed
from maze.model.search_options import SearchOptions
from maze.model.words import count
from maze.sheets.html import BEGINNING, NO_CODE, page_count, write_html
from maze.sheets.settings import TRACEABLE, SheetSettings
from maze.sheets.sheet import Sheet, make_sheets

_HOW_TO_CORRECT = (
    "`maze link` has the options that correct how a file is read; "
    "--maze takes the link that it prints"
)


def print_sheets(arguments: Namespace) -> str:
    """Make the sheets, write their file, and return the summary to print."""
    target = arguments.target
    if target.suffix.lower() not in (".html", ".htm"):
        raise MazeError(
            f"the sheets are HTML, so {target.name!r} should end in .html; "
            "for a PDF, print that file from a browser"
        )
    check_target(target, arguments.force or _is_replaceable(target))
    settings = _settings(arguments)
    with reported_progress():
        sheets = make_sheets(settings)
        html = write_html(settings, sheets)
    write_file(target, html.encode(errors="replace"))
    _note_unused_options(arguments, settings.kind)
    if arguments.seed is None and settings.maze is None:
        seed = settings.seed
        note(f"The seed is {seed}; --seed {seed} makes this set again.")
    if missing := html.count(NO_CODE):
        note(f"The link is too long for a QR code on {count(missing, 'sheet')}.")
    if settings.qr_codes and settings.base == DEFAULT_BASE and missing < len(sheets):
        note("The QR codes lead to this computer; for phones, add --base URL.")
    pages = page_count(settings, sheets)
    if arguments.json:
        rows = [_as_json(sheet, settings.kind) for sheet in sheets]
        return json.dumps({"seed": settings.seed, "pages": pages, "sheets": rows})
    made = count(len(sheets), "sheet")
    return f"{target}: {made} and the answers, on {count(pages, 'page')}"


def _note_unused_options(arguments: Namespace, kind: str) -> None:
    """Tell the user about options that have no effect on this kind of sheet."""
    if kind == "puzzle" and arguments.algorithm:
        note("These are puzzles; for exercises on --algorithm, add --kind trace.")
    if kind == "trace" and arguments.level:
        note("Only puzzles have a --level; --size makes a trace longer or shorter.")


def _is_replaceable(target: Path) -> bool:
    """Whether the target is missing, empty, or only an earlier set of sheets."""
    if not target.exists():
        return True
    with target.open("rb") as file:
        return file.read(len(BEGINNING)) in (b"", BEGINNING.encode())


def _settings(arguments: Namespace) -> SheetSettings:
    settings = SheetSettings(
        kind=arguments.kind,
        count=arguments.count,
        seed=random_seed() if arguments.seed is None else arguments.seed,
        size=arguments.size,
        shape=arguments.shape,
        style=arguments.style,
        costs=arguments.costs,
        mask=mask_text(arguments.mask),
        level=arguments.level or "medium",
        algorithm=arguments.algorithm or "dfs",
        options=with_rules(SearchOptions(), arguments),
        title=arguments.title,
        per_page=arguments.per_page,
        paper=arguments.paper,
        base=arguments.base,
        qr_codes=not arguments.no_qr,
    )
    if arguments.maze is None:
        return settings
    scene = _given_scene(arguments)
    linked = [name for name in scene.algorithms if name in TRACEABLE]
    if linked and not arguments.algorithm:
        settings = replace(settings, algorithm=linked[0])
    return replace(settings, maze=scene.maze, options=scene.options)


def _given_scene(arguments: Namespace) -> Scene:
    """Open `--maze` as `maze solve` opens its source, with the rules of a link."""
    if arguments.count != 1:
        raise MazeError("--maze makes one sheet; leave out --count")
    # Here --size and --style describe new mazes, and say nothing about a file.
    no_hints = dict.fromkeys([*HINTS, "start", "end"])
    source = Namespace(**vars(arguments) | no_hints, source=arguments.maze, page=1)
    try:
        scene, reading = open_scene(source, algorithms=())
    except MazeError as error:
        if "--" not in str(error):  # it suggests no option that this command lacks
            raise
        raise MazeError(f"{error}\n{_HOW_TO_CORRECT}") from None
    if reading.is_traced:
        raise no_cells("for a sheet to show")
    return scene


def _as_json(sheet: Sheet, kind: str) -> dict[str, object]:
    """Return what `--json` lists for one sheet."""
    solution = sheet.solution
    row: dict[str, object] = {
        "link": sheet.link or None,
        "steps": solution.steps,
        "cost": solution.cost,
    }
    if kind == "trace":
        row["visited"] = solution.visited
    return row
