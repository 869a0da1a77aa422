"""Several searches side by side, in words and figures."""

from maze.app.playback.outcome import Outcome
from maze.app.playback.panel import Panel
from maze.model.numbers import write_number
from maze.search.support.display import Stepping


def summary(panels: list[Panel], finished: bool) -> str:
    """Each result in brief. Before the end, only those that cannot run."""
    return " ".join(
        f"{panel.title}: {_in_brief(panel.answer.outcome)}"
        for panel in panels
        if finished or panel.answer.outcome.expanded is None
    )


def figures(panel: Panel) -> list[str]:
    """Steps, cost, cells expanded and the peak size of the frontier."""
    outcome, path = panel.answer.outcome, panel.answer.path
    cost = "–" if outcome.cost is None else write_number(outcome.cost)
    if outcome.cost is not None and outcome.best_cost != outcome.cost:
        cost += f"\nbest {write_number(outcome.best_cost or 0)}"
    has_frontier = panel.display.stepping is not Stepping.WALKS
    return [
        str(len(path) - 1) if path else outcome.headline,
        cost,
        str(outcome.expanded or "–"),
        str(panel.log.peak_frontier or "–") if has_frontier else "–",
    ]


def _in_brief(outcome: Outcome) -> str:
    if outcome.cost is None:
        return f"{outcome.headline}. {outcome.detail}"
    return f"{outcome.headline}, cost {write_number(outcome.cost)}."
