"""Putting the page together."""

import js

from maze.editor.drafts import Drafts, solvers
from maze.web.address import Address, first_session
from maze.web.app import App
from maze.web.board import Board
from maze.web.board_keys import BoardKeys
from maze.web.comparison import Comparison
from maze.web.draft_list import DraftList
from maze.web.exporting import Exporting
from maze.web.frontier import FrontierPane
from maze.web.gallery import Gallery
from maze.web.generating import Generating
from maze.web.inspector import Inspector
from maze.web.keeping import Keeping
from maze.web.keys import Keys
from maze.web.legend import Legend
from maze.web.menus import connect_menus
from maze.web.opening import Opening
from maze.web.pointer import Pointer
from maze.web.preview import Preview
from maze.web.result import Result
from maze.web.runner import Runner
from maze.web.settings import Settings
from maze.web.share import Share
from maze.web.solver import SolverPane
from maze.web.solver_code import SolverCode
from maze.web.source import SourcePane
from maze.web.storage import LastingStorage, Storage
from maze.web.theme import Theme
from maze.web.toolbar import Toolbar
from maze.web.trace_table import TracePane
from maze.web.transport import Transport
from maze.web.updates import Updates
from maze.web.views import Views


def start() -> None:
    store = LastingStorage()
    drafts, saved_solvers = Drafts(store), solvers(store)
    session, problem = first_session(drafts)
    app = App(session)
    theme, runner, address = (
        Theme(app, Storage("localStorage")),
        Runner(app),
        Address(app, drafts),
    )
    views, source = Views(app), SourcePane(app)
    preview = Preview(app, address, views)
    code = SolverCode(app, saved_solvers)
    keeping = Keeping(app, drafts, saved_solvers)
    app.updates = [
        runner.do_chore,
        views.update,
        source.watch,
        runner.update,
        session.follow_playback,
        Settings(app).update,
        Toolbar(app).update,
        Transport(app).update,
        Result(app, runner).update,
        Inspector(app).update,
        Legend(app).update,
        Comparison(app).update,
        FrontierPane(app).update,
        source.update,
        TracePane(app).update,
        preview.update,
        code.update,
        SolverPane(app, address, code).update,
        Board(app, theme).update,
        BoardKeys(app).update,
        Updates(app, address).update,
        address.update,
        keeping.update,
    ]
    Keys(app, views)
    Pointer(app)
    Share(app, code)
    Generating(app, address)
    Gallery(app, address, theme)
    Opening(app, address, preview, keeping)
    Exporting(app)
    DraftList(app, drafts, address, theme, keeping)
    connect_menus(app)
    app.notify(problem)
    app.refresh()
    for element in js.document.querySelectorAll("[inert]"):
        element.inert = False
    js.document.documentElement.toggleAttribute("data-ready", True)
