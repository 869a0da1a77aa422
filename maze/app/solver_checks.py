"""The settings and the findings of the "Your solver" pane."""

from dataclasses import dataclass

from maze.app.playback.run import Run


@dataclass(frozen=True)
class Finding:
    """A sentence that is shown only beside the code and the run that it is about."""

    words: str
    code: str
    run: Run


@dataclass
class SolverChecks:
    shortest: bool = False  # whether the test asks for shortest paths
    weights: bool = False  # whether its mazes have costs
    against: str = "bfs"  # the search to compare with
    finding: Finding | None = None

    def forget_unless_about(self, code: str | None, run: Run) -> None:
        if self.finding and (self.finding.code, self.finding.run) != (code, run):
            self.finding = None
