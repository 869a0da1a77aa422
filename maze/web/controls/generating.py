"""The Generate menu."""

from maze.app.actions.generating import generate
from maze.app.playback.generator_run import MAX_GROWN
from maze.generators.catalog import GENERATORS
from maze.generators.support.recipe import Recipe, random_seed
from maze.web.platform.dom import DomEvent, by_id, fill_select
from maze.web.platform.page_loop import PageLoop


class Generating:
    def __init__(self, page: PageLoop) -> None:
        self._session = page.session
        self._form = form = by_id("generating")
        fill_select(form.generator, {name: g.title for name, g in GENERATORS.items()})
        page.on(form, "input", self._enable)
        page.on(form, "submit", self._submit)

    def _enable(self, _: DomEvent) -> None:
        form = self._form
        perfect = GENERATORS[form.generator.value].perfect
        form.walls.disabled = form.loops.disabled = not perfect
        is_large = form.columns.valueAsNumber * form.rows.valueAsNumber > MAX_GROWN
        form.querySelector("[value=watch]").disabled = is_large
        notes = []
        if not perfect:
            notes.append("This one makes open ground: tiles, with loops of its own.")
        if is_large:
            notes.append(f"Growing can be watched on up to {MAX_GROWN:,} cells.")
        by_id("generate-note").textContent = " ".join(notes)

    def _submit(self, event: DomEvent) -> None:
        event.preventDefault()
        form = self._form
        recipe = Recipe(
            form.generator.value,
            int(form.columns.valueAsNumber),
            int(form.rows.valueAsNumber),
            int(form.seed.value) if form.seed.value else random_seed(),
            form.walls.value if GENERATORS[form.generator.value].perfect else None,
            float(form.loops.value),
        )
        form.seed.placeholder = f"Random (was {recipe.seed})"
        generate(self._session, recipe, watch=event.submitter.value == "watch")
