"""How long a jump on the timeline takes, from the event to the painted panes."""

from random import Random
from statistics import median

from benchmarks.browser.site import running_site
from benchmarks.report import heading, row, verdict
from maze import Maze
from maze.formats.link import Scene
from maze.model.search_options import SearchOptions
from maze.recording.runs import SearchRun

_TARGET = 50  # milliseconds, at worst

_JUMPS = """async (shares) => {
  const scrubber = document.getElementById("scrubber"), times = [];
  for (const share of shares) {
    await new Promise((resume) => setTimeout(resume, 30));
    const start = performance.now();
    scrubber.value = Math.round(share * scrubber.max);
    scrubber.dispatchEvent(new Event("input"));
    times.push(performance.now() - start);
  }
  return times;
}"""

_SCROLLS = """async (shares) => {
  const list = document.querySelector("#frontier .scroller"), times = [];
  for (const share of shares) {
    await new Promise((resume) => setTimeout(resume, 30));
    const start = performance.now();
    list.scrollTop = share * list.scrollHeight;
    dispatchEvent(new Event("resize"));  // which refreshes the panes at once
    times.push(performance.now() - start);
  }
  return times;
}"""


def main() -> None:
    heading(
        f"Seeking on open tiles with the end walled in. The target is {_TARGET} ms",
        "Search",
        "Events",
        "Peak frontier",
        "Seek, median / worst",
        "Scroll the frontier",
        "Verdict",
    )
    chance = Random(1)
    shares = [chance.random() for _ in range(100)]
    with running_site() as site:
        for name, side in (
            ("bfs", 580),
            ("dijkstra", 580),
            ("dfs", 460),
            ("backtracking", 460),
        ):
            rows = ["S" + "." * (side - 1), *["." * side] * (side - 3)]
            rows += ["." * (side - 2) + "##", "." * (side - 2) + "#E"]  # no way in
            field = Maze.from_rows(rows)
            log = SearchRun(field, SearchOptions(), (name,)).replays()[0].recording
            with site.page(Scene(field, (name,))) as page:
                seeks = page.evaluate(_JUMPS, shares)
                page.evaluate(_JUMPS, [0.99])
                scrolls = page.evaluate(_SCROLLS, shares[:30])
            figures = (
                f"{median(ms):.0f} / {max(ms):.0f} ms" for ms in (seeks, scrolls)
            )
            row(
                f"`{name}`, {side}×{side}",
                f"{log.end:,}",
                f"{log.peak_frontier:,}",
                *figures,
                verdict(max(*seeks, *scrolls) <= _TARGET),
            )
