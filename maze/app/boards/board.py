"""The base classes of all boards, and of the keyboard's cursors on them."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from copy import copy
from typing import ClassVar, TypeVar

from maze.app.editing.gestures import Gesture
from maze.app.explain.captions import describe_cell
from maze.app.playback.player import Playhead
from maze.app.practice.marks import Marks
from maze.app.session import Session
from maze.model.any_maze import Position
from maze.model.grid import MARK, Cell, Point
from maze.recording.runs import Run

PLAIN_KEYS = "Arrows move. Space uses the tool. Shift with an arrow draws that way."

_Item = TypeVar("_Item")


class Cursor:
    """The keyboard's place on a board. A direction is such as (0, -1), for up."""

    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def cell(self) -> Cell:
        """The cell or node that is held, with its details on show; else the start."""
        maze, held = self._session.maze, self._session.overlays.held
        return maze.cell(maze.start) if held is None else held

    @property
    @abstractmethod
    def place(self) -> object:
        """A value that changes when the cursor moves, and must be described again."""

    @abstractmethod
    def move(self, direction: Point) -> None:
        """Handle an arrow key. With (0, 0), only bring the cursor into sight."""

    @abstractmethod
    def draw(self, direction: Point) -> None:
        """Handle Shift with an arrow key, which uses the tool in that direction."""

    @abstractmethod
    def use_tool(self) -> None:
        """Handle Space or Enter, which uses the tool where the cursor is."""

    def pick_next(self, step: int) -> None:
        """Handle S, which picks the next side, edge or exit; with -1, the previous."""

    def leave(self) -> None:
        """Drop what is picked, when the board loses keyboard focus."""

    @abstractmethod
    def describe(self) -> str:
        """What a screen reader says of the cursor's place."""

    def _hold(self, cell: Cell, centre: Position) -> None:
        """Make a cell the cursor's, and pan to bring what is at `centre` into sight."""
        self._session.overlays.hold(cell)
        self._session.viewport.reveal((centre[0] - 0.5, centre[1] - 0.5))


def next_in(items: Sequence[_Item], present: _Item | None, step: int) -> _Item:
    """The item after the present one, or with -1 before it, going round at the ends.

    If none of them is the present one, it is the first, or with -1 the last.
    """
    if present not in items:
        return items[0 if step > 0 else -1]
    return items[(items.index(present) + step) % len(items)]


class Board:
    """What the pointer, the keys and the toolbar work on.

    Positions and distances are in the viewport's units. Unless a subclass says
    otherwise, a drag pans the view and a click does nothing.
    """

    kind: str  # the style sheets follow it, as the root's `data-board`
    tools: ClassVar[Mapping[str, str]] = {}  # by name, with any advice on using each
    keys: str  # how to use the board without a pointer
    cursor: Cursor

    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def tool(self) -> str:
        """The name of the tool that is in use."""
        return ""

    @property
    def appearance(self) -> object:
        """A value that changes when the board must be repainted.

        The run, the viewport and an activity's marks are watched separately.
        """
        return self._session.overlays.cell

    def pick_tool(self, name: str) -> None:
        """Take up one of the `tools`."""

    def cell_at(self, position: Position) -> Cell | None:
        """The cell to show details of while the pointer is at a position, if any."""
        return self._session.maze.layout(self._session.options).cell_at(position)

    def can_press(self, position: Position) -> bool:
        """Whether a press there begins a gesture. If not, a drag pans the view."""
        return False

    def is_handle(self, position: Position) -> bool:
        """Whether a press there picks something up, such as the start."""
        return False

    def only_pans(self, position: Position) -> bool:
        """Whether neither a press nor a click there would change anything."""
        return False

    def press(self, position: Position, slack: float = 0) -> None:
        """Begin a gesture. The pointer may wander by `slack` without meaning to."""

    def drag(self, position: Position) -> None:
        """Continue the gesture to a position."""

    def release(self) -> None:
        """Finish the gesture, and keep what it did."""

    def cancel(self) -> None:
        """Take back the gesture in progress, if there is one."""

    def click(self, position: Position) -> None:
        """Handle a click that began no gesture."""


class EditableBoard(Board):
    """A board on which a gesture changes the maze itself.

    The change is shown as the gesture goes, and becomes one step of undo when it ends.
    """

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        # What was playing until the gesture changed the maze, if it has.
        self._interrupted: tuple[Run, Playhead] | None = None

    @abstractmethod
    def _begin_gesture(self, position: Position, slack: float) -> Gesture:
        """The gesture that a press starts with the present tool."""

    @property
    def tool(self) -> str:
        return self._session.tool.name

    @property
    def appearance(self) -> object:
        overlays = self._session.overlays
        return overlays.tree, overlays.cell, self._session.labels

    def pick_tool(self, name: str) -> None:
        self._session.tool.name = name

    def can_press(self, position: Position) -> bool:
        return self._session.press_edits

    def only_pans(self, position: Position) -> bool:
        return not self.can_press(position)

    def press(self, position: Position, slack: float = 0) -> None:
        self._interrupted = None
        self._session.gesture = self._begin_gesture(position, slack)
        self.drag(position)

    def drag(self, position: Position) -> None:
        session = self._session
        if session.gesture and (maze := session.gesture(position)) != session.maze:
            before = session.run, copy(session.playhead)
            session.preview(maze)
            if self._interrupted is None and session.run is not before[0]:
                self._interrupted = before

    def release(self) -> None:
        session = self._session
        if session.maze == session.history.present.maze:
            self.cancel()
        else:
            session.edit(session.maze)

    def cancel(self) -> None:
        """Take back the gesture. Playback goes on as if it had never begun."""
        session = self._session
        if session.gesture and session.maze != session.history.present.maze:
            session.preview(session.history.present.maze)
        if session.gesture and self._interrupted:
            run, playhead = self._interrupted
            session.player.show(run)
            session.playhead.restore(playhead)
        session.gesture = self._interrupted = None

    def click(self, position: Position) -> None:
        """Keep the details of the clicked cell on show, or let go of them again."""
        self._session.overlays.point_at(self.cell_at(position))
        self._session.overlays.toggle_held()


class ActivityBoard(Board):
    """A board of the Practise tab, on which the visitor searches or walks.

    No run is recorded meanwhile, so no pane has an answer to give away. This board gets
    the pointer and the keys, and its `marks` are painted on the plain maze.
    """

    kind = "activity"

    @property
    def marks(self) -> Marks:
        """What is painted on the maze in place of a run."""
        return Marks()

    @property
    @abstractmethod
    def moves(self) -> list[Cell | None]:
        """All that the visitor has done so far, in a form that can be stored."""

    @abstractmethod
    def repeat(self, moves: list[Cell | None]) -> None:
        """Make the stored `moves` again, after a reload."""


def cell_facts(session: Session, cell: Cell, unmarked: str = "open") -> list[str]:
    """The phrases that a screen reader says of a cell or a node.

    `unmarked` is the word for one that the search has not come to.
    """
    maze = session.maze
    facts = _search_facts(session, cell, unmarked)
    [point] = maze.points([cell])
    if point == maze.start:
        facts.append("the start")
    if point in maze.ends:
        facts.append("an end")
    return facts


def _search_facts(session: Session, cell: Cell, unmarked: str) -> list[str]:
    """A cell's name, and what the search on the board has done with it."""
    maze = session.maze
    is_wall = maze.is_wall(cell)
    if not session.panels:
        name = maze.layout(session.options).name(cell)
        if session.mode.is_practice and not is_wall:  # its own cursor says the rest
            return [name]
        return [name, "wall" if is_wall else unmarked]
    panel = session.panels[0]
    facts = [describe_cell(panel, cell, session.labels)]
    if swatch := panel.display.legend.get(panel.timeline.board[cell] & MARK):
        facts.append(swatch.title)
    elif not is_wall:
        facts.append(unmarked)
    if panel.timeline.ended and cell in panel.answer.path:
        facts.append("on the path")
    return facts
