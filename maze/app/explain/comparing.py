"""Several runs side by side, in words and figures."""

from maze.app.explain.outcome import Outcome
from maze.app.playback.replay import Run
from maze.model.numbers import write_number


def summary(runs: list[Run], finished: bool) -> str:
    """Each result in brief. Before the end, only those that cannot run."""
    shown = (run for run in runs if finished or run.outcome.expanded is None)
    return " ".join(f"{run.title}: {_in_brief(run.outcome)}" for run in shown)


def figures(run: Run) -> list[str]:
    """Steps, cost, cells expanded and the peak size of the frontier."""
    outcome, walks = run.outcome, "trail" in run.recording.frontiers
    cost = "–" if outcome.cost is None else write_number(outcome.cost)
    if outcome.cost is not None and outcome.best_cost != outcome.cost:
        cost += f"\nbest {write_number(outcome.best_cost or 0)}"
    return [
        str(len(run.path) - 1) if run.path else outcome.headline,
        cost,
        str(outcome.expanded or "–"),
        "–" if walks else str(run.recording.peak_frontier or "–"),
    ]


def _in_brief(outcome: Outcome) -> str:
    if outcome.cost is None:
        return f"{outcome.headline}. {outcome.detail}"
    return f"{outcome.headline}, cost {write_number(outcome.cost)}."
