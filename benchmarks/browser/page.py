"""Large mazes on the page: frames a second, pauses, and memory."""

from array import array
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Page

import maze
from benchmarks.browser.memory import peak_megabytes, present_megabytes
from benchmarks.browser.site import Site, running_site
from benchmarks.report import heading, row, verdict
from maze.files.writer import write
from maze.formats.link import LAST_STEP, Scene
from maze.model.search_options import SearchOptions
from maze.recording.runs import SearchRun

_FEWEST_FRAMES, _LONGEST_MILLISECONDS = 50, 100
_MOST_BYTES = 16  # for an event of a recording

# Count the frames in two seconds, while `mode` keeps the page at work.
FRAMES = """async (mode) => {
  const board = document.getElementById("board"), box = board.getBoundingClientRect();
  const send = (type, turn) => board.dispatchEvent(new PointerEvent(type, {
    pointerId: 1, button: mode == "pan" ? 1 : 0, buttons: type == "pointerup" ? 0 : 1,
    clientX: box.x + box.width / 2 + 150 * Math.cos(turn),
    clientY: box.y + box.height / 2 + 150 * Math.sin(turn),
  }));
  const play = () => document.getElementById("play").click();
  const frame = () => new Promise(requestAnimationFrame);
  mode == "play" ? play() : send("pointerdown", 0);
  await frame();
  await frame();
  let frames = 0;
  const start = performance.now();
  for (; performance.now() - start < 2000; frames++) {
    if (mode != "play") send("pointermove", frames / 25);
    await frame();
  }
  const rate = (1000 * frames) / (performance.now() - start);
  mode == "play" ? play() : send("pointerup", 0);
  return rate;
}"""

# The longest wait of a timer, from choosing a search until its run is on the board.
_LONGEST_PAUSE = """async (name) => {
  const menu = document.getElementById("algorithm");
  let longest = 0, last = performance.now();
  menu.value = name;
  menu.dispatchEvent(new Event("change"));
  const scrubber = document.getElementById("scrubber");
  let ticksSinceReady = 0;
  while (ticksSinceReady < 20) {
    await new Promise((resume) => setTimeout(resume, 4));
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    if (!scrubber.disabled) ticksSinceReady++;
  }
  return longest;
}"""


def _field(side: int) -> maze.Maze:
    """Open ground, corner to corner: a search visits every cell."""
    return maze.Maze.from_bytes([b"\1" * side] * side, (0, 0), [(side - 1, side - 1)])


def _zoom(page: Page, times: int) -> None:
    for _ in range(times):
        page.click("#zoom-in")


def _smoothness(site: Site) -> None:
    heading(
        f"1,024×1,024 on the page. The targets are {_FEWEST_FRAMES} fps "
        f"and {_LONGEST_MILLISECONDS} ms",
        *("Maze", "Search", "Zoom", "Play", "Pan", "Draw", "Verdict"),
        *("Longest pause in the search", "Verdict"),
    )
    mazes = {
        "Open tiles": _field(1024),
        "Rooms by `backtracker`": maze.generate("backtracker", 1024, 1024, seed=1),
    }
    views = ("bfs", "Fitted", 0), ("dfs", "Zoomed in 26×", 8)
    for name, case in mazes.items():
        with site.page(Scene(case, ("astar",))) as page:
            for search, zoom, clicks in views:
                pause = page.evaluate(_LONGEST_PAUSE, search)
                _zoom(page, clicks)
                rates = [
                    page.evaluate(FRAMES, mode) for mode in ("play", "pan", "draw")
                ]
                row(
                    name,
                    f"`{search}`",
                    zoom,
                    *(f"{rate:.0f} fps" for rate in rates),
                    verdict(min(rates) >= _FEWEST_FRAMES),
                    f"{pause:.0f} ms",
                    verdict(pause <= _LONGEST_MILLISECONDS),
                )


def _limits(site: Site) -> None:
    heading(
        "Time and memory on the page, from choosing the file",
        *("Work", "Maze", "Time", "Target", "Peak memory", "Target"),
    )
    for side, most_seconds, most_megabytes in (648, None, None), (2048, 15, 700):
        seconds, megabytes = _open(site, _field(side), "#scrubber:enabled")
        row(
            "`bfs`, recorded",
            f"Open tiles, {side:,}×{side:,}",
            *_at_most(seconds, most_seconds, "{:.1f} s"),
            *_at_most(megabytes, most_megabytes, "{:,.0f} MB"),
        )
    largest = maze.generate("eller", 4096, 4096, 1, style="tiles")
    assert isinstance(largest, maze.Maze)
    seconds, megabytes = _open(site, largest, "#headline:has-text('steps')")
    row(
        "`Router`",
        "Tiles by `eller`, 4,096×4,096",
        *_at_most(seconds, None, "{:.1f} s"),
        *_at_most(megabytes, 600, "{:,.0f} MB"),
    )


def _open(site: Site, case: maze.Maze, done: str) -> tuple[float, float]:
    """Seconds and peak megabytes, until the selector `done` matches.

    The file is on disk, as a visitor's is. Playwright would pass bytes through the
    tab as text, and that would count as the page's time and memory.
    """
    with TemporaryDirectory() as folder, site.page() as page:
        file = Path(folder, "maze.txt")
        file.write_bytes(write(case, "text").data)
        start = perf_counter()
        page.set_input_files("#file", file)
        page.wait_for_selector(f"#read-as:has-text('{case.width}×')", state="attached")
        page.wait_for_selector(done)
        return perf_counter() - start, peak_megabytes(site)


def _at_most(figure: float, target: float | None, form: str) -> tuple[str, str]:
    """The cells for a figure, and for its target with the verdict."""
    if target is None:
        return form.format(figure), ""
    return form.format(figure), f"{form.format(target)}: {verdict(figure <= target)}"


def _growth(site: Site) -> None:
    heading(
        "Memory as `dijkstra` and `bfs` take turns on 128×128 open tiles",
        *("After 20 runs", "After 70", "After 120"),
    )
    sizes = []
    with site.page(Scene(_field(128), step=LAST_STEP)) as page:
        for run in range(1, 121):
            page.select_option("#algorithm", "dijkstra" if run % 2 else "bfs")
            page.wait_for_selector("#scrubber:enabled")
            if run % 50 == 20:
                page.request_gc()
                sizes.append(f"{present_megabytes(site):.0f} MB")
    row(*sizes)


def _recordings() -> None:
    heading(
        "A recording of 301×301 tiles by `kruskal`, with loops",
        *("Search", "Events", "Bytes an event", "Target"),
    )
    case = maze.generate("kruskal", 301, 301, seed=1, style="tiles", loops=0.1)
    for name in "backtracking", "dfs", "bfs", "astar", "tremaux":
        log = SearchRun(case, SearchOptions(), (name,)).replays()[0].recording
        arrays = [log.flips, log.details, log.step_starts]
        arrays += [
            each
            for each in vars(log.entries).values()
            if isinstance(each, array) and each is not log.entries.latest
        ]
        size = len(log.kinds) + sum(map(len, log.keyframes.values()))
        size += sum(len(each) * each.itemsize for each in arrays)
        row(
            f"`{name}`",
            f"{len(log.kinds):,}",
            *_at_most(size / len(log.kinds), _MOST_BYTES, "{:.1f}"),
        )


def main() -> None:
    _recordings()
    with running_site() as site:
        _smoothness(site)
        _limits(site)
        _growth(site)
