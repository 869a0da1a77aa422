import os
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright

from maze.site.build import read_tree, site_files
from maze.site.server import make_server
from tests.browsers import BROWSER, launch
from tests.e2e.tab import Tab

expect.set_options(timeout=30_000)

NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker"


@pytest.fixture(scope="session")
def files():
    """The built site: the one that MAZE_SITE names, or else a fresh one."""
    folder = os.environ.get("MAZE_SITE")
    return read_tree(Path(folder), Path(folder)) if folder else site_files()


@pytest.fixture
def served(files):
    """What the server holds. A test may change it."""
    return {f"mazescope/{name}": data for name, data in files.items()}


@pytest.fixture
def site(served):
    """The site's address: a sub-path with no special headers, as on GitHub Pages."""
    with make_server(served, 0) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/mazescope/"
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    """While Playwright runs, other tests could not start an event loop of their own."""
    with sync_playwright() as playwright:
        yield launch(playwright, BROWSER)


@pytest.fixture
def visit(browser, site):
    """Open the page in a fresh profile. Errors and outside requests fail the test."""
    contexts, faults = [], []

    def watch_request(request):
        if not request.url.startswith((site, "blob:", "data:")):
            faults.append(f"request to {request.url}")

    def open_tab(
        what="", beside=None, ready=True, script=None, offline=False, **options
    ):
        if beside:
            context = beside.page.context
        else:
            options.setdefault("viewport", {"width": 1280, "height": 800})
            if not offline:  # filling its cache would slow every test
                script = f"{NO_SERVICE_WORKER};{script or ''}"
            contexts.append(context := browser.new_context(**options))
            context.on("request", watch_request)
            context.on("weberror", lambda error: faults.append(str(error.error)))
            context.on("console", lambda m: m.type == "error" and faults.append(m.text))
        if script:
            context.add_init_script(script)
        tab = Tab(context.new_page(), site)
        tab.go(what, ready)
        return tab

    open_tab.faults = faults
    yield open_tab
    for context in contexts:
        context.close()
    assert faults == []
