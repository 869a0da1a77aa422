"""The reason in a step's sentence is true of the frontier, or of the walk so far."""

import re
from collections import Counter
from itertools import product

import pytest

import maze
from maze.app.explain.narration import LONGEST, narrate
from maze.model.search_options import REPEATS, TIES, SearchOptions
from maze.model.words import alphabetical
from maze.recording.log import Event
from maze.recording.replay import Panel
from maze.recording.runs import SearchRun
from maze.search.catalog import SEARCHES
from maze.search.support.display import Stepping
from tests.mazes import drawn, random_maze

GRAPH = maze.parse("S A 1\nS B 1\nS C 2\nA C 1\nB C 2\nB D 1\nC G 3\nD G 3")
MAZES = [random_maze(3, weights=True), random_maze(4), drawn("S.../..../...E"), GRAPH]
CONVENTIONS = [
    *(SearchOptions(ties=t, repeats=r) for t, r in product(TIES, REPEATS)),
    SearchOptions(diagonal=True),
    SearchOptions(weight=2.5),
    SearchOptions(heuristic="none"),
    SearchOptions(goal_test="push"),
    SearchOptions(mark="push", push="in-order"),
    SearchOptions(mark="pop"),
]
TAKERS = [n for n, s in SEARCHES.items() if s.display.stepping is Stepping.TAKES]


def steps(case, name, options=None, most=40):
    """The panel at each of a search's first steps, with its sentence."""
    run = SearchRun(case, options or SearchOptions(), (name,))
    if SEARCHES[name].refusal(case, run.options):
        return
    panel = Panel(*run.replays(), case, run.options)
    for step in range(1, min(panel.log.last_step, most) + 1):
        panel.timeline.seek(step)
        yield panel, narrate(run, panel)


def sentences(case, name, **options):
    return [words for _, words in steps(case, name, SearchOptions(**options))]


def check_reason(panel, waiting, taken, reason):
    """Check a reason against the entries that were waiting, with the one taken."""
    log = panel.log
    if reason == "nothing else is waiting":
        return waiting == {taken}
    if reason == "it has waited longest":
        return taken == min(waiting)
    if reason in ("it was pushed last", "it is the newest still waiting"):
        is_last = log.entries.count_before(panel.timeline.events.start) == taken + 1
        return taken == max(waiting) and is_last == reason.endswith("last")
    kind, number, claim = re.fullmatch(r"its (\w) = (\S+) (.*)", reason).groups()

    def best(entries, key):
        lowest = min(map(key, entries))
        return {entry for entry in entries if key(entry) == lowest}

    def side(entry):
        return log.frontier(log.entries.pushed_at[entry])

    def name(entry):
        return alphabetical(*panel.maze.points([log.cell_of_entry(entry)]))

    assert float(number) == pytest.approx(panel.labels.of_entry(kind, taken), abs=0.005)
    tied = best(waiting, lambda entry: panel.labels.of_entry(kind, entry))
    if claim == "is the lowest":
        return tied == {taken}
    assert taken in tied
    assert len(tied) > 1
    nearest = best(tied, lambda entry: panel.labels.of_entry("h", entry) or 0)
    return {
        "and this side goes first": side(taken) == 0 < max(map(side, tied)),
        "and the newest wins": taken == max(tied),
        "and the oldest wins": taken == min(tied),
        "and its name comes first": taken in best(tied, name),
        "and the lower h wins": nearest == {taken},
        "h ties too, and the oldest wins": len(nearest) > 1 and taken == min(nearest),
    }[claim.removeprefix("ties for lowest, ")]


@pytest.mark.parametrize("name", TAKERS)
def test_the_reason_for_taking_a_cell_is_true_of_the_frontier(name, monkeypatch):
    monkeypatch.setattr("maze.search.support.definition.TREE_VISITS", 40)
    checked = 0
    for case, options in product(MAZES, CONVENTIONS):
        popped = set()
        for panel, words in steps(case, name, options):
            log, event = panel.log, panel.timeline.events.start
            assert len(words) <= LONGEST, words
            if log.kind(event) == Event.POP:
                waiting = set(range(log.entries.count_before(event))) - popped
                reason = re.search(r", since (.*?)\.( |$)", words)[1]
                taken = log.details[event]
                assert check_reason(panel, waiting, taken, reason), (words, options)
                popped.add(taken)
                checked += 1
    assert checked > 50


@pytest.mark.parametrize("name", sorted(SEARCHES.keys() - TAKERS))
def test_a_recursion_or_a_walk_gives_its_reason_in_three_lines(name):
    hexagons = maze.generate("backtracker", 4, 4, seed=1, shape="hex")
    for case in *MAZES, hexagons:
        for panel, words in steps(case, name, most=200):
            assert len(words) <= LONGEST, words
            if words.startswith(("Enter", "Walk")) and panel.timeline.step > 1:
                assert ", since " in words or words.count(";") == 4


@pytest.mark.parametrize("seed", range(6))
def test_the_chalk_that_tremaux_speaks_of_is_on_the_floor(seed):
    chalk, trail = Counter(), []
    for panel, words in steps(random_maze(seed), "tremaux", most=300):
        there = panel.current
        if trail:
            here = trail[-1]
            marks = {
                n: chalk[frozenset((here, n))] for n in panel.graph.neighbors(here)
            }
            assert ("no chalk mark yet" in words) == (marks[there] == 0)
            if "an old place" in words:
                assert (here in trail[:-1], there, marks[there]) == (True, trail[-2], 1)
            if "no unmarked way" in words:
                assert all(marks.values())
            chalk[frozenset((here, there))] += 1
        trail.append(there)


def test_a_wall_follower_first_looks_for_a_wall():
    assert sentences(drawn(".S./.../..E"), "wall-follower")[1:] == [
        "Walk to (1, 1), since the right hand has no wall to follow yet.",
        "Walk to (1, 2), since the right hand has no wall to follow yet.",
        "Walk to (2, 2), since that keeps the right hand on the wall. It is the end.",
    ]


def test_ida_star_enters_a_cell_that_is_within_its_bound():
    words = "Enter (1, 0), since its f = 2 is within the bound."
    assert sentences(drawn("S.E"), "idastar")[1] == words


def test_a_long_list_of_added_cells_ends_in_a_count():
    field = drawn("/".join(["." * 13] * 11 + ["." * 11 + "S.", "E" + "." * 12]))
    words = sentences(field, "bfs", diagonal=True)[0]
    named, more = words.count("(") - 1, int(re.search(r"(\d) more\.$", words)[1])
    assert named + more == 8
