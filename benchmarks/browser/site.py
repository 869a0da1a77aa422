"""The built site in a real Chromium."""

from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from maze.formats.link import Scene, write_fragment
from maze.site.build import site_files
from maze.site.server import make_server
from tests.browsers import find_chromium


class Site:
    def __init__(self, playwright: Playwright, address: str) -> None:
        self._chromium = playwright.chromium
        self._path = find_chromium(playwright)
        self.browser = self._chromium.launch(executable_path=self._path)
        self.address = address

    @contextmanager
    def profile(self) -> Iterator[BrowserContext]:
        """A new browser with an empty profile on disk, and so with real caches."""
        launch = self._chromium.launch_persistent_context
        with (
            TemporaryDirectory() as folder,
            launch(folder, executable_path=self._path) as profile,
        ):
            yield profile

    @contextmanager
    def page(self, scene: Scene | None = None) -> Iterator[Page]:
        """A fresh profile, with the scene's search recorded and ready to play."""
        with self.browser.new_context(
            viewport={"width": 1280, "height": 800}, service_workers="block"
        ) as profile:
            page = profile.new_page()
            page.set_default_timeout(120_000)
            page.goto(self.address + (f"#{write_fragment(scene)}" if scene else ""))
            page.wait_for_selector("[data-ready] #scrubber:enabled")
            yield page


@contextmanager
def running_site(files: dict[str, bytes] | None = None) -> Iterator[Site]:
    max_age = 600  # seconds, as on GitHub Pages
    server = make_server(files or site_files(), 0, max_age)
    with server, sync_playwright() as playwright:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield Site(playwright, f"http://127.0.0.1:{server.server_port}/")
        finally:
            server.shutdown()
