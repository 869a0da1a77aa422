"""The menus that give another maze: Generate and Resize."""

from maze.app.actions.new_maze import generate, resize
from maze.errors import MazeError
from maze.generators.catalog import GENERATORS
from maze.generators.support import Recipe, random_seed
from maze.model.maze import Maze
from maze.model.shapes.masks.figures import FIGURES
from maze.recording.runs import MAX_GROWN
from maze.web.files.decoding import decode_file
from maze.web.forms import ShapeFields, show_field
from maze.web.platform.dom import DomEvent, by_id, fill_select
from maze.web.platform.page_loop import PageLoop

_OUTLINES = {
    "": "None",
    **{name: name.title() for name in FIGURES},
    "letters": "Letters…",
    "silhouette": "From a picture…",
}


class GenerateMenu:
    """The form that describes a random maze, and has it made."""

    def __init__(self, page: PageLoop) -> None:
        self._page, self._session = page, page.session
        self._form = form = by_id("generating")
        self._shapes = ShapeFields(form)
        fill_select(form.generator, {name: g.title for name, g in GENERATORS.items()})
        fill_select(form.outline, _OUTLINES)
        page.on(form, "input", self._enable)
        page.on(form, "submit", self._submit)

    @property
    def _is_shaped(self) -> bool:
        """Whether the form asks for anything but a whole rectangle of squares."""
        return not self._shapes.is_grid or bool(self._form.outline.value)

    def _enable(self, _: DomEvent) -> None:
        """Offer only the fields that suit the choices so far, and say why."""
        form, is_shaped = self._form, self._is_shaped
        self._offer_generators()
        perfect = GENERATORS[form.generator.value].perfect
        show_field(form.letters, form.outline.value == "letters")
        show_field(form.silhouette, form.outline.value == "silhouette")
        self._shapes.show()
        show_field(form.walls, not is_shaped)
        form.walls.disabled = is_shaped or not perfect
        form.loops.disabled = not perfect
        cells = form.columns.valueAsNumber * form.rows.valueAsNumber
        is_large = not is_shaped and cells > MAX_GROWN
        form.querySelector("[value=watch]").disabled = is_large
        notes = []
        if is_shaped:
            unfit = ", ".join(g.title for g in GENERATORS.values() if g.needs)
            notes.append(f"These make only whole rectangles of squares: {unfit}.")
        if not perfect:
            notes.append("This one makes open ground: tiles, with loops of its own.")
        if is_large:
            notes.append(f"Growing can be watched on up to {MAX_GROWN:,} cells.")
        by_id("generate-note").textContent = " ".join(notes)

    def _offer_generators(self) -> None:
        """Disable the generators that cannot make the chosen shape."""
        menu = self._form.generator
        for option in menu.options:
            option.disabled = self._is_shaped and bool(GENERATORS[option.value].needs)
        if menu.selectedOptions[0].disabled:
            menu.selectedIndex = 0

    def _submit(self, event: DomEvent) -> None:
        """Generate a maze within the chosen outline, at once or step by step."""
        event.preventDefault()
        form, watch = self._form, event.submitter.value == "watch"
        if form.outline.value == "silhouette":
            self._page.spawn(self._make_from_picture(watch))
        elif form.outline.value == "letters":
            self._make(f"text:{form.letters.value}", watch)
        else:
            self._make(form.outline.value or None, watch)

    async def _make_from_picture(self, watch: bool) -> None:
        """Generate a maze whose outline is the silhouette in the chosen picture."""
        from maze.model.shapes.masks.silhouette import silhouette  # late: seldom used

        file = self._form.silhouette.files.item(0)
        content = (await decode_file(file)).content
        if isinstance(content, str):
            raise MazeError(f"{file.name} is not a picture; choose a PNG or a JPEG")
        self._make(silhouette(content), watch)

    def _make(self, mask: str | None, watch: bool) -> None:
        """Generate the maze that the form describes, within this outline if any."""
        form = self._form
        recipe = Recipe(
            form.generator.value,
            *self._shapes.size,
            int(form.seed.value) if form.seed.value else random_seed(),
            None if form.walls.disabled else form.walls.value,
            float(form.loops.value),
            self._shapes.shape,
            mask,
        )
        form.seed.placeholder = f"Random (was {recipe.seed})"
        generate(self._session, recipe, watch)


class ResizeMenu:
    """The form that gives a grid another size, or the other kind of wall."""

    def __init__(self, page: PageLoop) -> None:
        self._session = page.session
        self._filled_for: Maze | None = None
        page.on(by_id("sizing"), "input", self._explain)
        page.on(by_id("sizing"), "submit", self._apply)

    def draw(self) -> None:
        """Fill the form with the maze's own size each time that it opens."""
        session = self._session
        is_open = session.screen.menu == "sizing" and isinstance(session.maze, Maze)
        maze = session.grid if is_open else None
        if maze and maze is not self._filled_for:
            by_id("width").value = maze.width
            by_id("height").value = maze.height
            by_id("wall-style").value = maze.style
            by_id("size-note").textContent = ""
        self._filled_for = maze

    def _explain(self, _: DomEvent) -> None:
        """Say what the size that is being typed would do to the maze."""
        is_valid = by_id("sizing").checkValidity()
        note = _note(self._session.grid, *_asked_size()) if is_valid else ""
        by_id("size-note").textContent = note

    def _apply(self, event: DomEvent) -> None:
        event.preventDefault()
        resize(self._session, *_asked_size())
        self._session.screen.close_menu()


def _asked_size() -> tuple[int, int, bool]:
    """The width and the height in the Resize form, and whether walls are thin."""
    width, height = (int(by_id(name).valueAsNumber) for name in ("width", "height"))
    return width, height, by_id("wall-style").value == "rooms"


def _note(maze: Maze, width: int, height: int, rooms: bool) -> str:
    """A warning of what a new size would do: crop the maze, or multiply its tiles."""
    notes = []
    if width < maze.width or height < maze.height:
        notes.append("This crops the maze.")
    if maze.rooms and not rooms:
        tiles = f"{2 * width + 1}×{2 * height + 1}"
        notes.append(f"With a tile for each wall, that makes {tiles} tiles.")
    return " ".join(notes)
