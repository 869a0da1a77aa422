"""Generate: a new maze, at once or step by step."""

from functools import partial

from maze.app.jobs import Job
from maze.app.playback.runs import MAX_GROWN
from maze.generators.catalog import GENERATORS, make, settled
from maze.generators.support.recipe import Recipe, random_seed
from maze.model.maze import Maze
from maze.web.controls.menus import close_menu
from maze.web.platform.address import Address
from maze.web.platform.dom import DomEvent, by_id, fill_select
from maze.web.platform.page_loop import PageLoop

_QUICK = 2500  # cells that are made in a frame or two


class Generating:
    def __init__(self, page: PageLoop, address: Address) -> None:
        self._session, self._address = page.session, address
        self._form = form = by_id("generating")
        fill_select(form.generator, {name: g.title for name, g in GENERATORS.items()})
        page.on(form, "input", lambda _: self._enable())
        page.on(form, "submit", self._submit)

    def _enable(self) -> None:
        form = self._form
        perfect = GENERATORS[form.generator.value].perfect
        form.walls.disabled = form.loops.disabled = not perfect
        cells = form.columns.valueAsNumber * form.rows.valueAsNumber
        form.querySelector("[value=watch]").disabled = cells > MAX_GROWN

    def _submit(self, event: DomEvent) -> None:
        event.preventDefault()
        form = self._form
        recipe = Recipe(
            form.generator.value,
            int(form.columns.valueAsNumber),
            int(form.rows.valueAsNumber),
            int(form.seed.valueAsNumber) if form.seed.value else random_seed(),
            None if form.walls.disabled else form.walls.value,
            float(form.loops.value),
        )
        form.seed.placeholder = f"Random (was {recipe.seed})"
        close_menu()
        recipe, quick = settled(recipe), recipe.width * recipe.height <= _QUICK
        deliver = partial(
            self._open, recipe if event.submitter.value == "watch" else None
        )
        self._session.chore = Job(
            make, (recipe,), deliver, quick, "Generating…", is_chore=True
        )

    def _open(self, watched: Recipe | None, maze: Maze) -> None:
        self._address.open_own(self._session.scene_with(maze, watched))
        if watched:
            self._session.playback.toggle()
