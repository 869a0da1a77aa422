"""A maze that is no grid goes through the same code as one that is."""

from dataclasses import dataclass

import pytest

from maze import MazeError
from maze.app.explain.captions import describe_cell
from maze.app.explain.narration import narrate
from maze.app.explain.result import comparison_row
from maze.app.explain.source import write_variables
from maze.app.playback.player import Player
from maze.model.any_maze import Graph, Layout
from maze.model.search_options import SearchOptions
from maze.recording.runs import SearchRun
from maze.recording.trace_table import TraceTable
from maze.search.catalog import SEARCHES
from maze.search.support.requirements import SQUARE_GRID, WALLS
from tests.players import panels_of

NAMES = "SABCG"  # so the start is cell 0
ROADS = {"SA": 1, "SB": 4, "AB": 1, "AC": 7, "BG": 3}
ESTIMATES = {"S": 4, "A": 3, "B": 2, "C": 5, "G": 0}


class Towns(Graph, Layout):
    start, ends = 0, frozenset([4])

    def cells(self):
        return range(5)

    def neighbors(self, cell):
        return [other for other in self.cells() if self.cost(cell, other)]

    def cost(self, cell, neighbor):
        road = NAMES[cell] + NAMES[neighbor]
        return ROADS.get(road) or ROADS.get(road[::-1])

    def estimate(self, cell):
        return ESTIMATES[NAMES[cell]]

    def name(self, cell):
        return NAMES[cell]

    def centre(self, cell):
        return cell, cell % 2


@dataclass(frozen=True)
class Map:
    cell_count, weighted, blank_board = 5, True, b"\1" * 5
    noun = "node"

    def points(self, cells):
        return [NAMES[cell] for cell in cells]

    def cost_at(self, cell):
        return 1

    def graph(self, options):
        return Towns()

    layout = graph


def played(name):
    player = Player(SearchRun(Map(), SearchOptions(), (name,)))
    job = player.recording_job()
    job.deliver(job.work())
    return player


def sentence_at(player, step):
    player.playhead.seek(step)
    if job := player.tracing_job(code_is_visible=True):
        job.deliver(job.work())
    player.follow_playhead()
    return narrate(player.run, player.panels[0])


@pytest.mark.parametrize("name", SEARCHES)
def test_a_search_runs_records_seeks_and_is_narrated_or_says_why_not(name):
    search = SEARCHES[name]
    if {SQUARE_GRID, WALLS} & {*search.needs}:
        with pytest.raises(MazeError, match=r"needs a (square grid|maze with walls)"):
            search.run(Map(), SearchOptions())
        return
    solution = search.run(Map(), SearchOptions())
    assert (solution.path[0], solution.path[-1]) == ("S", "G")
    assert solution.cost == 5 or not search.is_optimal(Map(), SearchOptions())
    player = played(name)
    [panel] = player.panels
    steps = range(player.playhead.length + 1)

    def moment(step):
        return sentence_at(player, step), bytes(panel.board)

    assert [*map(moment, steps)] == [*map(moment, reversed(steps))][::-1]
    assert panel.answer.outcome.best_cost == 5


def test_cell_zero_is_a_cell_in_every_sentence_and_table():
    player = played("astar")
    [panel] = player.panels
    assert [sentence_at(player, step) for step in range(6)] == [
        "Begin with S.",
        "Take S, since nothing else is waiting. Add A and B.",
        "Take A, since its f = 4 is the lowest. Add B and C.",
        "Take B, since its f = 4 is the lowest. Add G.",
        "Take G, since its f = 5 is the lowest. It is the end.",
        "Take G, since its f = 5 is the lowest. It is the end.",
    ]
    compared, _ = panels_of(Map(), "astar", "bfs")
    assert comparison_row(compared) == ["3", "5", "4", "3", "3"]
    sentence_at(player, 1)
    assert write_variables(panel, player.lines.line)["cell"] == "S"
    assert (
        describe_cell(panel, 1, "auto")
        == "A · g 1 h 3 f 4 · parent S · reached at step 1"
    )
    assert TraceTable(panel.log, Map(), SearchOptions()).row(1) == (
        1,
        "S",
        "A:4 B:6",
        "S",
    )
