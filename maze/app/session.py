"""Everything that one tab is showing, and what the visitor can do to it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from maze.app.editing import edits, gestures
from maze.app.editing.history import History, Version
from maze.app.editing.viewport import Position, Viewport
from maze.app.explain.narration import turning_point
from maze.app.files.drafts import Document
from maze.app.jobs import Job
from maze.app.playback.line_stepper import Debugger
from maze.app.playback.overlays import Overlays, distance_map
from maze.app.playback.position import Playback
from maze.app.playback.replay import Run, answer, sketch, verdict_on
from maze.app.playback.runs import Question
from maze.formats.link import LAST_STEP, Scene
from maze.generators.catalog import settled
from maze.generators.support.recipe import Recipe
from maze.homework.transcript import Transcript
from maze.model.grid_graph import Graph
from maze.model.maze import Maze
from maze.model.search_options import SearchOptions
from maze.recording.timeline import Timeline
from maze.search.catalog import search_name


class Session:
    def __init__(self, scene: Scene, document: Document) -> None:
        self.question = Question(scene.maze, (), scene.options)
        self.history = History(Version(scene.maze, document))
        self.playback = Playback()
        self.debugger = Debugger(self.playback)
        self.overlays = Overlays()
        self.chore: Job | None = None  # asked for by the visitor, ahead of any search
        self.exports: list[Job] = []  # each is done in its turn, whatever else happens
        self.activity = ""  # what the sandbox is doing
        self.linked_code: str | None = None  # from a link, and not yet edited
        self.viewport = Viewport()
        self.tool = gestures.Tool()
        self.gesture: gestures.Gesture | None = None
        self._before_press = self.question, 0
        self.runs: list[Run] = []
        self.sketch: Run | None = None  # stands in until there are runs
        self.timelines: list[Timeline] = []
        self.open(scene, document)

    @property
    def maze(self) -> Maze:
        return self.question.maze

    @property
    def scene(self) -> Scene:
        asked, step, line = self.question, self.playback.position, self.playback.line
        if asked.solver:  # its run is not in a link, so nor is its step
            step, line = 0, None
        maze = self.history.present.maze
        return Scene(
            maze,
            asked.algorithms,
            asked.options,
            step,
            asked.recipe,
            line,
            self.linked_code,
        )

    def scene_with(self, maze: Maze, recipe: Recipe | None = None) -> Scene:
        """Another maze, under the searches and the rules that are chosen now."""
        return replace(self.scene, maze=maze, step=0, recipe=recipe, line=None)

    @property
    def panels(self) -> int:
        return self.question.panels

    @property
    def document(self) -> Document:
        return self.history.present.document

    def open(self, scene: Scene, document: Document) -> None:
        """Show another scene. Undo brings back the maze that it replaces."""
        algorithms = tuple(map(search_name, scene.algorithms))
        recipe = scene.recipe and settled(scene.recipe)
        self.gesture, self.tool.name = None, "wall"
        self.chore = None
        self.linked_code = scene.code or self.linked_code  # the editor still shows it
        self.history.commit(Version(scene.maze, document))
        self._ask(Question(scene.maze, algorithms, scene.options, recipe))
        self.playback.seek(scene.step, scene.line)
        self.viewport.fit()

    def choose(self, algorithms: tuple[str, ...]) -> None:
        self._search(algorithms=algorithms)

    def set_options(self, options: SearchOptions) -> None:
        same_run = replace(options, coordinates=self.question.options.coordinates)
        if same_run == self.question.options:  # only the notation is new
            place = self.playback.position, self.playback.line
            self._ask(replace(self.question, options=options))
            self.playback.seek(*place)
        else:
            self._search(options=options)

    def solve(self) -> None:
        """Leave the making of the maze, and play its search."""
        self._search()
        self.playback.toggle()

    def show_solver(self, transcript: Transcript) -> None:
        self._ask(replace(self.question, recipe=None, solver=transcript))
        self.sketch = verdict_on(transcript, self.maze, self.question.options)
        self.playback.seek(LAST_STEP)

    def play_or_pause(self) -> None:
        if self.question.recipe and self.playback.finished:
            self.solve()
        else:
            self.playback.toggle()

    def edit(self, maze: Maze) -> None:
        """Make a change that is one step of undo."""
        self.document.is_own |= maze != self.history.present.maze
        self.history.commit(Version(maze, self.document))
        self._show_present()

    def clear(self) -> None:
        """Begin a new drawing. The old one stays in My mazes."""
        self._start_sheet(edits.clear(self.maze), Document())

    def resize(self, width: int, height: int, rooms: bool) -> None:
        """If that could lose anything, the maze as it was stays in My mazes."""
        old, maze = self.maze, edits.reshape(self.maze, width, height, rooms)
        if width >= old.width and height >= old.height and rooms == old.rooms:
            self.edit(maze)
        else:
            self._start_sheet(maze, Document(is_own=True))

    def _start_sheet(self, maze: Maze, document: Document) -> None:
        if maze != self.history.present.maze:
            self.history.commit(Version(maze, document))
            self._show_present()

    def undo(self) -> None:
        self.history.undo()
        self._show_present()

    def redo(self) -> None:
        self.history.redo()
        self._show_present()

    def press(self, position: Position) -> None:
        self._before_press = self.question, self.playback.position
        self.gesture = gestures.begin(self.maze, self.tool, position)
        self.drag(position)

    def drag(self, position: Position) -> None:
        if self.gesture:
            self._search(maze=self.gesture(position))

    def release(self) -> None:
        if self.gesture:
            self.edit(self.maze)

    def cancel(self) -> None:
        """Take back the gesture in progress, as if it had never begun."""
        if self.gesture:
            self.gesture, (question, position) = None, self._before_press
            self._ask(question)
            self.playback.seek(position)

    def receive(self, question: Question, runs: list[Run]) -> None:
        """Take the answer to a question, unless it has changed meanwhile."""
        if question == self.question:
            self.runs = runs
            self.timelines = [Timeline(run.recording) for run in runs]
            self.playback.load(max(line.last_step for line in self.timelines))

    def _receive_sketch(self, question: Question, run: Run) -> None:
        if question == self.question:
            self.sketch = run

    def next_job(self) -> Job | None:
        """The most urgent thing that the page is waiting to have worked out."""
        question = self.question
        quick = question.is_quick or question.too_large  # which is refused at once
        if self.exports:
            return self.exports[0]
        if self.chore or (self.gesture and not question.is_quick):
            return self.chore
        at_end = self.playback.finished or question.too_large
        if not (self.runs or self.sketch) and at_end and question.wants_sketch:
            deliver: Callable[[Any], None] = partial(self._receive_sketch, question)
            return Job(sketch, (question,), deliver, False, "Solving…")
        if not self.runs:
            deliver = partial(self.receive, question)
            status = "Working…" if question.recipe or question.solver else "Searching…"
            return Job(answer, (question,), deliver, quick, status)
        if self.overlays.wants_distances(question):
            deliver = partial(self.overlays.receive, question)
            return Job(distance_map, (question,), deliver, quick, "Measuring…")
        if (
            self.panels == 1
            and self.playback.length
            and not (self.gesture or question.solver)
        ):
            return self.debugger.job(question, self.runs[0].recording)
        return None

    def drop(self, chore: Job) -> bool:
        """Strike off a chore that has ended, and say whether it was still wanted."""
        if chore is self.chore:
            self.chore = None
            return True
        if self.exports and chore is self.exports[0]:
            del self.exports[0]
            return True
        return False

    def follow_playback(self) -> None:
        """Bring the timelines to the playback's step."""
        if self.runs and self.question.solver:
            self.debugger.follow_solver(self.runs[0].recording)
        time = self.debugger.settle(self.runs[0].recording) if self.runs else None
        for timeline in self.timelines:
            timeline.seek(self.playback.step, time)

    def to_turning_point(self, direction: int) -> None:
        """Go to the next fork or dead end, or with -1 to the one before."""
        if self.runs:
            graph = Graph(self.maze, self.question.options)
            first = self.timelines[0]  # which, in a comparison, may have ended
            self.playback.seek(
                turning_point(first.recording, graph, first.step, direction)
            )

    @property
    def pointed_timeline(self) -> Timeline | None:
        return self.timelines[self.overlays.panel % self.panels] if self.runs else None

    def to_pointed_cell(self) -> None:
        """Go to the step that reaches it."""
        cell, timeline = self.overlays.cell, self.pointed_timeline
        if cell and timeline and (step := timeline.reached_at(cell)) is not None:
            self.playback.seek(step)

    def _show_present(self) -> None:
        self.gesture = None
        self._search(maze=self.history.present.maze)

    def _search(self, **changes: Any) -> None:
        """Change the question, and make it a search if it was not one."""
        if self.question.recipe or self.question.solver:
            self.playback.seek(0)
        self._ask(replace(self.question, recipe=None, solver=None, **changes))

    def _ask(self, question: Question) -> None:
        if question != self.question:
            self.question, self.runs, self.timelines = question, [], []
            self.sketch = None
            self.playback.unload()
            self.debugger.forget()
