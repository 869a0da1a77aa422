"""The targets for what people wait for. A run ends with a summary of them."""

from dataclasses import dataclass, field

from benchmarks.report import heading, row, verdict


@dataclass
class Target:
    work: str
    limit: float
    form: str  # how a figure is written
    is_minimum: bool = False
    figures: list[float] = field(default_factory=list)

    def judge(self, figure: float) -> tuple[str, str, str]:
        """The cells for a figure, the limit and the verdict. The summary keeps it."""
        self.figures.append(figure)
        return self.form.format(figure), *self._against_limit([figure])

    def summary(self) -> tuple[str, str, str]:
        """The same cells for all the figures. It is met only if each of them is."""
        if not self.figures:
            return "Not measured", self.form.format(self.limit), ""
        extremes = sorted({min(self.figures), max(self.figures)})
        span = " to ".join(map(self.form.format, extremes))
        return span, *self._against_limit(self.figures)

    def _against_limit(self, figures: list[float]) -> tuple[str, str]:
        if self.is_minimum:
            return self.form.format(self.limit), verdict(min(figures) >= self.limit)
        return self.form.format(self.limit), verdict(max(figures) <= self.limit)


COLD_OPENING = Target("Opening cold, against a stock PyScript page", 0.5, "{:.2f}×")
DOWNLOAD = Target("Download before the page is usable", 5.2, "{:.2f} MB")
TEST_MY_SOLVER = Target("Test my solver, on a plain BFS", 1, "{:.2f} s")
PHOTO = Target("A 12-megapixel photo", 2.5, "{:.2f} s")
RECORDING = Target("Recording BFS on 2,048×2,048", 15, "{:.1f} s")
ROUTING = Target(
    "Eight-way routing against python-pathfinding", 148, "{:.1f}×", is_minimum=True
)
PRIM = Target("`maze generate prim` at 4,096×4,096", 1000, "{:,.0f} MB")
PLAYER_SIZE = Target("A notebook's player for 21×21, its size", 200, "{:,.0f} kB")
PLAYER_TIME = Target("A notebook's player for 21×21, its time", 1, "{:.2f} s")

_ALL = [COLD_OPENING, DOWNLOAD, TEST_MY_SOLVER, PHOTO, RECORDING, ROUTING, PRIM]
_ALL += PLAYER_SIZE, PLAYER_TIME


def print_summary() -> None:
    heading("Summary", "Work", "Result", "Target", "Verdict")
    for target in _ALL:
        row(target.work, *target.summary())
