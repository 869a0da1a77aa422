"""How soon the page is ready, beside a stock PyScript page on the same runtime."""

import gzip
from statistics import median
from time import perf_counter

from playwright.sync_api import Page

from benchmarks.browser.site import running_site
from benchmarks.report import heading, row
from maze.site.build import site_files
from maze.site.runtime import MODULES

_ROUNDS = 5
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
    start = perf_counter()
    page.goto(address, wait_until="commit")
    page.wait_for_selector("html[data-ready]", state="attached")
    return perf_counter() - start


def main() -> None:
    ours = site_files()
    files = {f"ours/{name}": data for name, data in ours.items()} | _stock()
    times: dict[tuple[str, str], list[float]] = {}
    asked: set[str] = set()
    with running_site(files) as site:
        for name in ["hello", "ours"] * _ROUNDS:
            with site.profile() as profile:
                page = profile.new_page()
                address = f"{site.address}{name}/"
                page.on("request", lambda request: asked.add(request.url))
                times.setdefault((name, "Cold"), []).append(
                    _seconds_to_open(page, address)
                )
                if name == "ours":
                    page.click("#play")
                    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
                # A browser keeps compiled code from the second visit on.
                for _ in range(2):
                    seconds = _seconds_to_open(page, address)
                times.setdefault((name, "Warm"), []).append(seconds)
    heading("Opening", "Visit", "Mazescope", "Stock “hello”", "Ratio")
    for visit in "Cold", "Warm":
        mine, stock = median(times["ours", visit]), median(times["hello", visit])
        row(visit, f"{mine:.2f} s", f"{stock:.2f} s", f"{mine / stock:.2f}×")
    first = {
        url.split("/ours/")[1].split("#")[0] or "index.html"
        for url in asked
        if "/ours/" in url
    }
    heading("Download, gzipped", "Before the first search plays", "In all")
    sizes = (
        sum(len(gzip.compress(ours[name], 6)) for name in names)
        for names in (first, ours)
    )
    row(*(f"{size / 1e6:.2f} MB" for size in sizes))
