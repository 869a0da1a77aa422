"""Every scenario of the Moving AI files, checked against its listed length."""

from benchmarks.corpus import scenario_files
from benchmarks.report import heading, milliseconds, row
from maze.cli.scenarios import check_scenarios
from maze.files.scenarios import TOLERANCE


def main() -> None:
    if not (files := scenario_files("scenarios")):
        return
    heading("Scenarios", "File", "Scenarios", f"Match to {TOLERANCE}", "Time each")
    verdicts = []
    for file in files:
        verdicts.append(verdict := check_scenarios(file))
        _row(f"`{file.name}`", verdict.total, len(verdict.misses), verdict.seconds)
    total = sum(verdict.total for verdict in verdicts)
    missed = sum(len(verdict.misses) for verdict in verdicts)
    _row("All", total, missed, sum(verdict.seconds for verdict in verdicts))
    if missed:
        raise SystemExit(f"{missed:,} do not match; `maze scenarios FILE` lists them")


def _row(name: str, total: int, missed: int, seconds: float) -> None:
    row(name, f"{total:,}", f"{total - missed:,}", milliseconds(seconds / total))
