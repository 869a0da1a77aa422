"""The built site in a real Chromium."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

from playwright.sync_api import Browser, Page, sync_playwright

from maze.cli.server import make_server
from maze.cli.site import site_files
from maze.formats.link import Scene, write_fragment
from tests.browsers import find_chromium


class Site:
    def __init__(self, browser: Browser, address: str) -> None:
        self.browser, self.address = browser, address

    @contextmanager
    def page(self, scene: Scene | None = None) -> Iterator[Page]:
        """A fresh profile, with the scene's search recorded and ready to play."""
        with self.browser.new_context(
            viewport={"width": 1280, "height": 800}
        ) as profile:
            page = profile.new_page()
            page.set_default_timeout(600_000)
            page.goto(self.address + (f"#{write_fragment(scene)}" if scene else ""))
            page.wait_for_selector("[data-ready] #scrubber:enabled")
            yield page


@contextmanager
def running_site() -> Iterator[Site]:
    with make_server(site_files(), 0) as server, sync_playwright() as playwright:
        Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
        yield Site(browser, f"http://127.0.0.1:{server.server_port}/")
        server.shutdown()
