"""What is said over the board: a notice, and the warning of unsaved work."""

from maze.errors import sentence
from maze.web.platform.dom import by_id, set_text
from maze.web.platform.page_loop import PageLoop


class Notices:
    def __init__(self, page: PageLoop) -> None:
        self._session = page.session
        page.click("dismiss", lambda: page.session.screen.notify(""))

    def draw(self) -> None:
        notice = self._session.screen.notice
        by_id("notice").hidden = not notice
        set_text(by_id("notice-text"), sentence(notice))
        mazes, solvers = self._session.stores
        problem = mazes.problem or solvers.problem
        by_id("unsaved").hidden = not problem
        set_text(by_id("unsaved"), sentence(problem))
