"""Everything that one tab is showing, and what the visitor can do to it."""

from dataclasses import replace

from maze.catalog import search_name
from maze.editor import gestures
from maze.editor.drafts import Sheet
from maze.editor.history import History, Version
from maze.editor.playback import Playback
from maze.editor.run import Question, Run
from maze.editor.viewport import Position, Viewport
from maze.formats.link import Scene
from maze.grid import Maze
from maze.rules import Rules
from maze.trace.timeline import Timeline


class Session:
    def __init__(self, scene: Scene, sheet: Sheet) -> None:
        self.question = Question(scene.maze, scene.algorithms, scene.rules)
        self.history = History(Version(scene.maze, sheet))
        self.playback = Playback()
        self.viewport = Viewport()
        self.tool = "wall"
        self.gesture: gestures.Gesture | None = None
        self._position_at_press = 0
        self.runs: list[Run] = []
        self.timelines: list[Timeline] = []
        self.open(scene, sheet)

    @property
    def maze(self) -> Maze:
        return self.question.maze

    @property
    def scene(self) -> Scene:
        algorithms, rules = self.question.algorithms, self.question.rules
        maze = self.history.present.maze
        return Scene(maze, algorithms, rules, self.playback.position)

    @property
    def sheet(self) -> Sheet:
        return self.history.present.sheet

    def open(self, scene: Scene, sheet: Sheet) -> None:
        """Show another scene. Undo brings back the maze that it replaces."""
        algorithms = tuple(map(search_name, scene.algorithms))
        self.gesture, self.tool = None, "wall"
        self.history.commit(Version(scene.maze, sheet))
        self._ask(Question(scene.maze, algorithms, scene.rules))
        self.playback.seek(scene.step)
        self.viewport.fit()

    def choose(self, algorithms: tuple[str, ...]) -> None:
        self._ask(replace(self.question, algorithms=algorithms))

    def set_rules(self, rules: Rules) -> None:
        self._ask(replace(self.question, rules=rules))

    def edit(self, maze: Maze) -> None:
        """Make a change that is one step of undo."""
        self.sheet.edited |= maze != self.history.present.maze
        self.history.commit(Version(maze, self.sheet))
        self._show_present()

    def undo(self) -> None:
        self.history.undo()
        self._show_present()

    def redo(self) -> None:
        self.history.redo()
        self._show_present()

    def press(self, position: Position) -> None:
        self._position_at_press = self.playback.position
        self.gesture = gestures.begin(self.maze, self.tool, position)
        self.drag(position)

    def drag(self, position: Position) -> None:
        if self.gesture:
            self._ask(replace(self.question, maze=self.gesture(position)))

    def release(self) -> None:
        if self.gesture:
            self.edit(self.maze)

    def cancel(self) -> None:
        """Take back the gesture in progress, as if it had never begun."""
        if self.gesture:
            self._show_present()
            self.playback.seek(self._position_at_press)

    def receive(self, question: Question, runs: list[Run]) -> None:
        """Take the answer to a question, unless it has changed meanwhile."""
        if question == self.question:
            self.runs = runs
            self.timelines = [Timeline(run.recording) for run in runs]
            self.playback.load(max(line.last_step for line in self.timelines))

    def follow_playback(self) -> None:
        """Bring the timelines to the playback's step."""
        for timeline in self.timelines:
            timeline.seek(self.playback.step)

    def _show_present(self) -> None:
        self.gesture = None
        self._ask(replace(self.question, maze=self.history.present.maze))

    def _ask(self, question: Question) -> None:
        if question != self.question:
            self.question, self.runs, self.timelines = question, [], []
            self.playback.unload()
