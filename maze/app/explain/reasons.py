"""Why a search goes on to the cell that it does: the words that follow "since"."""

from itertools import islice

from maze.model.grid import Cell
from maze.model.search_options import SearchOptions
from maze.model.words import write_number, writer_for
from maze.recording.log import Entry
from maze.recording.replay import Panel
from maze.search.support.display import PickRule
from maze.search.support.toolbox import PLAIN_TOOLBOX
from maze.search.support.views import GridView
from maze.search.walkers import walk_to_wall


def reason_for_step(panel: Panel, options: SearchOptions) -> str:
    """The reason for the current step, which takes, enters or walks to a cell."""
    log, event = panel.log, panel.timeline.events.start
    entry = log.details[event]
    match panel.display.choice:
        case PickRule.OLDEST | PickRule.NEWEST | PickRule.LOWEST if _was_alone(panel):
            return "nothing else is waiting"
        case PickRule.OLDEST:
            return "it has waited longest"
        case PickRule.NEWEST if entry == log.entries.count_before(event) - 1:
            return "it was pushed last"
        case PickRule.NEWEST:
            return "it is the newest still waiting"
        case PickRule.LOWEST:
            return _lowest(panel, options.ties)
        case PickRule.NEXT_WAY:
            return "it is the next open way"
        case PickRule.WITHIN_DEPTH:
            depth = write_number(log.entries.distances[entry])
            limit = log.round_at(event + 1)
            return f"its depth of {depth} is within the limit of {limit}"
        case PickRule.WITHIN_BOUND:
            f = write_number(panel.labels.of_entry("f", entry) or 0)
            return f"its f = {f} is within the bound"
        case PickRule.RIGHT_HAND:
            return _by_right_hand(panel, options)
        case PickRule.LEAST_CHALK:
            return _by_chalk(panel, entry)


def _was_alone(panel: Panel) -> bool:
    """Whether only one entry was waiting, on any frontier, as this step began."""
    log, events = panel.log, panel.timeline.events
    sizes = enumerate(panel.timeline.sizes)
    return (
        sum(size - log.growth(n, events.start, events.stop) for n, size in sizes) == 1
    )


def _lowest(panel: Panel, ties: str) -> str:
    """Why a priority queue gave this entry, and not the best of the others."""
    log, event = panel.log, panel.timeline.events.start
    taken, side = log.details[event], log.frontier(event)
    priorities = log.entries.priorities
    # Each frontier's best rival. That of the other side of a search comes first.
    rivals = [
        entry
        for n in sorted(range(log.frontier_count), key=lambda n: n == side)
        for entry in islice(log.waiting(n, event + 1), 1)
    ]
    rival = min(rivals, key=priorities.__getitem__)
    write = writer_for(priorities[taken], priorities[rival])
    score = f"its {panel.display.priority} = {write(priorities[taken])}"
    if priorities[taken] < priorities[rival]:
        return f"{score} is the lowest"
    if log.frontier(log.entries.pushed_at[rival]) != side:
        return f"{score} ties for lowest, and this side goes first"
    return f"{score} ties for lowest, {_tie_break(panel, taken, rival, ties)}"


def _tie_break(panel: Panel, taken: Entry, rival: Entry, ties: str) -> str:
    """The words for what put one entry before another of the same priority."""
    cell, other = map(panel.log.cell_of_entry, (taken, rival))
    if ties == "lifo":
        return "and the newest wins"
    if ties == "alphabetical":
        return "and its name comes first"
    if ties == "nearest" and panel.display.priority == "f":
        if panel.graph.estimate(cell) < panel.graph.estimate(other):
            return "and the lower h wins"
        return "h ties too, and the oldest wins"
    return "and the oldest wins"


def _by_right_hand(panel: Panel, options: SearchOptions) -> str:
    """Why a wall follower moves as it does. On a grid, it must first find a wall."""
    view = PLAIN_TOOLBOX.view(panel.graph, options)
    if not isinstance(view, GridView):
        return "it is the first way from the right"
    approach: list[Cell] = []
    walk_to_wall(view, approach)
    if panel.timeline.step <= len(approach):
        return "the right hand has no wall to follow yet"
    return "that keeps the right hand on the wall"


def _by_chalk(panel: Panel, entry: Entry) -> str:
    """Why Trémaux's walker takes a passage. Each entry is one place on its trail."""
    log = panel.log
    earlier = range(log.entries.pushed_at[entry])
    here, there = log.cell_of_entry(entry - 1), log.cell_of_entry(entry)

    def came_from(cell: Cell) -> list[Cell | None]:
        """Where the walker was before each visit to a cell, the latest first."""
        visits = log.entries.of_cell(cell, earlier)
        return [log.cell_of_entry(visit - 1) if visit else None for visit in visits]

    ways_in = came_from(here)
    if there not in ways_in and here not in came_from(there):
        return "that way has no chalk mark yet"
    if len(ways_in) > 1 and ways_in[0] == there:
        return "a new way led to an old place"
    return "no unmarked way is left"
