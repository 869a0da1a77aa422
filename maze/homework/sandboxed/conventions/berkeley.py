"""Berkeley's Pacman project: its `problem`, and its modules `util` and `game`."""

import heapq
import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, ClassVar

from maze.homework.attempts import EXPAND
from maze.homework.sandboxed.conventions.convention import Case
from maze.homework.sandboxed.conventions.courses import CourseObject
from maze.homework.sandboxed.values import Pair

SIGN = re.compile("get_?(Successors|StartState)|raiseNotDefined", re.IGNORECASE)

_MOVES = {"North": (0, 1), "South": (0, -1), "East": (1, 0), "West": (-1, 0)}
_ILLEGAL = 999999  # the course's cost for actions that meet a wall


def _walk(state: Pair, actions: Iterable[object]) -> list[Pair]:
    """The states on the way, as far as the first thing that is not an action."""
    states = [state]
    for action in actions:
        if action == Directions.STOP:
            continue
        if not isinstance(action, str) or action not in _MOVES:
            break
        (x, y), (dx, dy) = states[-1], _MOVES[action]
        states.append((x + dx, y + dy))
    return states


class Problem(CourseObject):
    def __init__(self, case: Case, like: object) -> None:
        maze, self._case = case.grid, case
        self._costs = {case.label(point): maze.cost(point) for point in maze.cells()}
        self.startState: Pair = case.start
        self.goal: Pair = case.end

    def get_start_state(self) -> Pair:
        return self.startState

    def is_goal_state(self, state: Pair) -> bool:
        return state == self.goal

    def get_successors(self, state: Pair) -> list[tuple[Pair, str, int]]:
        x, y = state
        self._case.report(EXPAND, (x, y))
        steps = [((x + dx, y + dy), action) for action, (dx, dy) in _MOVES.items()]
        return [
            (to, action, self._costs[to]) for to, action in steps if to in self._costs
        ]

    expand = get_successors  # its name in some years

    def get_cost_of_actions(self, actions: list[str] | None) -> int:
        if actions is None:
            return _ILLEGAL
        entered = _walk(self.startState, actions)[1:]
        return min(sum(self._costs.get(state, _ILLEGAL) for state in entered), _ILLEGAL)

    get_cost_of_action_sequence = get_cost_of_actions


class Directions:
    NORTH, SOUTH, EAST, WEST = _MOVES
    STOP = "Stop"
    REVERSE: ClassVar = {NORTH: SOUTH, SOUTH: NORTH, EAST: WEST, WEST: EAST, STOP: STOP}


class Stack(CourseObject):
    def __init__(self) -> None:
        self.list: list[Any] = []

    def push(self, item: object) -> None:
        self.list.append(item)

    def pop(self) -> Any:
        return self.list.pop()

    def is_empty(self) -> bool:
        return not self.list


class Queue(Stack):
    def push(self, item: object) -> None:
        self.list.insert(0, item)


class PriorityQueue(CourseObject):
    def __init__(self) -> None:
        self.heap: list[tuple[Any, int, Any]] = []
        self.count = 0

    def push(self, item: object, priority: Any) -> None:
        heapq.heappush(self.heap, (priority, self.count, item))
        self.count += 1

    def pop(self) -> Any:
        return heapq.heappop(self.heap)[-1]

    def is_empty(self) -> bool:
        return not self.heap

    def update(self, item: object, priority: Any) -> None:
        """Push an item that is new, or lower the priority of one that is waiting."""
        for index, (old_priority, count, waiting) in enumerate(self.heap):
            if waiting == item:
                self.heap[index] = min(old_priority, priority), count, item
                heapq.heapify(self.heap)
                return
        PriorityQueue.push(self, item, priority)


class PriorityQueueWithFunction(PriorityQueue):
    def __init__(self, priority_of: Callable[[Any], Any]) -> None:
        super().__init__()
        self._priority_of = priority_of

    def push(self, item: object) -> None:  # type: ignore[override]
        super().push(item, self._priority_of(item))


def _manhattan_distance(a: Pair, b: Pair) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def _raise_not_defined() -> None:
    raise NotImplementedError("it reached util.raiseNotDefined()")


# They stand in for the course's own, if those are missing or are for Python 2.
MODULES: dict[str, dict[str, object]] = {
    "game": {"Directions": Directions},
    "util": {
        "Stack": Stack,
        "Queue": Queue,
        "PriorityQueue": PriorityQueue,
        "PriorityQueueWithFunction": PriorityQueueWithFunction,
        "Counter": Counter,
        "manhattanDistance": _manhattan_distance,
        "raiseNotDefined": _raise_not_defined,
    },
}
