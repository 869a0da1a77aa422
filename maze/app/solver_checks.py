"""The settings and the findings of the "Your solver" pane."""

from dataclasses import dataclass, replace

from maze.app.playback.run import Run


@dataclass(frozen=True)
class Finding:
    """A sentence that is shown only beside the code and the run that it is about."""

    words: str
    code: str
    run: Run
    names_cells: bool = False  # and so depends on the options too


@dataclass
class SolverChecks:
    shortest: bool = False  # whether the test asks for shortest paths
    weights: bool = False  # whether its mazes have costs
    against: str = "bfs"  # the search to compare with
    finding: Finding | None = None

    def forget_unless_about(self, code: str | None, run: Run) -> None:
        if self.finding is None:
            return
        about = self.finding.run
        if self.finding.names_cells:
            is_same_run = about == run
        else:
            is_same_run = replace(about, options=run.options) == run
        if self.finding.code != code or not is_same_run:
            self.finding = None
