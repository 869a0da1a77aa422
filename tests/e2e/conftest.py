import os
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright

from maze.formats.link import write_fragment
from maze.site.build import read_tree, site_files
from maze.site.server import make_server
from tests.browsers import BROWSER, launch
from tests.e2e.profile import NO_SERVICE_WORKER, Profile, SharedProfile
from tests.e2e.tab import Tab, address_of

expect.set_options(timeout=30_000)

PASSED = pytest.StashKey[bool]()
MOST_SPARES = 2


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    yield  # which raises what the test raised
    item.stash[PASSED] = True


@pytest.fixture(scope="session")
def files():
    """The built site: the one that MAZE_SITE names, or else a fresh one."""
    folder = os.environ.get("MAZE_SITE")
    return read_tree(Path(folder), Path(folder)) if folder else site_files()


def under_a_path(files):
    return {f"mazescope/{name}": data for name, data in files.items()}


@contextmanager
def serving(served):
    """Gives an address with a sub-path and no special headers, as on GitHub Pages."""
    with make_server(served, 0) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/mazescope/"
        server.shutdown()


@pytest.fixture
def served(files):
    """What the server holds. A test that asks for it has its own, and may change it."""
    return under_a_path(files)


@pytest.fixture(scope="package")
def shared_site(files):
    with serving(under_a_path(files)) as address:
        yield address


@pytest.fixture
def site(request, shared_site):
    """The site's address."""
    if "served" in request.fixturenames:
        with serving(request.getfixturevalue("served")) as address:
            yield address
    else:
        yield shared_site


@pytest.fixture
def course_page(site):
    """Gives the address of a page on another site, which embeds a scene."""
    pages = {}
    with serving(pages) as address:

        def embedding(scene):
            pages["mazescope/index.html"] = f"""<!doctype html>
              <link rel="icon" href="data:,">
              <iframe src="{site}?embed#{write_fragment(scene)}"
                width="640" height="480"></iframe>""".encode()
            return address.replace("127.0.0.1", "localhost")

        yield embedding


@pytest.fixture(scope="package")
def browser():
    """While Playwright runs, other tests could not start an event loop of their own."""
    with sync_playwright() as playwright:
        yield launch(playwright, BROWSER)


@pytest.fixture(scope="package")
def spares(browser):
    """Shared profiles whose pages are stopped. They close with the browser."""
    return []


@pytest.fixture
def visit(request, browser, files, site, shared_site, spares):
    """Open the page with nothing stored. Errors and outside requests fail the test.

    A plain `visit(what)` may get a Python that another test started. Any setting, or
    `fresh=True`, gives a new profile instead.
    """
    profiles, faults = [], []

    def shared_tab(address):
        if spares and not spares[-1].is_spoilt:
            profile = spares.pop()
            profile.faults = faults
        else:
            while spares:
                spares.pop().close()
            profile = SharedProfile(browser, site, faults, files["index.html"].decode())
        profiles.append(profile)
        return profile.start(address)

    def own_tab(
        address,
        beside=None,
        ready=True,
        script=None,
        offline=False,
        fresh=True,
        **options,
    ):
        if beside:
            context = beside.page.context
        else:
            profiles.append(Profile(browser, site, faults, **options))
            context = profiles[-1].context
            if not offline:  # filling its cache would slow every test
                context.add_init_script(NO_SERVICE_WORKER)
        if script:
            context.add_init_script(script)
        tab = Tab(context.new_page(), site)
        tab.go(address, ready)
        return tab

    def open_tab(what="", **settings):
        address = address_of(what, site)
        if settings or address.partition("#")[0] != shared_site:
            return own_tab(address, **settings)
        return shared_tab(address)

    open_tab.faults = faults
    yield open_tab
    for profile in profiles:
        may_stay = request.node.stash.get(PASSED, False) and len(spares) < MOST_SPARES
        if may_stay and isinstance(profile, SharedProfile) and profile.stop():
            spares.append(profile)
        else:
            profile.close()
    assert faults == [], "\n".join(faults)
