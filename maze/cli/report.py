"""A solution as text for people, or as JSON for programs."""

import json

from maze.editor.outcome import count
from maze.formats.tiles import write_labels, write_number, write_tiles
from maze.solution import Solution


def as_text(solution: Solution, algorithm: str, labels: bool) -> str:
    maze, lines = solution.maze, []
    if not maze.rooms:
        lines.append(
            write_labels(maze, solution.labels)
            if labels
            else write_tiles(maze, solution.path)
        )
    if labels and solution.route_labels:
        lines.append("Route: " + "-".join(map(str, solution.route_labels)))
    return "\n".join([*lines, _summary(solution, algorithm)])


def as_json(solution: Solution, algorithm: str, labels: bool) -> str:
    facts: dict[str, object] = {
        "algorithm": algorithm,
        "found": solution.found,
        "steps": solution.steps,
        "cost": solution.cost,
        "expanded": solution.expanded,
        "path": solution.path,
    }
    if labels:
        facts["labels"] = [[*point, label] for point, label in solution.labels.items()]
        facts["route_labels"] = solution.route_labels
    return json.dumps(facts)


def _summary(solution: Solution, algorithm: str) -> str:
    work = f"{count(solution.expanded, 'cell')} visited by {algorithm}"
    if solution.steps is None or solution.cost is None:
        return f"No path; {work}"
    return (
        f"{count(solution.steps, 'step')}, cost {write_number(solution.cost)}; {work}"
    )
