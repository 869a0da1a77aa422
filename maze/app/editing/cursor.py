"""Drawing by keyboard: a cursor on the board, and the words for where it is."""

from maze.app.editing import edits
from maze.app.explain.details import Details
from maze.app.explain.variables import Notation
from maze.app.session import Session
from maze.model.grid import MARK, WALL, Point

ARROWS = {"Up": (0, -1), "Right": (1, 0), "Down": (0, 1), "Left": (-1, 0)}


class Cursor:
    """It is the held cell, so the board rings it and the page gives its details."""

    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def point(self) -> Point:
        maze, held = self._session.maze, self._session.overlays.held
        return maze.point(held) if held else maze.start

    def move(self, direction: Point) -> None:
        session, (x, y) = self._session, self.point
        target = x + direction[0], y + direction[1]
        point = target if session.maze.contains(target) else (x, y)
        session.overlays.held = session.maze.cell(point)
        session.viewport.reveal(point)

    def use_tool(self) -> None:
        """As a click does. Thin walls lie between the cells, so they need `draw`."""
        session, (x, y) = self._session, self.point
        if session.tool.name != "pan" and not self._on_thin_walls():
            session.press((x + 0.5, y + 0.5))
            session.release()

    def draw(self, direction: Point) -> None:
        """Move, and use the tool there; or change the thin wall on that side."""
        session, (x, y) = self._session, self.point
        if self._on_thin_walls():
            session.press((x + 0.5 + direction[0] / 2, y + 0.5 + direction[1] / 2))
            session.release()
        else:
            self.move(direction)
            if self.point != (x, y):
                self.use_tool()

    def _on_thin_walls(self) -> bool:
        return self._session.maze.rooms and self._session.tool.name in ("wall", "erase")

    def words(self) -> str:
        session, maze, point = self._session, self._session.maze, self.point
        cell, is_wall = maze.cell(point), maze.cost(point) == WALL
        if session.runs:
            run, timeline = session.runs[0], session.timelines[0]
            key = run.legend.get(timeline.board[cell] & MARK)
            facts = [Details(session.question, 0, timeline).describe(cell)]
            facts += [key.title] if key else ["open"] * (not is_wall)
            facts += ["on the path"] * (timeline.ended and cell in run.path)
        else:
            name = Notation(maze, session.question.options).cell(cell)
            facts = [name, "wall" if is_wall else "open"]
        facts += ["the start"] * (point == maze.start) + ["an end"] * (
            point in maze.ends
        )
        if maze.rooms:
            walls = [side for side in ARROWS if self._is_walled(ARROWS[side])]
            facts.append(f"walls: {', '.join(walls).lower() or 'none'}")
        return " · ".join(facts)

    def _is_walled(self, direction: Point) -> bool:
        maze, (x, y) = self._session.maze, self.point
        wall = edits.thin_wall_at(
            maze, (2 * x + 1 + direction[0], 2 * y + 1 + direction[1])
        )
        return wall is None or bool(maze.grid[wall[0]] & wall[1])
