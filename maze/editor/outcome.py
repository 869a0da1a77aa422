"""The result of a search, in words."""

from dataclasses import dataclass

from maze.solution import Solution

_MOST_LABELS = 14


@dataclass(frozen=True)
class Outcome:
    headline: str
    detail: str
    route_labels: str = ""


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def describe(solution: Solution, best: Solution) -> Outcome:
    """Say what `solution` found, and how it compares with a cheapest path."""
    visited = f"{count(solution.expanded, 'cell')} visited"
    if solution.steps is None or best.steps is None:
        return Outcome(
            "No path",
            f"The end is outside the region that the start reaches. {visited}.",
        )
    if solution.steps == best.steps:
        verdict = "A shortest path"
    else:
        verdict = f"Not a shortest path: the shortest takes {best.steps}"
    steps = count(solution.steps, "step")
    return Outcome(steps, f"{verdict}. {visited}.", _abridged(solution.route_labels))


def _abridged(labels: list[int]) -> str:
    words = list(map(str, labels))
    if len(words) > _MOST_LABELS:
        words[_MOST_LABELS // 2 : -_MOST_LABELS // 2] = ["…"]
    return "-".join(words)
