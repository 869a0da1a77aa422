"""How soon the page is ready, beside a stock PyScript page on the same runtime."""

import gzip
from collections import defaultdict
from collections.abc import Iterable
from statistics import median
from urllib.parse import urlsplit

from playwright.sync_api import Page

from benchmarks.browser.site import running_site
from benchmarks.report import heading, row
from benchmarks.targets import COLD_OPENING, DOWNLOAD
from maze.site.build import site_files
from maze.site.runtime import MODULES

_ROUNDS = 9
# Seconds from the request until the first frame after `data-ready` has been drawn. The
# page's own clock tells them, since Playwright looks only every half second.
_NOTE_WHEN_READY = """window.whenReady ??= new Promise((resolve) => {
  const afterFrame = () => setTimeout(() => resolve(performance.now() / 1000));
  new MutationObserver(() => requestAnimationFrame(afterFrame))
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
})"""
_HELLO = b"""<!doctype html>
<link rel="icon" href="data:,"><link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<body><script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import display, document
display("hello")
document.documentElement.setAttribute("data-ready", "")
</script>"""


def _stock() -> dict[str, bytes]:
    folders = {
        "pyodide": MODULES / "pyodide",
        "pyscript": MODULES / "@pyscript/core/dist",
    }
    files = {
        f"hello/{name}/{path.name}": path.read_bytes()
        for name, folder in folders.items()
        for path in folder.iterdir()
    }
    return files | {"hello/index.html": _HELLO}


def _seconds_to_open(page: Page, address: str) -> float:
    page.goto("about:blank")
    page.add_init_script(_NOTE_WHEN_READY)
    page.goto(address, wait_until="commit")
    seconds: float = page.evaluate("whenReady")
    return seconds


def main() -> None:
    ours = site_files()
    files = {f"ours/{name}": data for name, data in ours.items()} | _stock()
    times: dict[tuple[str, str], list[float]] = defaultdict(list)
    asked: set[str] = set()
    with running_site(files) as site:
        for name in ["hello", "ours"] * _ROUNDS:
            with site.profile() as profile:
                page = profile.new_page()
                address = f"{site.address}{name}/"
                page.on("request", lambda request: asked.add(request.url))
                times[name, "Cold"].append(_seconds_to_open(page, address))
                if name == "ours":
                    page.click("#play")
                    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
                # A browser keeps compiled code from the second visit on.
                _seconds_to_open(page, address)
                times[name, "Warm"].append(_seconds_to_open(page, address))
    _report_times(times)
    _report_download(ours, asked)


def _report_times(times: dict[tuple[str, str], list[float]]) -> None:
    columns = "Visit", "Mazescope", "Stock “hello”", "Ratio", "Target", "Verdict"
    heading("Opening", *columns)
    for visit in "Cold", "Warm":
        ours, stock = median(times["ours", visit]), median(times["hello", visit])
        ratio = ours / stock
        judged = (
            COLD_OPENING.judge(ratio) if visit == "Cold" else (f"{ratio:.2f}×", "", "")
        )
        row(visit, f"{ours:.2f} s", f"{stock:.2f} s", *judged)


def _report_download(files: dict[str, bytes], asked: set[str]) -> None:
    def megabytes(names: Iterable[str]) -> float:
        return sum(len(gzip.compress(files[name], 6)) for name in names) / 1e6

    paths = {urlsplit(url).path for url in asked if "/ours/" in url}
    first = megabytes({path.removeprefix("/ours/") or "index.html" for path in paths})
    heading("Download, gzipped", "What", "Size", "Target", "Verdict")
    row("Until the first search plays", *DOWNLOAD.judge(first))
    row("The whole site", f"{megabytes(files):.2f} MB", "", "")
