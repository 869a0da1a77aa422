"""The result of a search, in words."""

from dataclasses import dataclass

from maze.formats.tiles import write_number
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
    if solution.steps is None:
        return Outcome(
            "No path",
            f"The end is outside the region that the start reaches. {visited}.",
        )
    verdict = _verdict(solution, best)
    steps = count(solution.steps, "step")
    return Outcome(steps, f"{verdict}. {visited}.", _abridged(solution.route_labels))


def _verdict(solution: Solution, best: Solution) -> str:
    cost, least = (write_number(each.cost or 0) for each in (solution, best))
    if solution.cost == solution.steps and best.cost == best.steps:
        if solution.cost == best.cost:
            return "A shortest path"
        return f"Not a shortest path: the shortest takes {least}"
    if solution.cost == best.cost:
        return f"Cost {cost}: a cheapest path"
    return f"Cost {cost}, but the cheapest path costs {least}"


def _abridged(labels: list[int]) -> str:
    words = list(map(str, labels))
    if len(words) > _MOST_LABELS:
        words[_MOST_LABELS // 2 : -_MOST_LABELS // 2] = ["…"]
    return "-".join(words)
