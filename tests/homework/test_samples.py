"""Each file in samples/right passes, and each in samples/wrong fails."""

import re

import pytest

from benchmarks.verdicts.accuracy import KNOWN
from benchmarks.verdicts.harness import fault_in
from benchmarks.verdicts.mutants import mutants_of
from maze.cli.main import main
from maze.homework.grading.report_text import describe
from maze.site.runtime import CHECKOUT
from tests.homework.grading import SAMPLES, graded, sample

FILES = sorted(path for path in SAMPLES.glob("*/*") if path.suffix in (".py", ".ipynb"))


@pytest.mark.long
@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_the_command_gives_the_right_verdict(path, capsys):
    expected = 0 if path.parent.name == "right" else 1
    assert main(["check", str(path)]) == expected, capsys.readouterr()


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("no_visited_check", "It goes round in circles"),
        ("typo", "crashed on line 30: AttributeError"),
        ("returns_reverse", "It never finds a path"),
        ("ucs_reports_wrong_cost", "gave 3 as the cost, but its path costs 8"),
        ("ucs_stops_on_push", "costs 13, but the cheapest costs 8"),
        ("ucs_crashes_on_its_own_graph", "its own graph of 6 nodes"),
        ("bfs_with_a_stack", "a stack in place of a queue"),
        ("one_of_two_broken", "It never moves up. `solve`: Passed"),
    ],
)
def test_a_failure_names_its_cause(name, words):
    assert words in graded(sample(f"wrong/{name}.py")).summary


@pytest.mark.long
@pytest.mark.parametrize("name", KNOWN)
def test_wrong_mutants_fail(name):
    """The benchmark tries them all."""
    for change, code in list(mutants_of(sample(f"right/{name}")).items())[::9]:
        if (result := graded(code)).status != "failed":
            assert fault_in(code, KNOWN[name]) != "wrong", (change, result.summary)


def test_the_manual_opens_with_a_script_and_its_true_report():
    manual = (CHECKOUT / "docs/solver.md").read_text("utf-8")
    code, report = re.findall(r"```\w+\n(.*?)```", manual, re.DOTALL)[:2]
    assert describe(graded(code)).startswith(report)
    assert graded(code.replace("pop()", "pop(0)")).status == "passed"
