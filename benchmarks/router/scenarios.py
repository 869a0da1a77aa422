"""Every scenario of the Moving AI files, checked against its listed length."""

from benchmarks.report import heading, milliseconds, row
from benchmarks.router.corpus import scenario_files
from maze.cli.scenarios import check_scenarios
from maze.files.scenarios import TOLERANCE


def main() -> None:
    if not (files := scenario_files("scenarios")):
        return
    heading(
        "Router, eight-way, on every Moving AI scenario",
        "File",
        "Scenarios",
        f"Match to {TOLERANCE}",
        "Time each",
    )
    results = []
    for file in files:
        result = check_scenarios(file)
        results.append(result)
        _row(f"`{file.name}`", result.total, len(result.misses), result.seconds)
    total = sum(result.total for result in results)
    missed = sum(len(result.misses) for result in results)
    _row("All", total, missed, sum(result.seconds for result in results))
    if missed:
        raise ValueError(f"{missed:,} do not match; `maze scenarios FILE` lists them")


def _row(name: str, total: int, missed: int, seconds: float) -> None:
    row(name, f"{total:,}", f"{total - missed:,}", milliseconds(seconds / total))
