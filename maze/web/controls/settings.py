"""The choice of search, the line that describes it, and the Options menu."""

from dataclasses import replace
from itertools import permutations

from maze.app.explain.captions import run_heading
from maze.homework.solver_runs import SolverRun
from maze.model.maze import Maze
from maze.model.search_options import (
    COORDINATES,
    CORNERS,
    COURSES,
    DIRECTION_NAMES,
    GOAL_TESTS,
    HEURISTICS,
    MARKS,
    ORDERS,
    PUSHES,
    REPEATS,
    TIES,
    SearchOptions,
    course_of,
    with_course,
)
from maze.search.catalog import SEARCHES
from maze.web.platform.dom import (
    DomEvent,
    Element,
    by_id,
    fill_select,
    make,
    show_choice,
)
from maze.web.platform.page_loop import PageLoop

_TAUGHT = "backtracking", "dfs", "bfs", "dijkstra", "astar", "greedy"
_PROPERTY = {"checkbox": "checked", "number": "valueAsNumber"}  # holds the value

_GRID_ORDERS = {
    "".join(order): ", ".join(DIRECTION_NAMES[letter][1] for letter in order)
    for order in permutations(DIRECTION_NAMES)
} | {"alphabetical": "alphabetical, by (x, y)"}

# The choices for each other field of `SearchOptions` that is a menu.
_MENUS = {
    "goal_test": GOAL_TESTS,
    "repeats": REPEATS,
    "push": PUSHES,
    "mark": MARKS,
    "ties": TIES,
    "coordinates": COORDINATES,
    "corners": {name: f"{name.title()}: {rule}" for name, rule in CORNERS.items()},
    "heuristic": {name: name.title() for name in HEURISTICS}
    | {"auto": "Fit the moves"},
}


def _list_searches(menu: Element) -> None:
    """Fill a menu with the searches that courses teach, and the rest under "More"."""
    fill_select(menu, {name: SEARCHES[name].title for name in _TAUGHT})
    others = (name for name in SEARCHES if name not in _TAUGHT)
    options = (make("option", SEARCHES[name].title, value=name) for name in others)
    menu.append(make("optgroup", *options, label="More"))


class SearchSettings:
    """The menu of searches, and the Options menu.

    Each control in Options is named for its field of `SearchOptions`.
    """

    def __init__(self, page: PageLoop) -> None:
        self._session = session = page.session
        self._algorithm = by_id("algorithm")
        self._controls = {
            c.name: c for c in by_id("options").querySelectorAll("[name]")
        }
        _list_searches(self._algorithm)
        for name, titles in _MENUS.items():
            fill_select(self._controls[name], titles)
        page.on(self._algorithm, "change", lambda e: session.choose((e.target.value,)))
        fill_select(by_id("course"), {name: c.title for name, c in COURSES.items()})
        page.on(by_id("course"), "change", self._set_course)
        for control in self._controls.values():
            page.on(control, "change", self._change)
        self._orders: dict[str, str] = {}
        self._shown: object = None

    def draw(self) -> None:
        session = self._session
        state: tuple[object, ...] = (
            session.run,
            session.algorithms,
            session.labels,
            session.mode,
        )
        state += session.wording, session.file, session.screen.view
        if state != self._shown and not session.gesture:
            self._shown = state
            self._show_choices()
            title, warning, words = run_heading(session)
            parts = (
                make("b", title, make("span", ". ")),
                make("strong", warning),
                make("span", f" {words}"),
            )
            by_id("about").replaceChildren(*parts)

    def _show_choices(self) -> None:
        """Set every control to the session's search and options."""
        session, options = self._session, self._session.options
        if isinstance(session.run, SolverRun):
            show_choice(self._algorithm, None, "Your solver")
        else:
            only = session.algorithms[0] if len(session.algorithms) == 1 else None
            show_choice(self._algorithm, only, "Comparison")
        for name, control in self._controls.items():
            holder = _PROPERTY.get(control.type, "value")
            setattr(control, holder, getattr(options, name))
            # A link may set what this kind of maze does not offer. Then it is shown.
            is_set = getattr(options, name) != getattr(SearchOptions, name)
            control.closest("label").classList.toggle("is-set", is_set)
        self._show_order()
        show_choice(by_id("course"), course_of(options), "Custom")
        self._controls["corners"].disabled = not options.diagonal
        by_id("corners-note").hidden = options.diagonal

    def _show_order(self) -> None:
        """Offer the neighbour orders of this maze. Only a grid has directions."""
        options, menu = self._session.options, self._controls["order"]
        is_grid = isinstance(self._session.maze, Maze)
        orders = _GRID_ORDERS if is_grid else ORDERS
        if orders is not self._orders:
            self._orders = orders
            fill_select(menu, orders)
        if options.order in orders:
            menu.value = options.order
        else:
            menu.value = options.directions if is_grid else "listed"

    def _set_course(self, event: DomEvent) -> None:
        session = self._session
        session.set_options(with_course(session.options, event.target.value))

    def _change(self, event: DomEvent) -> None:
        """Set the option whose control has changed, if its value is valid."""
        control, options = event.target, self._session.options
        value = getattr(control, _PROPERTY.get(control.type, "value"))
        self._shown = None  # a value that is refused goes back to what it was
        if control.reportValidity():
            self._session.set_options(replace(options, **{control.name: value}))
