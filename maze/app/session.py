"""All that one tab of the browser is showing, and the ways of changing it."""

from collections.abc import MutableMapping
from dataclasses import replace
from math import inf

from maze.app.drafts import (
    Autosave,
    Document,
    DraftStore,
    GraphSource,
    MazeDrafts,
    TabMemory,
    assignment_store,
    lesson_store,
    solver_store,
)
from maze.app.editing.gestures import DrawingTool, Gesture
from maze.app.editing.graph_editor import Selection
from maze.app.editing.history import Choices, UndoHistory, Version
from maze.app.editing.preferences import FOR_TRACING, Preferences
from maze.app.editing.viewport import Extent, Viewport, extent_of
from maze.app.jobs import Jobs
from maze.app.lessons import LessonEditor, ShownLesson
from maze.app.mode import Mode
from maze.app.opened_file import OpenedFile
from maze.app.pictures import (
    Backdrop,
    PdfPage,
    PictureRef,
    PictureState,
    write_backdrop,
)
from maze.app.playback.overlays import Overlays
from maze.app.playback.player import Player
from maze.app.practice.state import PracticeState
from maze.app.screen import Screen
from maze.app.solver import SolverChecks, SolverCode
from maze.app.teaching import TeachingState
from maze.formats.link import Scene
from maze.generators.catalog import completed
from maze.generators.support import Recipe
from maze.homework.report import Status
from maze.homework.solver_runs import ReportedRun, SolverRun
from maze.homework.transcript import Transcript
from maze.model.any_maze import AnyMaze
from maze.model.graphs.named_graph import NamedGraph
from maze.model.maze import Maze
from maze.model.search_options import SearchOptions
from maze.model.shapes.shaped_maze import ShapedMaze
from maze.recording.replay import Panel
from maze.recording.runs import GeneratorRun, Run, SearchRun
from maze.search.catalog import search_name

NEW_MAZE = "new maze"  # the topic of jobs that end by replacing the maze
_LARGEST_NODE = 80  # pixels, in a fitted graph; a small one leaves room to add more


class Session:
    """The whole state of the page: the maze, its search, and all around them.

    An event calls a method. `settle` then brings all that follows from the change up to
    date, before the panes draw.
    """

    def __init__(
        self,
        scene: Scene,
        document: Document,
        store: MutableMapping[str, str],
        memory: TabMemory | None = None,
    ) -> None:
        scene = _ready_to_show(scene)
        memory = memory or TabMemory({})
        self.memory = memory
        self.maze: AnyMaze = scene.maze  # with the stroke in progress, if there is one
        self.selection: Selection | None = None  # in a graph
        self.algorithms = tuple(map(search_name, scene.algorithms))
        self.options = scene.options
        self.labels = scene.labels
        self.history = UndoHistory(
            Version(scene.maze, document, document.stored_backdrop(scene.maze))
        )
        self.tool = DrawingTool()
        self.gesture: Gesture | None = None
        self.player = Player(SearchRun(self.maze, self.options, self.algorithms))
        self.playhead = self.player.playhead
        self.overlays = Overlays()
        self.viewport = Viewport()
        self.screen = Screen()
        self.jobs = Jobs(self.screen.notify)
        self.picture_state = PictureState(self.jobs)
        is_own_work = document.draft and not self.is_traced
        self._preferences = Preferences(memory, self.choices if is_own_work else None)
        self.autosave = Autosave(MazeDrafts(store, memory))
        self.code = SolverCode(solver_store(store, memory))
        self.practice = PracticeState()
        self.checks = SolverChecks()
        self.teaching = TeachingState(assignment_store(store, memory), memory)
        self.lesson: ShownLesson | None = None
        self.lesson_editor = LessonEditor(lesson_store(store, memory), memory)
        self.refused_file: OpenedFile | None = None  # which left the board as it was
        self._load(scene, document, self.backdrop)

    # What is shown

    @property
    def choices(self) -> Choices:
        return Choices(self.algorithms, self.options, self.labels)

    @property
    def grid(self) -> Maze:
        """The maze as a grid, for a caller that knows it to be one."""
        assert isinstance(self.maze, Maze)
        return self.maze

    @property
    def shaped(self) -> ShapedMaze:
        """The maze as a shaped one, for a caller that knows it to be one."""
        assert isinstance(self.maze, ShapedMaze)
        return self.maze

    @property
    def graph(self) -> NamedGraph:
        """The maze as a graph, for a caller that knows it to be one."""
        assert isinstance(self.maze, NamedGraph)
        return self.maze

    @property
    def has_graph(self) -> bool:
        return isinstance(self.maze, NamedGraph)

    @property
    def run(self) -> Run:
        """What the timeline plays: searches, a generator or a visitor's solver."""
        return self.player.run

    @property
    def panels(self) -> list[Panel]:
        """One panel for each search that is shown; none until they are recorded."""
        return self.player.panels

    @property
    def pointed_panel(self) -> Panel | None:
        """The panel that the pointer was last in, or None if there are no panels."""
        panels = self.panels
        return panels[self.overlays.panel % len(panels)] if panels else None

    @property
    def document(self) -> Document:
        return self.history.present.document

    @property
    def backdrop(self) -> Backdrop | None:
        """The picture that the maze was read from, with its reading; or None."""
        return self.history.present.backdrop

    @property
    def file(self) -> OpenedFile | None:
        """The file that was just refused, or else the one that gave this maze."""
        return self.refused_file or self.history.present.file

    @property
    def wording(self) -> GraphSource | None:
        """The text that the board's graph was last read from, or None."""
        return self.history.present.wording

    @property
    def pdf_page(self) -> PdfPage | None:
        """The page that is shown of a PDF with several pages, or else None."""
        state = self.picture_state
        if state.pdf_page or self.mode is Mode.OPENING_PICTURE:
            return state.pdf_page
        return self.history.present.pdf_page

    @property
    def picture(self) -> PictureRef | None:
        """The picture that the board shows in place of the plain maze, if any."""
        if self.mode.is_practice:
            return None
        return self.picture_state.shown(self.backdrop)

    @property
    def needs_ends(self) -> bool:
        """Whether the maze is from a picture whose start and end are not known."""
        return self.backdrop is not None and self.backdrop.in_picture.needs_ends

    @property
    def is_traced(self) -> bool:
        """Whether the maze was traced from a picture that shows no square grid."""
        return self.backdrop is not None and self.backdrop.in_picture.traced

    @property
    def has_plain_maze(self) -> bool:
        """Whether the maze makes sense without a picture, and so can have a link."""
        return self.backdrop is None or self.backdrop.is_plain_grid

    @property
    def shows_plain_maze(self) -> bool:
        """Whether the board shows a maze that a link may hold, and not a picture."""
        return self.has_plain_maze and self.mode is not Mode.OPENING_PICTURE

    @property
    def stores(self) -> tuple[DraftStore, ...]:
        """Where the visitor's mazes, solvers, assignments and lessons are kept."""
        mazes, lessons = self.autosave.drafts, self.lesson_editor.store
        return mazes, self.code.store, self.teaching.store, lessons

    @property
    def address(self) -> str:
        """The fragment for the address bar: of the lesson, or else of the scene."""
        return (self.lesson and self.lesson.address) or self.autosave.address

    @property
    def name(self) -> str:
        """What the visitor calls the lesson or the maze; empty if it has no name."""
        if self.lesson:
            return self.lesson.lesson.title or "Lesson"
        draft = self.document.draft
        stored = draft and self.autosave.drafts.get(draft.name)  # it may be renamed
        return stored.title if stored else self.document.title

    @property
    def can_undo(self) -> bool:
        """Whether there is a change to undo. In a lesson, none leaves the scene."""
        past = self.history.past
        if self.lesson and past and past[-1].document is not self.document:
            return False
        return bool(past)

    @property
    def why_unsaved(self) -> str:
        """Why some of the visitor's work is not stored, or "" if all of it is."""
        problems = [store.problem for store in self.stores]
        problems += self.teaching.problem, self.picture_state.problem
        return next(filter(None, problems), "")

    @property
    def tab(self) -> str:
        """The name of the tab that is shown, or "" if the panes are closed."""
        if self.practice.is_set:
            return "practise"
        if self.screen.tab == "file" and not (self.file or self.backdrop):
            return ""
        return self.screen.shown_tab(comparing=self.run.panel_count > 1)

    @property
    def mode(self) -> Mode:
        """What the visitor is doing. Practise waits until a picture is ready."""
        if self.picture_state.arriving:
            return Mode.OPENING_PICTURE
        if self.needs_ends:
            return Mode.PLACING_ENDS
        if self.tab != "practise":
            return Mode.EDITING
        if self.practice.needs_name:
            return Mode.NAMING
        is_walk = self.practice.exercise.kind == "walk"
        return Mode.WALKING if is_walk else Mode.PRACTISING

    @property
    def shows_frontier(self) -> bool:
        """Whether the frontier is shown: in its tab, or above another with room."""
        has_room = self.tab in ("code", "trace", "tree") and not self.screen.compact
        return self.tab == "frontier" or has_room

    @property
    def press_edits(self) -> bool:
        """Whether a press on the board edits the maze, and does not only inspect."""
        return self.tool.name != "pan" and not self.hides_tools

    @property
    def hides_tools(self) -> bool:
        """Whether Practise, the view or an open pane has the tools out of sight."""
        screen = self.screen
        is_covered = screen.compact and self.tab
        return bool(self.mode.is_practice or screen.view or is_covered)

    @property
    def scene(self) -> Scene:
        """The part of the session that a link holds."""
        scene = self.choices.scene_of(self.history.present.maze)
        scene = replace(scene, on_board=self.code.on_board)
        if link := self.code.link:
            report = link.report if link.maze == scene.maze else ""
            scene = replace(
                scene, code=link.code, attached=link.attached, report=report
            )
        if self.practice.is_set:
            return replace(scene, exercise=self.practice.exercise)
        scene = replace(scene, assignment=self.code.assignment_in_link)
        if isinstance(self.run, SolverRun):  # its run is in no link, so nor is its step
            return scene
        recipe = self.run.recipe if isinstance(self.run, GeneratorRun) else None
        step, line = self.playhead.position, self.playhead.line
        return replace(scene, step=step, recipe=recipe, line=line)

    def scene_with(self, maze: AnyMaze, recipe: Recipe | None = None) -> Scene:
        """A scene for a new maze, with these searches and the visitor's options.

        With a recipe, the scene shows the maze being generated.
        """
        choices = self._preferences.for_maze(maze)
        if not (self.is_traced and self.algorithms == FOR_TRACING.algorithms):
            choices = choices._replace(algorithms=self.algorithms)
        return replace(choices.scene_of(maze), recipe=recipe)

    # Opening and saving

    def open(
        self,
        scene: Scene,
        document: Document | None = None,
        backdrop: Backdrop | None = None,
    ) -> None:
        """Save this scene, and show another. Undo brings the old maze back."""
        scene = _ready_to_show(scene)
        self.save()
        document = document or Document()
        self._load(scene, document, backdrop or document.stored_backdrop(scene.maze))
        self.screen.close_teaching()

    def open_own(
        self, scene: Scene, title: str = "", backdrop: Backdrop | None = None
    ) -> None:
        """Show a maze that the visitor made or brought, and keep it in My mazes."""
        scene = _ready_to_show(scene)
        drafts, attached = self.autosave.drafts, write_backdrop(backdrop)
        self.open(scene, drafts.own_document(scene, title, attached), backdrop)

    def revise(self, scene: Scene, backdrop: Backdrop | None) -> None:
        """Show another reading of the same picture, as one step of undo."""
        self._commit(scene, self.history.present._replace(backdrop=backdrop))
        self._show_present()
        self.playhead.seek(scene.step)

    def set_origin(
        self, file: OpenedFile | None = None, pdf_page: PdfPage | None = None
    ) -> None:
        """Record the file or the PDF page that the board's maze was read from."""
        self.history.present = self.history.present._replace(
            file=file, pdf_page=pdf_page
        )

    def set_wording(self, wording: GraphSource | None) -> None:
        """Record the text that the board's graph was read from."""
        self.history.present = self.history.present._replace(wording=wording)

    def save(self) -> None:
        """Save the scene in My mazes if it belongs there, and update its address."""
        self.autosave.save(self.scene, self.document, self.backdrop)

    def _load(
        self, scene: Scene, document: Document, backdrop: Backdrop | None
    ) -> None:
        """Put a scene on the board, with its run, step, code and exercise."""
        recipe = completed(scene.recipe) if scene.recipe else None
        is_homework = (scene.code or scene.assignment) and not scene.exercise
        if is_homework:  # first, as its files or its assignment may be damaged
            self.code.open_from_link(scene)
        self._commit(scene, Version(scene.maze, document, backdrop))
        self.practice.open(scene)
        if scene.exercise:
            self.algorithms = self.algorithms[:1]
            self.screen.open_tab("practise")
        self.gesture = self.selection = None
        self.picture_state.reset_tools()
        self.jobs.cancel(NEW_MAZE)
        self.refused_file = None
        self._set_maze(scene.maze)
        self._pick_first_tool()
        if recipe:
            self.player.show(GeneratorRun(self.maze, self.options, recipe))
        else:
            self.player.show(self._searches())
        self.playhead.seek(scene.step, scene.line)
        self.viewport.fit()
        if is_homework:
            self.screen.open_tab("solver")
            self.checks.forget()
        if is_homework and scene.code and scene.report:
            nothing_yet = Transcript(self.code.submission().code)
            run = ReportedRun(self.maze, self.options, nothing_yet)
            self.player.show_finished(run)

    def _commit(self, scene: Scene, version: Version) -> None:
        """Make a scene's maze and its choices the present ones, as one step of undo."""
        before = self.choices
        is_traced = version.backdrop is not None and version.backdrop.in_picture.traced
        if is_traced and not self.is_traced:
            self._preferences.remember_algorithms(self.algorithms)  # for the next maze
        self.algorithms = tuple(map(search_name, scene.algorithms))
        self.options = FOR_TRACING.options if is_traced else scene.options
        self.labels = scene.labels
        # Choices that are made on one kind of maze must never reach another by undo.
        is_same_kind = (scene.maze.kind, is_traced) == (self.maze.kind, self.is_traced)
        replaced = None if is_same_kind and before == self.choices else before
        self.history.commit(version._replace(maze=scene.maze), replaced)

    # Choosing what runs

    def choose(self, algorithms: tuple[str, ...]) -> None:
        """Show these searches, side by side if there are several."""
        self.algorithms = tuple(map(search_name, algorithms))
        self._preferences.remember_algorithms(self.algorithms)
        self._show_searches()

    def set_labels(self, labels: str) -> None:
        """Choose what the cells are labelled with, here and on later mazes."""
        self.labels = labels
        self._preferences.remember_labels(labels)

    def set_options(self, options: SearchOptions) -> None:
        """Change the search options. A run that they do not affect keeps its place."""
        self._preferences.remember_changes(self.options, options)
        self.options = options
        if self.run.is_same_under(options):
            place = self.playhead.position, self.playhead.line
            self.player.show(replace(self.run, options=options))
            self.playhead.seek(*place)
        else:
            self._show_searches()

    def solve(self) -> None:
        """Stop showing how the maze was generated, and play its search."""
        self._show_searches()
        self.playhead.toggle()

    def play_or_pause(self) -> None:
        """Do what Play does: play or pause, retry failed work, or solve a new maze."""
        self.jobs.retry()
        if isinstance(self.run, GeneratorRun) and self.playhead.finished:
            self.solve()
        else:
            self.playhead.toggle()

    def to_pointed_cell(self) -> None:
        """Go to the step at which the search reaches the cell under the pointer."""
        cell, panel = self.overlays.cell, self.pointed_panel
        if cell is not None and panel is not None:
            step = panel.timeline.reached_at(cell)
            if step is not None:
                self.playhead.seek(step)

    def _searches(self) -> SearchRun:
        """The run of the chosen searches on the board's maze.

        Moving a node changes no search, so then it equals the run that is playing.
        """
        maze = self.run.maze if self.run.maze.is_only_moved(self.maze) else self.maze
        return SearchRun(maze, self.options, self.algorithms)

    def _show_searches(self) -> None:
        """Put the chosen searches on the timeline, in place of any other run."""
        if not isinstance(self.run, SearchRun):
            self.playhead.seek(0)
        self.player.show(self._searches())

    # Editing

    def edit(self, maze: AnyMaze) -> None:
        """Replace the maze with an edited one, as one step of undo."""
        maze.check_fits_page()
        maze = maze.with_positions()
        self.document.is_own |= maze != self.history.present.maze
        self.history.commit(self.history.present._replace(maze=maze))
        self._show_present()

    def start_document(self, scene: Scene, document: Document) -> None:
        """Go on with another maze as a new document. The old one stays in My mazes.

        Nothing happens if the scene is on the board already.
        """
        scene = _ready_to_show(scene)
        if scene != self.choices.scene_of(self.history.present.maze) or self.backdrop:
            self.refused_file = None
            self.picture_state.reset_tools()
            self._commit(scene, Version(scene.maze, document))
            self.selection = None
            self._show_present()
            self.viewport.fit()

    def preview(self, maze: AnyMaze) -> None:
        """Show a maze as a gesture has changed it so far, with no step of undo."""
        is_moved = self.maze.is_only_moved(maze)
        self._set_maze(maze)
        if isinstance(self.run, SearchRun) or not is_moved:
            self._show_searches()

    def select(self, selection: Selection | None) -> None:
        """Choose the node or the edge of a graph to edit, or with None let go of it."""
        self.selection = selection

    def undo(self) -> None:
        """Take back a half-done change to a picture, or else the last edit."""
        if self.mode.is_practice or self.picture_state.take_back():
            return
        if self.lesson and not self.can_undo:
            return
        left, choices = self.document, self.choices
        self._show_after_undo(self.history.undo(choices))
        # A drawing that is undone on the way back to an earlier maze stays whole.
        if self.document is not left and (last := self.history.last_undone(left)):
            self.autosave.save(choices.scene_of(last.maze), left, last.backdrop)

    def redo(self) -> None:
        """Make the last undone edit again. Like undo, it is off during Practise."""
        if not self.mode.is_practice:
            self.picture_state.take_back()
            self._show_after_undo(self.history.redo(self.choices))

    def _show_after_undo(self, choices: Choices) -> None:
        """Show the version to which undo or redo has moved, with these choices."""
        self.algorithms, self.options, self.labels = choices
        self.refused_file = self.picture_state.pdf_page = None
        self.screen.notify("")  # it spoke of the maze that has just gone
        self._show_present()

    def _show_present(self) -> None:
        """Show the history's present maze, and end any gesture."""
        self.gesture = None
        maze = self.history.present.maze
        if maze != self.practice.maze:
            self.practice.forget_student()
        had_graph = self.has_graph
        self.preview(maze)
        if had_graph and self.has_graph:  # an edit may have changed its extent
            self.viewport.keep_still(extent_of(maze))

    def _set_maze(self, maze: AnyMaze) -> None:
        """Replace the maze, and let go of any cell or tool that no longer fits it."""
        old, had_graph = self.maze, self.has_graph
        self.maze = maze
        if maze.numbering != old.numbering:
            self.overlays.clear_cell()
            self.selection = None
        if self.has_graph != had_graph:
            self._pick_first_tool()
        elif self.has_graph and self.selection and not self.selection.is_in(self.graph):
            self.selection = None

    def _pick_first_tool(self) -> None:
        self.tool.name = "move" if self.has_graph else "wall"

    # What follows from a change

    def settle(self) -> None:
        """Bring all that follows from a change up to date, before the panes draw.

        This does the quick jobs, asks for the slow ones, moves the panels to the
        playhead, and saves any edit.
        """
        run, submission = self.run, self.code.submission()
        if isinstance(run, SolverRun) and (
            run.transcript.code != self.code.text
            or self.checks.is_outdated_by(submission)
        ):
            self._show_searches()  # its verdict is about another solver
        if self.mode.is_practice:
            self._hide_answers()
        self._queue_needed_job()
        while self.jobs.do_a_quick_one():
            self._queue_needed_job()
        if self._withholds_search or (self.jobs.is_stuck and not self.panels):
            self.playhead.pause()
        elif self.jobs.is_stuck and self.overlays.job(self.run):
            self.overlays.distances = False  # or else nothing after it would be done
        self.player.follow_playhead()
        self._follow_lesson()
        self.screen.follow_maze(self.has_graph)
        is_comparing = self.run.panel_count > 1
        self.picture_state.follow_board(self.backdrop, self.screen, is_comparing)
        self.checks.forget_unless_about(submission, self.run)
        self.measure_board(*self.viewport.board)
        self.picture_state.forget_unused(self.backdrop)
        present = self.history.present
        if not self.autosave.has_maze(present.maze, present.document, present.backdrop):
            self.save()

    def _follow_lesson(self) -> None:
        """Show a lesson's answer once its scene is over; leave it for another maze.

        A task brings mazes of its own, so its lesson stays while the work goes on.
        """
        if not (shown := self.lesson):
            return
        is_at_work = shown.is_task and self.tab in ("practise", "solver")
        if self.document is not shown.document and not is_at_work:
            self.lesson = None
        elif shown.is_being_written and shown.lesson is not self.lesson_editor.lesson:
            self.lesson = shown.as_edited(self.lesson_editor.lesson)
        elif not shown.shows_answer and self._has_finished(shown.current.scene):
            # The right choice is right only for the scene as it was set.
            is_true = not shown.current.choices or self.shows(shown.current.scene)
            shown.shows_answer = is_true

    def shows(self, scene: Scene) -> bool:
        """Whether the board has a scene's maze, searches and options, at any step."""
        algorithms = tuple(map(search_name, scene.algorithms))
        is_same_maze = self.maze == scene.maze or self.maze.is_only_moved(scene.maze)
        choices = self.algorithms, self.options
        return is_same_maze and choices == (algorithms, scene.options)

    def _has_finished(self, scene: Scene) -> bool:
        """Whether a scene's task is done, or else its run has been played out."""
        if scene.exercise:
            return not self.practice.is_set
        if scene.assignment:
            grade = self.checks.grade
            return grade is not None and grade.status is Status.PASSED
        return self.playhead.finished and scene.step < (self.playhead.length or 0)

    def measure_board(self, width: float, height: float) -> None:
        """Fit the panels to a board of this size in pixels."""
        picture = self.picture
        maze = self.history.present.maze  # so that the view is still during a drag
        box = Extent((0, 0), picture.size) if picture else extent_of(maze)
        is_graph = self.has_graph and not picture
        self.viewport.largest_fit = _LARGEST_NODE if is_graph else inf
        panels = 1 if self.mode.awaits_picture else self.run.panel_count
        self.viewport.arrange((width, height), box.size, panels, box.corner)

    @property
    def _withholds_search(self) -> bool:
        """Whether a result would mean nothing yet, or would give the answer away."""
        return self.needs_ends or self.mode.is_practice

    def _hide_answers(self) -> None:
        """Hide all that would give an answer away during Practise."""
        self._show_searches()
        self.overlays.distances = self.overlays.tree = False
        self.selection = None

    def _queue_needed_job(self) -> None:
        """Tell the queue which recording or distance map the board needs next."""
        if self._withholds_search:
            self.player.forget()
            self.jobs.need(None)
            return
        is_mid_stroke = self.maze != self.history.present.maze
        if is_mid_stroke and not self.run.is_quick:
            self.jobs.need(None)  # the next move would outdate it
            return
        job = self.player.recording_job() or self.overlays.job(self.run)
        if job is None and not self.gesture:
            job = self.player.tracing_job(code_is_visible=self.tab == "code")
        self.jobs.need(job)


def _ready_to_show(scene: Scene) -> Scene:
    """The scene with a position for every node of its graph, if it has one.

    Raises `MazeError` if its maze is too large for the page.
    """
    scene.maze.check_fits_page()
    if scene.maze.has_positions:
        return scene
    return replace(scene, maze=scene.maze.with_positions())
