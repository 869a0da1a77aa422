"""The picture behind a maze: how it was read, how that is stored, and its state.

A `Backdrop` is one reading, which undo and autosave keep; docs/links.md defines its
stored form. `PictureState` has the pixels, the tool, and any reading under way.
"""

import json
import zlib
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from maze.app.jobs import Job, Jobs
from maze.app.screen import Screen
from maze.formats.ends import IN_A_CORNER, NO_END, NO_START
from maze.formats.in_picture import (
    DoubtfulPlace,
    InPicture,
    PaintedStroke,
    Pixel,
    Placement,
)
from maze.formats.link import Scene, read_link, write_fragment
from maze.formats.reading import Hints, Reading
from maze.model.any_maze import AnyMaze
from maze.model.maze import Maze
from maze.picture.pixels import Pixels
from maze.recording.replay import RunOutcome
from maze.render.palette import ON_PICTURE

_HINTS = "style", "size", "light_walls", "start_pixel", "end_pixel", "crop"

_SEARCH_TABS = "frontier", "code", "trace"  # which may be open without being asked for

_NOT_STORED = (
    "this browser's storage is full or blocked, so your picture will be gone after a "
    "reload; save it, or delete something in My mazes"
)


@dataclass(frozen=True)
class PictureRef:
    """A picture's key, name and size. Its pixels are too large to keep for undo."""

    key: str  # the same whenever the same picture is opened
    name: str
    size: tuple[int, int]  # as it is shown

    @classmethod
    def of(cls, pixels: Pixels, name: str) -> "PictureRef":
        """Refer to these pixels, with their checksum as the key."""
        key = f"{zlib.crc32(pixels.rgba):08x}{zlib.adler32(pixels.rgba):08x}"
        size = pixels.shown_size
        return cls(key, name, size)


@dataclass(frozen=True)
class Backdrop:
    """A picture, the visitor's corrections, and what the reader made of them."""

    picture: PictureRef
    hints: Hints
    reading: Reading  # its maze lacks any later edits on the plain grid

    @property
    def in_picture(self) -> InPicture:
        """Where the maze lies in the picture."""
        assert self.reading.in_picture
        return self.reading.in_picture

    @property
    def is_plain_grid(self) -> bool:
        """Whether its maze means anything without the picture, as in a link."""
        return not (self.in_picture.traced or self.in_picture.needs_ends)

    @property
    def middle(self) -> Pixel:
        """Where the middle of the maze is in the picture."""
        placement = self.in_picture.placement
        return placement.to_picture((placement.columns / 2, placement.rows / 2))

    def guessed_ends_of(self, maze: AnyMaze) -> bool:
        """Whether the maze still has ends that the reader only put in its corners."""
        as_read = self.reading.maze
        if (maze.start, maze.ends) != (as_read.start, as_read.ends):
            return False
        return any(
            note.startswith((NO_START, NO_END)) and IN_A_CORNER in note
            for note in self.reading.notes
        )


def write_backdrop(backdrop: Backdrop | None) -> str:
    """A backdrop as the JSON that is stored with its draft; empty for None."""
    if backdrop is None:
        return ""
    reading, found = backdrop.reading, backdrop.in_picture
    hints = {name: getattr(backdrop.hints, name) for name in _HINTS}
    record = {
        "picture": backdrop.picture.key,
        "name": backdrop.picture.name,
        "size": backdrop.picture.size,
        "hints": {name: hint for name, hint in hints.items() if hint is not None},
        "strokes": backdrop.hints.strokes,
        "form": reading.form,
        "notes": reading.notes,
        "light_walls": reading.light_walls,
        "corners": found.placement.corners,
        "traced": found.traced,
        "needs_ends": found.needs_ends,
        "spots": found.spots,
    }
    if found.corridor:  # so that a record without one is written back unchanged
        record["corridor"] = float(found.corridor)
    if backdrop.is_plain_grid:  # only that can be drawn on
        record["as_read"] = write_fragment(Scene(reading.maze))
    return json.dumps(record)


def read_backdrop(text: str, maze: Maze) -> Backdrop | None:
    """Read a maze's stored backdrop. Returns None if it is missing or damaged."""
    try:
        record = {key: _tuples(value) for key, value in json.loads(text).items()}
        found = InPicture(
            record["size"],
            Placement(maze.width, maze.height, record["corners"]),
            record["traced"],
            record["needs_ends"],
            tuple(DoubtfulPlace(*spot) for spot in record["spots"]),
            float(record.get("corridor", 0)),
        )
        reading = Reading(
            read_link(record["as_read"]).maze if "as_read" in record else maze,
            record["form"],
            record["notes"],
            light_walls=record["light_walls"],
            in_picture=found,
        )
        hints = Hints(
            strokes=tuple(PaintedStroke(*stroke) for stroke in record["strokes"]),
            **{name: _tuples(hint) for name, hint in record["hints"].items()},
        )
        picture = PictureRef(record["picture"], record["name"], record["size"])
    except (AttributeError, KeyError, TypeError, ValueError):
        return None
    return Backdrop(picture, hints, reading)


def picture_key(text: str) -> str:
    """The key of the picture that a stored backdrop names, or else ""."""
    return str(_field(text, "picture") or "")


def needs_its_picture(text: str) -> bool:
    """Whether a stored backdrop's maze means nothing without the picture."""
    return bool(_field(text, "traced") or _field(text, "needs_ends"))


def _field(text: str, name: str) -> object:
    """One field of a stored backdrop, or None if it is missing or damaged."""
    try:
        return json.loads(text)[name]
    except (KeyError, TypeError, ValueError):
        return None


def _tuples(value: Any) -> Any:
    """Turn the lists in a JSON value back into the tuples that were written."""
    return tuple(map(_tuples, value)) if isinstance(value, list) else value


def in_plain_words(outcome: RunOutcome) -> RunOutcome:
    """Reword an outcome for someone who wants the route, and not the search."""
    if outcome.headline == "No path":
        advice = "Press Show walls to see what is in the way. Erase it, or move S or E."
        return replace(outcome, detail=advice)
    if outcome.headline.endswith(("step", "steps")):
        headline = f"Solved in {outcome.headline}"
        return replace(
            outcome, headline=headline, detail="Follow the line from S to E."
        )
    return outcome


class PictureRequest(NamedTuple):
    """A picture that the reader has been asked to read."""

    picture: PictureRef
    hints: Hints
    is_new: bool  # False for a correction to the board's own picture
    job: Job


class PdfPage(NamedTuple):
    """One page of a PDF that has several."""

    number: int  # from 1
    of: int
    file: object = None  # the browser's own, from which the other pages are drawn


class PictureState:
    """The pixels of the board's picture, its tool, and any reading under way."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._request: PictureRequest | None = None
        self.pixels: dict[str, Pixels] = {}  # by key; only of the pictures in use
        self.lost: set[str] = set()  # keys of pictures that this browser lacks
        self.unstored: set[str] = set()  # keys of those that it refused to store
        self.to_store: set[str] = set()  # keys of those that it has yet to store
        self.pdf_page: PdfPage | None = None  # that is being read, or was refused
        self.to_crop: PictureRef | None = None  # refused, and shown again to be cropped
        self.tool = "move"
        self.shows_plain = False  # a grid without its picture
        self.shows_walls = False
        self.shows_search = False  # the searches, the tabs and the coordinates
        self.hides_search = False  # a picture is on the board without those
        self._followed: PictureRef | None = None  # when `follow_board` was last called
        self._route_colors: dict[tuple[str, Placement], str] = {}  # by picture and maze
        self.first_tap: Pixel | None = None  # the start, while the end is awaited
        self.sketch: Hints | None = None  # the hints with the gesture in progress

    @property
    def request(self) -> PictureRequest | None:
        """The reading that is under way; None once it is done, stopped or failed."""
        asked = self._request
        is_waiting = asked and any(job is asked.job for job in self._jobs.waiting)
        return asked if is_waiting else None

    @property
    def arriving(self) -> PictureRef | None:
        """The new picture that covers the board to be read or cropped, or None."""
        request = self.request
        return request.picture if request and request.is_new else self.to_crop

    @property
    def problem(self) -> str:
        """A warning if the browser refused to store a picture, or else empty."""
        return _NOT_STORED if self.unstored else ""

    def toggle_plain(self) -> None:
        """Switch between the picture and the plain grid that was read from it."""
        self.shows_plain = not self.shows_plain
        self.first_tap = None

    def toggle_walls(self) -> None:
        """Show or hide the colour over all that was taken for a wall."""
        self.shows_walls = not self.shows_walls

    def show_search(self, is_shown: bool) -> None:
        """Show or hide the searches, the tabs and the coordinates beside a picture."""
        self.shows_search = is_shown

    def follow_board(
        self, backdrop: Backdrop | None, screen: Screen, comparing: bool
    ) -> None:
        """Hide the search when a picture comes on the board, until it is asked for.

        A comparison asks for it too, and so does opening any tab but File.
        """
        picture = self.arriving or (backdrop.picture if backdrop else None)
        if picture != self._followed:
            self._followed, self.shows_search = picture, False
            if picture and screen.tab in _SEARCH_TABS:
                screen.close_tab()
        if comparing or screen.tab not in ("", "file"):
            self.shows_search = True
        self.hides_search = not self.shows_search and self.shown(backdrop) is not None

    def ask(self, request: PictureRequest) -> None:
        """Have a picture read, in place of any other maze that is being opened."""
        self._request = request
        self.to_crop = None
        self._jobs.cancel(request.job.topic)
        self._jobs.ask(request.job)

    def shown(self, backdrop: Backdrop | None) -> PictureRef | None:
        """The picture to show for a maze with this backdrop; None for a plain board."""
        if self.arriving or backdrop is None:
            return self.arriving
        is_hidden = self.shows_plain or backdrop.picture.key in self.lost
        return None if is_hidden and backdrop.is_plain_grid else backdrop.picture

    def colors_on(self, backdrop: Backdrop | None) -> dict[str, str]:
        """The colours to draw on a picture, by name. The route's stands out from it."""
        if backdrop is None or backdrop.picture.key not in self.pixels:
            return ON_PICTURE
        from maze.picture.route_style import colors_with, route_color  # late, for speed

        key, placement = place = backdrop.picture.key, backdrop.in_picture.placement
        if place not in self._route_colors:
            self._route_colors[place] = route_color(self.pixels[key], placement)
        return ON_PICTURE | colors_with(self._route_colors[place])

    @property
    def is_half_done(self) -> bool:
        """Whether a reading, a crop or a second tap is awaited, so no result holds."""
        return bool(self.request or self.to_crop or self.first_tap)

    def take_back(self) -> bool:
        """Drop a reading, a crop or a tap that is half done; return whether any was."""
        if request := self.request:
            self._jobs.cancel(request.job.topic)
            return True
        if self.to_crop:
            self.to_crop = None
            return True
        had_tap = self.first_tap is not None
        self.first_tap = None
        return had_tap

    def reset_tools(self) -> None:
        """Put the picture's tools back as they began, for another maze."""
        self.tool = "move"
        self.shows_plain = self.shows_walls = False
        self.first_tap = self.sketch = self.pdf_page = self.to_crop = None

    def take(self, key: str, pixels: Pixels) -> None:
        """Keep a picture's pixels, now that they are decoded."""
        self.pixels[key] = pixels
        self.lost.discard(key)

    def set_pdf_page(self, page: PdfPage | None) -> None:
        """Note the page of a PDF that is being opened, or None for any other file."""
        self.pdf_page = page

    def await_storing(self, key: str) -> None:
        """Note that the browser must store this picture before its maze is shown."""
        self.to_store.add(key)

    def finish_storing(self, key: str) -> None:
        """Note that the browser has tried to store it, so its maze can be shown."""
        self.to_store.discard(key)

    def note_refusal(self, key: str, is_refused: bool) -> None:
        """Start or end the warning that the browser would not store a picture."""
        self.unstored = self.unstored | {key} if is_refused else self.unstored - {key}

    def note_lost(self, key: str) -> None:
        """Note that the browser no longer has a picture that a draft names."""
        self.lost.add(key)

    def forget_unused(self, backdrop: Backdrop | None) -> None:
        """Free the pixels of each picture that is neither shown nor being read."""
        self._request = self.request
        in_use = [each.picture.key for each in (backdrop, self._request) if each]
        if self.to_crop:
            in_use.append(self.to_crop.key)
        self.pixels = {key: self.pixels[key] for key in in_use if key in self.pixels}
