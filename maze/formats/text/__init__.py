"""Read a maze from text. The reader is chosen by what the text holds."""

import json
import re
from dataclasses import replace

from maze.errors import MazeError
from maze.formats.reading import Hints, Reading, Unclear
from maze.formats.text.answers import Answers
from maze.formats.text.coordinates import Coordinates, split_coordinates
from maze.formats.text.finding.arrays import find_array
from maze.formats.text.finding.blocks import one_maze
from maze.formats.text.finding.captions import check_not_prose, without_captions
from maze.formats.text.finding.heading import split_heading
from maze.formats.text.finding.labels import without_labels
from maze.formats.text.finding.markdown import without_table_rules
from maze.formats.text.finding.quotes import inside_long_strings, without_quotes
from maze.formats.text.finding.side_by_side import one_of_side_by_side
from maze.formats.text.footer import apply_footer, split_footer
from maze.formats.text.lines import TextLine, plain, split_lines
from maze.formats.text.rooms.art import read_art
from maze.formats.text.rooms.lattice import cut_lattice, is_lattice
from maze.formats.text.rooms.listing import cut_listing
from maze.formats.text.rooms.strokes import cut_strokes, is_boxes, is_dashes
from maze.formats.text.rooms.underscores import cut_underscores, is_underscores
from maze.formats.text.rooms.wall_bits import cut_wall_bits
from maze.formats.text.table import SymbolTable
from maze.formats.text.tiles.cells import tabulate
from maze.formats.text.tiles.drawing import cut_drawing
from maze.formats.text.tiles.key import read_with_key, with_legend
from maze.formats.text.tiles.matrix import read_tiles
from maze.formats.text.tiles.movingai import is_moving_ai, read_moving_ai
from maze.formats.text.tiles.rulers import without_rulers
from maze.model.grid import MAX_SIDE
from maze.model.maze import Maze

MAX_INPUT = 4 * MAX_SIDE**2  # in bytes or characters

_BINARY = re.compile(r"[\x00-\x08]")
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|!--|svg|html|head|body|div)", re.IGNORECASE)
_DRAWINGS = [
    (is_lattice, cut_lattice, "a drawing of rooms"),
    (is_boxes, cut_strokes, "rooms in box-drawing characters"),
    (is_dashes, cut_strokes, "rooms in dashes and pipes"),
    (is_underscores, cut_underscores, "rooms in underscores and pipes"),
]


def read_text(text: str, hints: Hints | None = None, for_page: bool = False) -> Reading:
    """Read a graph if the text is one, and otherwise tiles or rooms in any form.

    The page takes only a small graph, so `for_page` refuses a large one unread.
    """
    from maze.formats.text.graphs import find_graph  # late, for a quick start

    check_bytes(len(text))
    answers, text = Answers(hints), plain(text)
    hints = answers.hints
    has_footer = split_footer(text)[0] != text  # as only a grid that we wrote has
    is_a_grid = hints.style or any(hints.meanings.values()) or is_moving_ai(text)
    if not (is_a_grid or has_footer):
        is_meant = hints.directed is not None or bool(hints.h_values)
        if graph := find_graph(text, answers, is_meant, for_page):
            return graph
    if _MARKUP.match(text[:1000]):
        raise MazeError(
            "this is SVG or HTML, which is not read; save the maze as a PNG picture "
            "or take a screenshot of it, and open that"
        )
    return _read_grid(text, answers)


def _read_grid(text: str, answers: Answers) -> Reading:
    check_not_prose(text)
    answers.hints, notes = with_legend(text, answers.hints)
    text, footer = split_footer(text)
    try:
        reading = _read(text, answers, notes)
    except Unclear as doubt:  # the page goes on offering the earlier choices too
        parts = {**answers.decided, **doubt.guesses.parts}
        doubt.guesses = replace(doubt.guesses, parts=parts)
        raise
    assert isinstance(reading.maze, Maze)
    return replace(
        reading,
        maze=apply_footer(reading.maze, footer),
        notes=(*reading.notes, *answers.notes_on_unused()),
        parts=answers.decided,
    )


def _read(text: str, answers: Answers, notes: list[str]) -> Reading:
    if is_moving_ai(text):
        return read_moving_ai(text, answers, notes)
    if reading := read_with_key(text, answers, notes):
        return reading
    if listing := cut_listing(text, notes):
        if answers.hints.style == "tiles":
            raise MazeError("this is a list of rooms, which cannot be read as tiles")
        return read_art(*listing, Coordinates(), answers, notes)
    text, coordinates = split_coordinates(text)
    array = find_array(text, answers)
    if isinstance(array, SymbolTable):
        return _read_table(array, coordinates, answers, notes, "an array of rows")
    if array:
        return _read_lines(array, coordinates, answers, notes)
    lines = inside_long_strings(split_lines(text))
    lines = without_captions(without_table_rules(lines, answers), notes)
    lines = without_labels(without_quotes(lines), answers, notes)
    return _read_lines(lines, coordinates, answers, notes)


def _read_lines(
    lines: list[TextLine], coordinates: Coordinates, answers: Answers, notes: list[str]
) -> Reading:
    heading, lines = split_heading(lines)
    if heading.lines:
        lines = without_labels(lines, answers, notes)
    lines = one_maze(lines, answers, notes)
    lines = one_of_side_by_side(lines, answers, notes)
    coordinates = heading.coordinates or coordinates
    if meanings := heading.meanings(lines):
        table = cut_drawing(lines, answers, notes)
        heading.check(table, answers, notes)
        return read_tiles(table, coordinates, answers, notes, usual=meanings)
    for fits, cut, form in _DRAWINGS:
        if answers.hints.style != "tiles" and fits(lines):
            notes += heading.notes
            return read_art(cut(lines), form, coordinates, answers, notes)
    table = tabulate(lines, answers, notes)
    heading.check(table, answers, notes)
    return _read_table(table, coordinates, answers, notes)


def _read_table(
    table: SymbolTable,
    coordinates: Coordinates,
    answers: Answers,
    notes: list[str],
    form: str = "",
) -> Reading:
    lattice = None if answers.hints.style == "tiles" else cut_wall_bits(table)
    if lattice:
        return read_art(lattice, "wall bits for each room", coordinates, answers, notes)
    return read_tiles(without_rulers(table, answers), coordinates, answers, notes, form)


def decode(data: bytes) -> str:
    """Text from UTF-8, or from the UTF-16 that Windows PowerShell writes."""
    check_bytes(len(data))
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise MazeError("the file is not UTF-8 text; save it as UTF-8") from None
    if _BINARY.search(text[:1000]):
        raise MazeError("the file is binary, not text; save it as UTF-8 text")
    return text


def check_bytes(length: int) -> None:
    if length > MAX_INPUT:
        raise MazeError(f"the input is too large: the limit is {MAX_INPUT >> 20} MiB")
