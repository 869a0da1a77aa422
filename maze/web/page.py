"""Putting the page together."""

import js

from maze.app.files.drafts import MazeDrafts, solvers
from maze.web.board.keyboard import BoardKeys
from maze.web.board.legend import Legend
from maze.web.board.pane import Board
from maze.web.board.pointer import Pointer
from maze.web.controls.gallery import Gallery
from maze.web.controls.generating import Generating
from maze.web.controls.menus import connect_menus
from maze.web.controls.settings import Settings
from maze.web.controls.shortcuts import Keys
from maze.web.controls.toolbar import Toolbar
from maze.web.controls.transport import Transport
from maze.web.controls.views import Views
from maze.web.files.draft_list import DraftList
from maze.web.files.exporting import Exporting
from maze.web.files.file_pane import Preview
from maze.web.files.keeping import Keeping
from maze.web.files.opening import Opening
from maze.web.files.share import Share
from maze.web.panes.comparison import Comparison
from maze.web.panes.frontier import FrontierPane
from maze.web.panes.inspector import Inspector
from maze.web.panes.result import Result
from maze.web.panes.solver import SolverPane
from maze.web.panes.solver_code import SolverCode
from maze.web.panes.source import SourcePane
from maze.web.panes.trace_table import TracePane
from maze.web.platform.address import Address, first_session
from maze.web.platform.job_runner import Runner
from maze.web.platform.page_loop import PageLoop
from maze.web.platform.storage import LastingStorage, Storage
from maze.web.platform.theme import Theme
from maze.web.platform.updates import Updates


def start() -> None:
    store = LastingStorage()
    drafts, saved_solvers = MazeDrafts(store), solvers(store)
    session, problem = first_session(drafts)
    page = PageLoop(session)
    theme, runner, address = (
        Theme(page, Storage("localStorage")),
        Runner(page),
        Address(page, drafts),
    )
    views, source = Views(page), SourcePane(page)
    preview = Preview(page, address, views)
    code = SolverCode(page, saved_solvers)
    keeping = Keeping(page, drafts, saved_solvers)
    page.updates = [
        runner.do_chore,
        views.update,
        source.watch,
        runner.update,
        session.follow_playback,
        Settings(page).update,
        Toolbar(page).update,
        Transport(page).update,
        Result(page, runner).update,
        Inspector(page).update,
        Legend(page).update,
        Comparison(page).update,
        FrontierPane(page).update,
        source.update,
        TracePane(page).update,
        preview.update,
        code.update,
        SolverPane(page, address, code).update,
        Board(page, theme).update,
        BoardKeys(page).update,
        Updates(page, address).update,
        address.update,
        keeping.update,
    ]
    Keys(page, views)
    Pointer(page)
    Share(page, code)
    Generating(page, address)
    Gallery(page, address, theme)
    Opening(page, address, preview, keeping)
    Exporting(page)
    DraftList(page, drafts, address, theme, keeping)
    connect_menus(page)
    page.notify(problem)
    page.refresh()
    for element in js.document.querySelectorAll("[inert]"):
        element.inert = False
    js.document.documentElement.toggleAttribute("data-ready", True)
